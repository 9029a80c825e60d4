//go:build !js

package browsertest

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// runningVersion is JavaScript for the folder from which the page has its files.
const runningVersion = `document.querySelector("link[rel=modulepreload]").href.split("/").at(-2)`

// nextVersion returns a copy of the site whose files are in the folder v-next.
func nextVersion(t *testing.T, version string) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(site)); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"index.html", "offline.js", "manifest.json", version + "/page"} {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), bytes.ReplaceAll(text, []byte(version), []byte("v-next")), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Rename(filepath.Join(dir, version), filepath.Join(dir, "v-next")); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestTheGameWorksOfflineAndAnUpdateWaitsForTheNextStart(t *testing.T) {
	var folder atomic.Pointer[string] // nil while there is no connection
	folder.Store(&site)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		dir := folder.Load()
		if dir == nil {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Cache-Control", "no-store") // so that only the service worker can keep anything
		http.StripPrefix("/play/", http.FileServer(http.Dir(*dir))).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	address, p := server.URL+"/play/", openBrowser(t)
	p.open(address)
	p.press("More", "Settings")
	p.until(`navigator.serviceWorker.controller`)
	verdict, err := chromedp.Call(p.ctx, page.GetInstallabilityErrors, cdp.Empty{})
	if err != nil {
		t.Fatal(err)
	}
	for _, fault := range verdict.InstallabilityErrors {
		t.Error("it cannot be installed:", fault.ErrorID)
	}
	first := eval[string](p, runningVersion)

	// The server has only the new version, and the open tab still gets a late part of its own.
	folder.Store(new(nextVersion(t, first)))
	p.run(`new Promise((done) => {
		navigator.serviceWorker.oncontrollerchange = () => done();
		navigator.serviceWorker.ready.then((registration) => registration.update());
	})`)
	p.press("English", "Deutsch")
	p.sees("Einstellungen")
	if now := eval[string](p, runningVersion); now != first {
		t.Errorf("the open tab went from %s to %s", first, now)
	}

	folder.Store(nil)
	p.open(address + "index.html?from=chat")
	if now := eval[string](p, runningVersion); now != "v-next" {
		t.Errorf("the next start has %s", now)
	}
	p.press("Mehr", "Einstellungen", "Deutsch", "English", "Back", "Play Mira")
	p.move("2,2,2")
	p.hears("Mira")
	p.until(`(caches.keys().then((names) => window.kept = names), window.kept?.length === 1)`)
}
