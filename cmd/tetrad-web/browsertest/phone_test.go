//go:build !js

package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	touchStart  = input.DispatchTouchEventTypeTouchStart
	touchMove   = input.DispatchTouchEventTypeTouchMove
	touchEnd    = input.DispatchTouchEventTypeTouchEnd
	touchCancel = input.DispatchTouchEventTypeTouchCancel
)

// openPhone opens the game on a touch screen of 390×844, and meters its frames.
func openPhone(t testing.TB, address string) tab {
	p := openBrowser(t)
	p.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.open(address)
	p.run(`(() => {
		const frame = requestAnimationFrame;
		window.meter = {frames: 0, spans: []};
		window.requestAnimationFrame = (draw) => frame((now) => {
			const began = performance.now();
			draw(now);
			meter.frames++;
			meter.spans.push(performance.now() - began);
		});
	})()`)
	return p
}

// touch tells the page where all the fingers now are.
func (p tab) touch(kind input.DispatchTouchEventType, fingers ...scene.Vec2) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: float64(at[0]), Y: float64(at[1]), ID: new(float64(i))})
	}
	command(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

// swipe puts a finger down at the first point and lifts it at the last. With one point it is a tap.
func (p tab) swipe(path ...scene.Vec2) {
	p.t.Helper()
	p.touch(touchStart, path[0])
	for _, at := range path[1:] {
		p.touch(touchMove, at)
	}
	p.touch(touchEnd)
}

// middleOf returns the middle of the element of a widget, once that is enabled and has stopped moving.
func (p tab) middleOf(name string) scene.Vec2 {
	p.t.Helper()
	element := fmt.Sprintf(`document.querySelector('[data-name=%q]:not([aria-disabled])')`, name)
	p.until(element)
	p.awaitRest()
	return eval[scene.Vec2](p, `(({x, y, width, height}) => [x + width / 2, y + height / 2])(`+element+`.getBoundingClientRect())`)
}

// piecesAt returns where some cells of a puzzle are drawn on the phone, which lays it out as the desktop does.
func piecesAt(t *testing.T, record game.Record, cells ...string) (places []scene.Vec2) {
	d := screentest.New(t)
	d.Described = true
	s, err := play.New(d.Director, record)
	if err != nil {
		t.Fatal(err)
	}
	d.Open(s)
	d.UsePhone(390, 844)
	for _, cell := range cells {
		places = append(places, d.PieceAt(s.Session().State().(game.Puzzle).Board(), cell))
	}
	return places
}

func TestEachGameIsPlayedByTouch(t *testing.T) {
	p := openPhone(t, serve(t))
	begin := func(title, keys string) game.Record {
		p.begin(title, keys)
		p.middleOf("board")
		return game.Record(recordOf(t, keys))
	}

	begin("Align", `"game": "align", "lattice": "cube-4"`)
	p.swipe(p.middleOf("board"))
	p.swipe(p.middleOf("take"))
	p.middleOf("undo") // which only a move enables

	brick := piecesAt(t, begin("Drain", `"game": "drain", "board": ["1112223334441112", "1112223334441112"]`), "0,0")
	p.swipe(brick...)
	p.middleOf("take")
	p.swipe(brick...)
	p.hears("6 bricks")

	record := begin("Match-3", `"game": "match3", "seed": 1`)
	first := game.Record(playedOut(t, `"game": "match3", "seed": 1`, 1)).Moves[0]
	p.swipe(piecesAt(t, record, strings.Fields(string(first))...)...)
	p.hears("Played: " + string(first))

	begin("2048", `"game": "2048", "seed": 3`)
	from := p.middleOf("board")
	to := from.Add(scene.Vec2{0, 90})
	p.touch(touchStart, from)
	p.touch(touchMove, to)
	p.touch(touchCancel)
	p.touch(touchStart, from, to)
	p.touch(touchMove, from.Add(scene.Vec2{0, -90}), to)
	p.touch(touchEnd)
	p.swipe(from, from.Add(scene.Vec2{-90, 0}))
	p.hears("Left")
	if log := eval[string](p, `document.querySelector("[role=log]").textContent`); strings.Contains(log, "Down") || strings.Contains(log, "Up") {
		t.Errorf("a cancelled touch or a pinch played: %s", log)
	}
	if moved := eval[[]float64](p, `[scrollX, scrollY, visualViewport.scale - 1]`); slices.Max(moved) > 0 {
		t.Errorf("the page has scrolled or zoomed: %v", moved)
	}
}

func TestAPhoneKeepsClearOfItsNotchAndSharesThroughItsSheet(t *testing.T) {
	p := openPhone(t, serve(t))
	command(p, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{Top: new(int64(47)), Bottom: new(int64(34))}})
	p.run(`navigator.share = async ({text}) => { window.shared = text; }`)
	p.begin("2048", `"game": "2048", "seed": 3`)
	if top, bottom := p.middleOf("back")[1]-22, p.middleOf("menu")[1]+22; top < 47 || bottom > 844-34 {
		t.Errorf("the controls reach from %g to %g", top, bottom)
	}
	p.swipe(p.middleOf("move box"))
	p.until(`document.activeElement instanceof HTMLInputElement`)
	p.swipe(p.middleOf("menu"))
	p.swipe(p.middleOf("copy"))
	p.until(`window.shared?.includes("#tetrad:")`)
}

// BenchmarkPhoneFrame reports Go's median share of a frame while a finger turns, scrolls or plays, on a CPU slowed four times.
func BenchmarkPhoneFrame(b *testing.B) {
	p := openPhone(b, serve(b))
	measure := func(name string, from scene.Vec2, ways ...scene.Vec2) {
		p.awaitRest()
		command(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
		for range 2 { // the first round compiles
			p.run(`meter.spans = []`)
			for _, way := range slices.Repeat(ways, 2) {
				path := []scene.Vec2{from}
				for step := range 10 {
					path = append(path, from.Add(way.Mul(float32(step+1)/10)))
				}
				p.swipe(path...)
			}
		}
		spans := slices.Sorted(slices.Values(eval[[]float64](p, `meter.spans`)))
		command(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1})
		b.ReportMetric(spans[len(spans)/2], name+"-ms")
		b.ReportMetric(spans[len(spans)*9/10], name+"-p90-ms")
	}
	measure("home", scene.Vec2{195, 500}, scene.Vec2{0, -120}, scene.Vec2{0, 120})
	for name, keys := range map[string]string{"align": `"game": "align"`, "drain": `"game": "drain", "seed": 1`, "match3": `"game": "match3", "seed": 1`, "2048": `"game": "2048", "seed": 1`} {
		p.paste(playedOut(b, keys, 8))
		measure(name, p.middleOf("board"), scene.Vec2{100, 0}, scene.Vec2{0, 100}, scene.Vec2{-100, 0}, scene.Vec2{0, -100})
	}
}
