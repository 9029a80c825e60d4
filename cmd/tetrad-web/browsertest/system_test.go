//go:build !js

package browsertest

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// command sends one command of the DevTools protocol.
func command[P, R any](p tab, name cdp.Command[P, R], params P) {
	p.t.Helper()
	if _, err := chromedp.Call(p.ctx, name, params); err != nil {
		p.t.Fatal(err)
	}
}

// prepare runs a script in each page before the page's own.
func (p tab) prepare(script string) {
	command(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// wish makes the system ask for a colour scheme, and for less motion, which spares the CPU.
func (p tab) wish(scheme string) {
	command(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// inkOf returns the bright pixels of a control, once the page has drawn what is due.
func (p tab) inkOf(name string) (ink []image.Point) {
	p.run(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
	box := eval[[4]int](p, `((r) => [r.left, r.top, r.right, r.bottom].map(Math.round))(`+control(name)+`.getBoundingClientRect())`)
	picture, err := png.Decode(bytes.NewReader(p.screenshot()))
	if err != nil {
		p.t.Fatal(err)
	}
	const edge = 5
	for y := box[1] + edge; y < box[3]-edge; y++ {
		for x := box[0] + edge; x < box[2]-edge; x++ {
			if red, _, _, _ := picture.At(x, y).RGBA(); red > 0x9000 {
				ink = append(ink, image.Pt(x, y))
			}
		}
	}
	return ink
}

func TestLettersOfAnyScriptAreDrawn(t *testing.T) {
	p := openBrowser(t)
	p.wish("dark")
	p.open(serve(t))
	p.press("Friends")
	// Two names of one length would look alike as boxes or as gaps.
	for _, names := range [][2]string{{"一二", "繁體"}, {"שרה", "דוד"}, {"مريم", "سعاد"}} {
		var inks [2][]image.Point
		for i, name := range names {
			p.fill("Your name", name)
			p.run(`document.activeElement.blur()`)
			inks[i] = p.inkOf("Your name")
		}
		if slices.Equal(inks[0], inks[1]) {
			t.Errorf("%q look alike", names)
		}
	}
	p.press("Back", "More", "Settings", "English", "繁體中文")
	p.sees("設定")
}

func TestSoundWaitsForAKeyAndRests(t *testing.T) {
	p := openBrowser(t)
	p.wish("dark")
	p.prepare(`window.heard = [];
		window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
		const start = AudioBufferSourceNode.prototype.start;
		AudioBufferSourceNode.prototype.start = function () {
			heard.push({ state: audio.state, peak: this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)) });
			start.call(this);
		};`)
	p.open(serve(t))
	p.press("More", "Settings") // by script, which is no gesture
	p.awaitPage(control("Show threats"))
	if eval[bool](p, `"audio" in window`) {
		t.Fatal("the device is opened before a touch or a key")
	}
	// A key may sound too late on a busy machine, and is then dropped.
	sound := func() {
		p.run("heard.length = 0;" + control("Show threats") + ".focus()")
		for began := time.Now(); !eval[bool](p, "heard.length > 0") && time.Since(began) < patience; time.Sleep(100 * time.Millisecond) {
			p.do(chromedp.KeyEvent(kb.Enter))
		}
		if !eval[bool](p, `heard.length > 0 && heard.every(({ state, peak }) => state === "running" && peak > 0.05 && peak < 1)`) {
			t.Fatal("heard", eval[any](p, "heard"))
		}
	}
	sound()
	p.until(`audio.state === "suspended"`)
	sound()
}

func TestThePageFollowsTheSystem(t *testing.T) {
	p := openBrowser(t)
	p.wish("light")
	p.open(serve(t))
	const light, dark = "#d3d9ea", "#0b0f1b"
	ground := func(colour string) string {
		return `document.querySelector("meta[name=theme-color]").content === "` + colour + `"`
	}
	p.until(ground(light))
	p.wish("dark")
	p.until(ground(dark))
	p.press("More", "Settings", "Light")
	p.until(ground(light))

	p.click("Full screen")
	p.until("document.fullscreenElement")
	p.run("document.exitFullscreen()")
	p.awaitPage(control("Full screen") + `.ariaChecked === "false"`)
	p.do(chromedp.KeyEvent(kb.F11))
	p.until("document.fullscreenElement")
	p.do(chromedp.KeyEvent(kb.F11))
	p.until("!document.fullscreenElement")

	p.do(chromedp.EmulateViewport(640, 480, chromedp.EmulateScale(1.5)))
	p.until(`document.querySelector("canvas").width === 960`)

	p.press("Back", "More of Match-3", "Custom game", "Timed", "Start")
	p.awaitPage(control("Pause"))
	p.run(`Object.defineProperty(document, "hidden", { value: true }); document.dispatchEvent(new Event("visibilitychange"))`)
	p.sees("The clock has stopped until you come back")
}

func TestDatesAreThoseOfTheBrowsersZone(t *testing.T) {
	p := openBrowser(t)
	p.wish("dark")
	command(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/Copenhagen"})
	p.prepare(`window.travel = (to) => { window.ahead = Date.parse(to) - Date.now(); document.dispatchEvent(new Event("visibilitychange")); };
		window.Date = class extends Date { constructor(time = Date.now() + ahead) { super(time); } };
		travel("2027-01-14T22:30Z");`)
	p.open(serve(t))
	p.sees("14 Jan 2027")
	p.run(`travel("2027-07-14T22:00Z")`) // midnight, but only in summer time
	p.sees("15 Jul 2027")
}
