package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

const page = `<html><head><meta http-equiv="Content-Security-Policy" content="script-src 'sha256-a&#43;b'"><meta content="preview.jpg"></head></html>`

var program = strings.Repeat("wasm", 1000)

func load(t testing.TB) *Site {
	s, err := Load(fstest.MapFS{
		"index.html": {Data: []byte(page)}, "index.html.br": {Data: []byte("stale")}, "v-ab12/page": {Data: []byte(page)},
		"v-ab12/tetrad.wasm": {Data: []byte(program)}, "v-ab12/tetrad.wasm.br": {Data: []byte("packed")},
		".git/config": {Data: []byte("private")}, ".env": {Data: []byte("private")},
	}, "https://example.org/tetrad")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func get(s *Site, path string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
	r.URL.Path = path
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	s.ServeHTTP(w, r)
	return w
}

func TestThePageAndItsOfflineCopyKnowTheServer(t *testing.T) {
	s := load(t)
	for _, path := range []string{"/", "/index.html", "/v-ab12/page"} {
		if body := get(s, path, "Accept-Encoding", "br").Body.String(); !strings.Contains(body, marker) || !strings.Contains(body, "https://example.org/tetrad/preview.jpg") {
			t.Errorf("%s is %q", path, body)
		}
	}
	if policy := s.Policy(); !strings.HasPrefix(policy, "script-src 'sha256-a+b';") || !strings.Contains(policy, "frame-ancestors 'none'") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestFilesAreCompressedAsTheClientAllows(t *testing.T) {
	s := load(t)
	for accepted, want := range map[string]string{"": "", "gzip, deflate, br": "br", "gzip": "gzip", "br;q=0, gzip;q=0.5": "gzip", "zebra": ""} {
		w := get(s, "/v-ab12/tetrad.wasm", "Accept-Encoding", accepted)
		body := w.Body.String()
		if unpacker, err := gzip.NewReader(w.Body); err == nil {
			data, _ := io.ReadAll(unpacker)
			body = string(data)
		}
		if w.Header().Get("Content-Encoding") != want || (body == program) == (want == "br") || w.Header().Get("Content-Type") != "application/wasm" {
			t.Errorf("for %q: %v, %.20q", accepted, w.Header(), body)
		}
	}
}

func TestOnlyVersionedFilesAreCachedForGood(t *testing.T) {
	s := load(t)
	top := get(s, "/").Header()
	if forGood := get(s, "/v-ab12/tetrad.wasm").Header().Get("Cache-Control"); !strings.Contains(forGood, "immutable") || top.Get("Cache-Control") != "no-cache" {
		t.Errorf("the program has %q, and the page %v", forGood, top)
	}
	if code := get(s, "/", "If-None-Match", top.Get("ETag")).Code; code != http.StatusNotModified {
		t.Errorf("an unchanged page answers %d", code)
	}
}

func FuzzNothingElseIsServed(f *testing.F) {
	for _, path := range []string{"/.env", "/.git/config", "/../index.html", "/v-ab12/", "/index.html.br", "/"} {
		f.Add(path, "gzip;q=x,;", "bytes=5-1")
	}
	s := load(f)
	f.Fuzz(func(t *testing.T, path, accepted, span string) {
		name := strings.TrimPrefix(path, "/")
		served := name == "" || name == index || name == "v-ab12/page" || name == "v-ab12/tetrad.wasm"
		if w := get(s, path, "Accept-Encoding", accepted, "Range", span); (w.Code == http.StatusNotFound) == served {
			t.Errorf("%q answers %d", path, w.Code)
		}
	})
}
