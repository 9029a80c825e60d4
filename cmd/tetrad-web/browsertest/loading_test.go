//go:build !js

package browsertest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

const loadingNote = `document.querySelector("#loading p").innerText`

func TestWithoutWebGLThePageSaysWhatToTry(t *testing.T) {
	p := openBrowser(t, chromedp.Flag("disable-webgl2", true), chromedp.Flag("accept-lang", "de-AT"))
	p.do(chromedp.Navigate(serve(t)))
	p.until(loadingNote + `.includes("Tetrad braucht WebGL2")`)
}

func TestAFailedDownloadCanBeTriedAgain(t *testing.T) {
	var failing atomic.Value
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if name, _ := failing.Load().(string); name != "" && strings.HasSuffix(r.URL.Path, name) {
			http.Error(w, "", http.StatusBadGateway)
			return
		}
		http.FileServer(http.Dir(site)).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	p := openBrowser(t)
	for _, name := range []string{"main.js", "tetrad.wasm"} {
		failing.Store(name)
		p.do(chromedp.Navigate(server.URL))
		p.until(loadingNote + `.includes("could not be downloaded")`)
	}
	failing.Store("")
	p.do(chromedp.Click(chromedp.CSS("#loading button")), chromedp.WaitReady(chromedp.CSS("#loading[hidden]")))
	p.sees("Today")
}
