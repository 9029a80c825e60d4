//go:build !js

package browsertest

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/input"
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

// begin pastes a record, given its keys, and waits for the log to introduce its game.
func (p tab) begin(title, keys string) {
	p.t.Helper()
	p.paste(recordOf(p.t, keys))
	p.hears(title + ". Type a move")
}

// wantAccessible checks Chromium's accessibility tree: it has each "role name", and no control without a name.
func (p tab) wantAccessible(want ...string) {
	p.t.Helper()
	tree, err := chromedp.Call(p.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	if err != nil {
		p.t.Fatal(err)
	}
	var got []string
	for _, node := range tree.Nodes {
		if node.Ignored || node.Name == nil {
			continue
		}
		role, name := strings.Trim(string(node.Role.Value), `"`), strings.Trim(string(node.Name.Value), `"`)
		if name == "" && slices.Contains([]string{"button", "switch", "radio", "radiogroup", "slider", "textbox", "dialog", "heading"}, role) {
			p.t.Errorf("a %s has no name", role)
		}
		got = append(got, role+" "+name)
	}
	for _, node := range want {
		if !slices.Contains(got, node) {
			p.t.Errorf("%q is not among %q", node, got)
		}
	}
}

// playListed plays the first move that the log lists, until it lists none.
func (p tab) playListed(first *regexp.Regexp) {
	p.t.Helper()
	for {
		listed := first.FindStringSubmatch(p.move("moves"))
		if listed == nil {
			return
		}
		if got := p.move(listed[1]); !strings.Contains(got, "Score: ") {
			p.t.Fatalf("%s is answered %q", listed[1], got)
		}
	}
}

// swapIn finds a swap that makes three alike in a row or a column of a board as the log tells it.
func swapIn(told string) string {
	type cell struct{ x, y int }
	colours := map[cell]string{}
	rows := regexp.MustCompile(`Row \d: (.*?)\.`).FindAllStringSubmatch(told, -1)
	for i, row := range rows {
		for x, colour := range strings.Split(row[1], "; ") {
			colours[cell{x, len(rows) - 1 - i}], _, _ = strings.Cut(colour, " ")
		}
	}
	steps := []cell{{1, 0}, {0, 1}}
	for a := range colours {
		for _, step := range steps {
			b := cell{a.x + step.x, a.y + step.y}
			if colours[b] == "" {
				continue
			}
			swapped := maps.Clone(colours)
			swapped[a], swapped[b] = colours[b], colours[a]
			for at, colour := range swapped {
				for _, way := range steps {
					if swapped[cell{at.x - way.x, at.y - way.y}] == colour && swapped[cell{at.x + way.x, at.y + way.y}] == colour {
						return fmt.Sprintf("%d,%d %d,%d", a.x, a.y, b.x, b.y)
					}
				}
			}
		}
	}
	return ""
}

func TestEachGameIsPlayedThroughTheBoxAndTheLog(t *testing.T) {
	p := openBrowser(t, chromedp.WindowSize(800, 690))
	p.open(serve(t))
	p.wantAccessible("button Drain, Level 1", "button More", "button Drain daily")

	p.begin("Align", `"game": "align", "lattice": "cube-4", "target": 1, "players": [{"name": "Ida"}, {"name": "Hal", "computer": "easy"}],
		"moves": ["0,0,0", "0,0,3", "1,0,0", "1,3,3", "0,1,0", "3,1,2", "0,2,0", "2,3,1"]`)
	p.wantAccessible("textbox Move", "log Game log", "application Board", "button Undo", "heading Align")
	p.move("2,0,0")
	p.hears("Hal plays ")
	threat := regexp.MustCompile(`Ida could score: 3 points at ([\d,]+)`).FindStringSubmatch(p.move("threats"))
	if threat == nil {
		t.Fatal("no threat is told:", p.text())
	}
	p.move(threat[1])
	p.hears("Ida wins")

	p.begin("Drain", `"game": "drain", "board": ["1 2 2", "1 2 1"]`)
	if got := p.move("<b>"); !strings.Contains(got, "“<b>” was not played") {
		t.Errorf("a misspelt move is answered %q", got)
	}
	p.playListed(regexp.MustCompile(` at ([\d,]+)`))
	p.hears("Cleared!")

	p.begin("2048", `"game": "2048", "seed": 7, "board": ["64 32 64", "32 64 32", "2 . 128"]`)
	p.playListed(regexp.MustCompile(`Legal moves: (\w+)`))
	p.hears("No moves left")

	p.begin("Match-3", `"game": "match3", "seed": 3, "colours": 4,
		"challenge": {"within": 2, "points": 90000, "level": {"layout": ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?"]}}`)
	for range 2 {
		if got := p.move(swapIn(p.move("board"))); !strings.Contains(got, "Played: ") {
			t.Fatalf("a swap is answered %q\n%s", got, p.text())
		}
	}
	p.hears("Not this time")
}

func TestTheMouseAndAnInputMethodWorkThroughTheElements(t *testing.T) {
	p := openBrowser(t, chromedp.WindowSize(800, 690))
	p.open(serve(t))
	p.begin("2048", `"game": "2048", "seed": 7, "board": [". . .", ". . .", "2 . ."]`)
	at := eval[[2]float64](p, `((r) => [r.x + r.width / 2, r.y + r.height / 2])(`+control("Board")+`.getBoundingClientRect())`)
	p.do(chromedp.DragAndDropXY(at[0], at[1], at[0]+90, at[1]))
	p.hears("Played: Right")

	p.click("Move")
	p.awaitPage(`document.activeElement.ariaLabel === "Move"`)
	if _, err := chromedp.Call(p.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "zuo", SelectionStart: 3, SelectionEnd: 3}); err != nil {
		t.Fatal(err)
	}
	if _, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: "ｌｅｆｔ"}); err != nil {
		t.Fatal(err)
	}
	p.do(chromedp.KeyEvent(kb.Enter))
	p.hears("Played: Left")
	p.awaitPage(`document.activeElement.value === ""`)

	p.click("Menu")
	p.awaitPage(`document.querySelector("[role=menu]")`)
	p.wantAccessible("menuitem Keys", "log Game log")
}
