//go:build !js

package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/store/storetest"
)

// shared presses a button that copies, and returns the link in what it has copied.
func (p tab) shared(button string) string {
	p.t.Helper()
	p.run(`window.copied = ""; addEventListener("copy", (event) => copied = event.clipboardData.getData("text/plain"))`)
	p.click(button)
	p.until("copied")
	words := strings.Fields(eval[string](p, "copied"))
	return words[len(words)-1]
}

func (p tab) atHome() {
	p.t.Helper()
	p.sees("More of Align")
	p.until("history.state === 0")
}

func TestALinkOpensItsGameAndBackGoesBackAScreen(t *testing.T) {
	address, p := serve(t), openBrowser(t)
	code := func(name string) string {
		words := strings.Fields(storetest.ReleasedCode(t, name))
		return words[len(words)-1]
	}
	p.open(sharecode.Link(address, code("position-2048")))
	p.sees("Two equal tiles that meet")
	p.until(`location.href === ` + quote(address) + ` && history.state === 1`)
	link := p.shared("Share")
	sent, err := sharecode.Read("the link", strings.NewReader(link))
	if err != nil || !strings.HasPrefix(link, address+"#tetrad:") || sent.Record.Game != "2048" {
		t.Errorf("Share gives %q (%v)", link, err)
	}

	p.press("Menu")
	p.until(`history.state === 2`)
	p.run("history.back()")
	p.until(`!document.querySelector("[role=menu], [role=dialog]")`)
	p.sees("New game")
	p.run("history.back()")
	p.atHome()

	// A tab that is open takes a link too, and the game's own Back button takes the history with it.
	p.run(`location.href = ` + quote(sharecode.Link(address, code("result"))))
	p.sees("54 points")
	p.until(`location.hash === "" && history.state === 2`)
	p.press("Back")
	p.until("history.state === 1")

	// A reload finds both stored, and opens neither again.
	p.do(chromedp.Reload())
	p.atHome()
	p.sees("Continue")
	p.press("Friends")
	p.sees("54 points")

	p.run(`navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"))`)
	p.press("Paste a friend's message")
	p.sees("Paste with the keyboard")

	p.run(`location.hash = ` + quote(code("daily")[:30]))
	p.sees("cut short")
}
