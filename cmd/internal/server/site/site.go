// Package site serves the files of the web app: compressed, cached, and under its content security policy.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"html"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	index = "index.html"
	// marker tells the web app that its site is a server.
	marker = `<meta name="tetrad-server">`
	// maxSize keeps a wrong folder from filling the memory.
	maxSize = 256 << 20
	// plainPolicy is for a site whose page names none, and headerPolicy has what a page cannot say of itself.
	plainPolicy  = "default-src 'self'; base-uri 'none'"
	headerPolicy = "; object-src 'none'; form-action 'none'; frame-ancestors 'none'"
)

var (
	policyTag = regexp.MustCompile(`http-equiv="Content-Security-Policy" content="([^"]+)"`)
	// versioned finds the files that never change.
	versioned = regexp.MustCompile(`^v-[0-9a-f]+/`)
	// types overrides the system's table, which on Windows may call a script plain text.
	types = map[string]string{".js": "text/javascript; charset=utf-8", ".wasm": "application/wasm", ".po": "text/plain; charset=utf-8"}
)

// Site holds its files in memory, so that a new build in their folder cannot mix with them. The zero Site has none.
type Site struct {
	files  map[string]*file
	policy string
}

type file struct {
	data, brotli []byte
	// gzip returns nil if that would gain too little.
	gzip      func() []byte
	kind, tag string
}

// Load reads a site as `make web` writes it, to stand at an address.
func Load(folder fs.FS, address string) (*Site, error) {
	page, err := fs.ReadFile(folder, index)
	if err != nil {
		return nil, err
	}
	all, err := readAll(folder)
	if err != nil {
		return nil, err
	}
	s := &Site{files: map[string]*file{}}
	if found := policyTag.FindSubmatch(page); found != nil {
		s.policy = html.UnescapeString(string(found[1]))
	}
	// Chat programs need a whole address for the picture in a link's preview.
	adapt := strings.NewReplacer("<head>", "<head>"+marker, `content="preview.jpg"`, `content="`+html.EscapeString(address)+`/preview.jpg"`)
	for name, data := range all {
		switch ending := path.Ext(name); {
		case ending == ".br" || ending == ".gz":
		case bytes.Equal(data, page): // the offline copy too
			s.files[name] = newFile(index, []byte(adapt.Replace(string(page))), nil, nil)
		default:
			s.files[name] = newFile(name, data, all[name+".br"], all[name+".gz"])
		}
	}
	return s, nil
}

// readAll leaves out hidden files, and links.
func readAll(folder fs.FS) (map[string][]byte, error) {
	all, size := map[string][]byte{}, int64(0)
	return all, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		info, err := entry.Info()
		if err != nil || hidden || !info.Mode().IsRegular() {
			return err
		}
		if size += info.Size(); size > maxSize {
			return fmt.Errorf("it holds more than %d MiB, so it is not the web app", maxSize>>20)
		}
		all[name], err = fs.ReadFile(folder, name)
		return err
	})
}

func newFile(name string, data, brotli, gzipped []byte) *file {
	kind, known := types[path.Ext(name)]
	if !known {
		kind = mime.TypeByExtension(path.Ext(name))
	}
	if kind == "" {
		kind = "application/octet-stream"
	}
	sum := sha256.Sum256(data)
	return &file{data: data, brotli: brotli, kind: kind, tag: fmt.Sprintf("%x", sum[:8]), gzip: sync.OnceValue(func() []byte {
		if gzipped != nil {
			return gzipped
		}
		return compress(data)
	})}
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // it all goes to memory
	if _ = w.Close(); packed.Len() > len(data)*9/10 {
		return nil
	}
	return bytes.Clone(packed.Bytes())
}

// Policy returns the content security policy for every response. Workers take theirs from their scripts' responses.
func (s *Site) Policy() string {
	if s.policy == "" {
		return plainPolicy + headerPolicy
	}
	return s.policy + headerPolicy
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = index
	}
	f := s.files[name]
	if f == nil {
		http.NotFound(w, r)
		return
	}
	data, coding := f.encoded(r.Header.Get("Accept-Encoding"))
	header := w.Header()
	if coding != "" {
		header.Set("Content-Encoding", coding)
	}
	header.Set("Cache-Control", "no-cache")
	if versioned.MatchString(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	header.Set("Content-Type", f.kind)
	header.Set("ETag", `"`+f.tag+coding+`"`)
	header.Set("Vary", "Accept-Encoding")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

// encoded returns the smallest form of a file that a client takes.
func (f *file) encoded(accepted string) (data []byte, coding string) {
	switch {
	case f.brotli != nil && accepts(accepted, "br"):
		return f.brotli, "br"
	case accepts(accepted, "gzip") && f.gzip() != nil:
		return f.gzip(), "gzip"
	default:
		return f.data, ""
	}
}

func accepts(header, coding string) bool {
	for item := range strings.SplitSeq(header, ",") {
		if name, options, err := mime.ParseMediaType(item); err == nil && name == coding {
			weight, err := strconv.ParseFloat(options["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}
