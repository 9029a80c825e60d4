package cubes_test

import (
	"fmt"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/game"
)

func TestAFrameWithNoPanelDrawsOnlyTheBoard(t *testing.T) {
	for _, keys := range []string{fmt.Sprintf(crates, 50), `"game": "drain", "seed": 1`, `"game": "2048", "seed": 1`} {
		p := open(t, keys)
		p.frame.Panel = nil
		p.play(p.state().Moves()[0])
		if p.Settle(); len(p.UI.Scene.Shapes) > 0 || len(p.UI.Scene.Stages) > 1 {
			t.Errorf("%s: there is more than the board: %s", p.session.Setup().Game, p.texts())
		}
	}
}

func TestMovesAndReasonsArePutIntoWords(t *testing.T) {
	for _, c := range []struct {
		keys, name string
		move       game.Move
		kinds      []game.ReasonKind
	}{
		{`"game": "drain", "board": ["1 2 2", "1 3 2"]`, "3 at c1", "2,0", []game.ReasonKind{
			"clears-board", "ends-with-score", "takes-big-group", "builds-big-group", "loses-big-group", "loses-clear", "strands-brick",
		}},
		{fmt.Sprintf(crates, 50), "c1–d1", "2,0 3,0", []game.ReasonKind{
			"meets-goal", "combines", "fires-rainbow", "fires-bomb", "fires-line", "makes-rainbow", "makes-bomb", "makes-line",
			"lowers-keys", "clears-moss", "hits-crates", "breaks-chains", "thaws-frost", "collects", "clears",
		}},
		{`"game": "2048", "seed": 1, "mesh": "hex"`, "Up left", "up-left", []game.ReasonKind{
			"only-move", "meets-goal", "merges", "lines-up", "returns-to-corner", "keeps-corner", "keeps-order",
			"risks-end", "leaves-corner", "misses-merge", "traps-tile", "breaks-order",
		}},
	} {
		p := open(t, c.keys)
		if name := p.view.MoveName(p.UI, p.state(), c.move); name != c.name {
			t.Errorf("%s is called %q, not %q", c.move, name, c.name)
		}
		said := map[string]bool{"": true}
		for _, kind := range c.kinds {
			sentence := p.view.Explain(p.UI, []game.Reason{{Kind: kind, Number: 8}, {Kind: "unknown"}})
			if said[sentence] {
				t.Errorf("%s has no sentence of its own: %q", kind, sentence)
			}
			said[sentence] = true
		}
	}
}

func TestThePanelsFitAndSayOnlyWhatTheCatalogueHas(t *testing.T) {
	for _, keys := range []string{
		`"game": "drain", "seed": 1, "size": "4x4x4", "colours": 9, "deal": "random"`,
		`"game": "match3", "seed": 1, "colours": 6, "challenge": {"name": "All", "within": 30, "points": 20000, "stars": [30000, 40000], "level": {
			"collect": [100, 100, 100], "lines": 10, "bombs": 10, "rainbows": 10, "clear": ["frost", "crates", "moss"],
			"layout": ["? ? ? ? ?", "? ? ? ? ?", "?* ? ? ? ?", "c1 m ? ? ?"]}}`,
		deepSlide,
	} {
		d := screentest.New(t)
		s, err := play.New(d.Director, open(t, keys).session.Record())
		if err != nil {
			t.Fatal(err)
		}
		d.Open(s)
		d.Audit("All")
	}
}
