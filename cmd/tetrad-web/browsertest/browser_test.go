//go:build !js

package browsertest

import (
	"context"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// patience bounds the wait for anything that the page should do by itself.
const patience = 2 * time.Minute

// site is the folder of the built web app.
var site string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "tetrad-site-")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system clears what is left
	site = filepath.Join(dir, "web")
	build := exec.Command("go", "run", "./cmd/packaging/mkweb", site)
	build.Dir, build.Stderr = "../../..", os.Stderr
	if err := build.Run(); err != nil {
		log.Panic(err)
	}
	m.Run()
}

// serve puts the site in a folder of a plain file server on loopback, and returns its address.
func serve(t testing.TB) string {
	server := httptest.NewServer(http.StripPrefix("/games/tetrad/", http.FileServer(http.Dir(site))))
	t.Cleanup(server.Close)
	return server.URL + "/games/tetrad/"
}

// tab is one tab of a browser. An uncaught error in its page fails the test.
type tab struct {
	t   testing.TB
	ctx context.Context
	// close closes the tab at once.
	close context.CancelFunc
}

// openBrowser starts Chromium with a new profile, and returns its blank first tab. CHROMIUM names another program.
func openBrowser(t testing.TB, flags ...chromedp.ExecAllocatorOption) tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WindowSize(900, 760),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("lang", "en"))
	if program := os.Getenv("CHROMIUM"); program != "" {
		options = append(options, chromedp.ExecPath(program))
	}
	browser, stop := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	t.Cleanup(stop)
	return newTab(browser, t)
}

// another opens a blank tab in the same browser.
func (p tab) another() tab { return newTab(p.ctx, p.t) }

func newTab(parent context.Context, t testing.TB) tab {
	ctx, cancel := chromedp.NewContext(parent)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal("cannot start Chromium:", err)
	}
	var reading sync.WaitGroup
	t.Cleanup(func() { cancel(); reading.Wait() })
	console := chromedp.Console(ctx)
	reading.Go(func() {
		for message, err := range console {
			if err != nil {
				return
			}
			if t.Log(message, message.URL); message.IsException() {
				t.Fail()
			}
		}
	})
	return tab{t, ctx, cancel}
}

// get runs an action in a tab, and returns its value.
func get[T any](p tab, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	get(p, chromedp.Steps(steps...))
}

// eval returns the value of some JavaScript, and waits for it if it is a promise.
func eval[T any](p tab, script string) T {
	p.t.Helper()
	return get(p, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// run runs some JavaScript for its effect.
func (p tab) run(script string) {
	p.t.Helper()
	eval[chromedp.Void](p, script)
}

// until waits for a JavaScript condition to hold.
func (p tab) until(condition string) {
	p.t.Helper()
	for began := time.Now(); !eval[bool](p, "Boolean("+condition+")"); time.Sleep(25 * time.Millisecond) {
		if time.Since(began) > patience {
			p.t.Fatalf("waited in vain for %s", condition)
		}
	}
}

// open goes to an address, and waits for the game's first frame.
func (p tab) open(address string) {
	p.t.Helper()
	p.do(chromedp.Navigate(address))
	p.until(`document.querySelector("#loading").hidden && document.querySelector("canvas").width === Math.round(innerWidth * devicePixelRatio)`)
}

// screenshot returns the page as a PNG.
func (p tab) screenshot() []byte {
	p.t.Helper()
	return get(p, chromedp.CaptureScreenshot())
}
