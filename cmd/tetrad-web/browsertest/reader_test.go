//go:build !js

package browsertest

import (
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// move types a line into the Move box, and returns what that at once added to the log.
func (p tab) move(line string) string {
	p.t.Helper()
	p.fill("Move", line)
	p.run(`window.heard = new Set(document.querySelector("[role=log]").children)`)
	p.do(chromedp.KeyEvent(kb.Enter))
	return eval[string](p, `new Promise(requestAnimationFrame).then(() =>
		[...document.querySelectorAll("[role=log] > *")].filter((e) => !heard.has(e)).map((e) => e.textContent).join(" "))`)
}

// hears waits for some text to be in the log.
func (p tab) hears(text string) {
	p.t.Helper()
	p.awaitPage(`document.querySelector("[role=log]")?.textContent.includes(` + quote(text) + `)`)
}
