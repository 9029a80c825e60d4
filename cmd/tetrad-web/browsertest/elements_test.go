//go:build !js

package browsertest

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func quote(text string) string {
	quoted, _ := json.Marshal(text) // any string can be
	return string(quoted)
}

// control returns JavaScript for the first control that is enabled and has a name, or failing that whose name holds it.
func control(name string) string {
	return `((name, all, nameOf) => all.find((e) => nameOf(e) === name) ?? all.find((e) => nameOf(e).includes(name)))(` + quote(name) + `,
		[...document.querySelectorAll("#elements :is([tabindex], [role=button], [role=radio], [role=option]):not([aria-disabled])")],
		(e) => e.ariaLabel ?? e.textContent)`
}

// awaitPage is until, and tells what the page shows if it waits in vain.
func (p tab) awaitPage(condition string) {
	p.t.Helper()
	for began := time.Now(); !eval[bool](p, "Boolean("+condition+")"); time.Sleep(25 * time.Millisecond) {
		if time.Since(began) > patience {
			p.t.Fatalf("waited in vain for %s\nThe page shows:\n%s", condition, p.text())
		}
	}
}

// text returns all the words on the page, a line for each element.
func (p tab) text() string {
	p.t.Helper()
	return eval[string](p, `[...document.querySelectorAll("#elements *")].map((e) => e.ariaLabel ?? e.textContent).join("\n")`)
}

// sees waits for some text to be on the page.
func (p tab) sees(text string) {
	p.t.Helper()
	p.awaitPage(`[...document.querySelectorAll("#elements *")].some((e) => (e.ariaLabel ?? e.textContent).includes(` + quote(text) + `))`)
}

// press waits for each control in turn, and presses it as a screen reader does.
func (p tab) press(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.awaitPage(`((e) => (e?.click(), e))(` + control(name) + `)`)
	}
}

// click waits for a control, and clicks its place with the mouse. Unlike press, it counts as the player's own gesture.
func (p tab) click(name string) {
	p.t.Helper()
	p.awaitPage(control(name))
	at := eval[[2]float64](p, `((r) => [r.x + r.width / 2, r.y + r.height / 2])(`+control(name)+`.getBoundingClientRect())`)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

// fill waits for a text field, and replaces its text.
func (p tab) fill(name, text string) {
	p.t.Helper()
	p.awaitPage(`((e) => (e?.focus(), e?.select(), e))(document.querySelector("input[aria-label=" + JSON.stringify(` + quote(name) + `) + "]"))`)
	p.run(`document.execCommand("insertText", false, ` + quote(text) + `)`)
}

func (p tab) focused() string {
	p.t.Helper()
	return eval[string](p, `((e) => e === document.body ? "" : e.ariaLabel ?? e.textContent)(document.activeElement)`)
}

func TestControlsAreElements(t *testing.T) {
	p := openBrowser(t)
	p.open(serve(t))
	p.sees("Today")
	p.press("More", "Settings")

	const palette = "Colour-blind palette"
	for i, act := range []func(){
		func() { p.press(palette) },
		func() { p.click(palette) },
		func() { p.run(control(palette) + ".focus()"); p.do(chromedp.KeyEvent(kb.Enter)) },
	} {
		act()
		p.run(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
		if on := eval[bool](p, control(palette)+`.ariaChecked === "true"`); on != (i%2 == 0) {
			t.Fatalf("after press %d the switch is on: %v", i+1, on)
		}
	}
	p.do(chromedp.KeyEvent(kb.ArrowUp))
	if got := p.focused(); got != "No flashes, shaking or confetti" {
		t.Errorf("the page's focus is on %q, and not where the game's went", got)
	}
	for tabs := 0; p.focused() != ""; tabs++ {
		if p.do(chromedp.KeyEvent(kb.Tab)); tabs > 30 {
			t.Fatal("Tab never leaves the page")
		}
	}

	p.press("Back", "Friends")
	p.fill("Your name", "<b>Åse")
	p.do(chromedp.KeyEvent("h"))
	p.press("Back", "Friends")
	p.awaitPage(control("Your name") + `?.value === "<b>Åseh"`)

	p.press("Back", "More", "Settings", "English")
	p.awaitPage(`document.querySelector("[role=dialog]")?.contains(document.activeElement)`)
	if strings.Contains(p.text(), palette) {
		t.Error("what lies under a dialog is still on the page")
	}
	p.press("Deutsch")
	p.awaitPage(`document.documentElement.lang === "de"`)
	p.sees("Einstellungen")
}
