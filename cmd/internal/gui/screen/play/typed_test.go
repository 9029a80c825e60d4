package play_test

import (
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/widget"
)

func openDescribed(t *testing.T, record string) playing {
	t.Helper()
	g := open(t, record)
	g.Described = true
	g.Settle()
	return g
}

func TestTypedLinesAreAnsweredInTheLog(t *testing.T) {
	const cubes = `"game": "match3", "seed": 3, "specials": true, "mode": "moves", "board": ["1 2 3 4", "3 4 1b 2", "2 3 4x 1", "1 1 2 1"]`
	for name, c := range map[string]struct {
		record string
		// script has a line to type, and then part of its answer.
		script []string
	}{
		"Align": {nearlyWon, []string{
			"help", "from 0,0,0 to 3,3,3",
			"board", "Layer 0: 13 free spheres. Amber: 0,0,0; 1,0,0; 2,0,0. Layer 1: 16",
			"Layer 3", "Sky: 0,0,3; 1,0,3; 2,0,3. Free: 3,0,3; 0,1,3",
			"layer 4", "no “layer 4”",
			"threats", "Amber could score: 3 points at 3,0,0. Sky could score: 3 points at 3,0,3.",
			"0,0,0", "“0,0,0” was not played: ",
			"1,1", "a cell is written x,y,z",
			"resign 2", "cannot be made now",
			"timeout", "cannot be made now",
			"redo", "“Redo” cannot be used now.",
			"１，１，１", "Amber plays 1,1,1. Score: Amber 0; Sky 0. Sky is to move.",
			"undo", "1 move taken back.",
			"redo", "1 move played again.",
			"d1 on layer 4", "Sky plays 3,0,3. Scores 3 points. Score: Amber 0; Sky 3. Sky wins",
			"2,2,2", "the game is over",
			"rematch", "Align. Type a move",
			"resign", "resigned at 0–0",
		}},
		"Drain": {bricks, []string{
			"board", "Row 1: red; blue; blue. Row 0: red; blue; red.",
			"column 2", "Column 2: red at 2,0; blue at 2,1.",
			"moves", "3 bricks, blue, at 1,0; 2 bricks, red, at 0,0.",
			"2,0", "was not played",
			"2,1", "Taken: 3 bricks, blue, at 1,0. Scores 1 point. Score: 1. Remaining: 3.",
			"0,0", "Cleared! Well done",
		}},
		"Match-3": {cubes, []string{
			"row 1", "green line cube at 0° at 2,1",
			"moves", "Finding a swap is the puzzle.",
			"0,0 3,3", "do not share a side",
			"2,0 3,0", "Played: 2,0 3,0; Clears ",
			"score", "Moves left: 29.",
		}},
		"a level of Match-3": {`"game": "match3", "seed": 3, "colours": 4, "challenge": {"within": 5, "level": {"collect": [0, 9], "clear": ["keys"], "layout": ["? ? k ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"]}}`, []string{
			"row 3", "key at 2,3",
			"score", "Cubes to collect: 9, blue. Keys to bring down: 1. Moves left: 5.",
		}},
		"deep 2048": {`"game": "2048", "board": [". . . | . . . | . . .", ". . . | . . . | . . .", "2 . . | . . . | 4 . ."]`, []string{
			"row 0", "Row 0 of slice 2: 4 at 0,0,2",
			"back", "Played: Back.",
		}},
		"2048": {tiles, []string{
			"?", "type a direction: ",
			"board", "Row 0: 2; 2; 4; empty.",
			"down", "was not played",
			"lfet", "was not played",
			"LEFT", "Played: Left. Merged: 4 at 0,0. New tile: ",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			g := openDescribed(t, c.record)
			for i := 0; i < len(c.script); i += 2 {
				if got := g.TypeLine(c.script[i]); !strings.Contains(got, c.script[i+1]) {
					t.Errorf("%q is answered %q, want %q in that", c.script[i], got, c.script[i+1])
				}
				if g.UI.Focused().Name != "move box" {
					t.Errorf("after %q the keyboard is on %v", c.script[i], g.UI.Focused())
				}
			}
			g.Press(widget.Escape)
			g.Audit()
		})
	}
}

func TestTheLogTellsOfTheComputerAndItsHints(t *testing.T) {
	g := openDescribed(t, `"game": "align", "lattice": "cube-4", "players": [{"name": "Ida"}, {"name": "Hal", "computer": "easy"}]`)
	g.TypeLine("1,1,1")
	g.Until("the reply", func() bool { return g.Heard("Hal plays ") })
	g.TypeLine("hint")
	g.Until("the hint", func() bool { return g.Heard("Suggested move: ") })
	if got := g.TypeLine("undo"); !strings.Contains(got, "2 moves taken back.") {
		t.Errorf("undo is answered %q", got)
	}
}

func TestAPuzzlesFirstHintTellsOnlyTheLayer(t *testing.T) {
	g := openDescribed(t, `"game": "align", "lattice": "cube-4", "target": 1,
		"challenge": {"goal": "win", "within": 1, "start": ["0,0,0", "0,0,3", "1,0,0", "1,0,3", "2,0,0", "2,1,3"]}`)
	g.TypeLine("hint")
	g.Click("take help")
	g.Until("the hint", func() bool { return g.Heard("Marked: Layer 0.") })
	if g.TypeLine("board"); g.Heard("3,0,0") {
		t.Error("the move is given away")
	}
	g.TypeLine("3,0,0")
	g.Until("the result", func() bool { return g.Heard("Solved!") })
}

func TestACoveredBoardIsNotTold(t *testing.T) {
	g := openDescribed(t, `"game": "match3", "seed": 3, "mode": "timed"`)
	g.TypeLine("pause")
	if got := g.TypeLine("board"); !strings.Contains(got, "hidden") || strings.Contains(got, "Row") {
		t.Errorf("while the clock is stopped, the board is told as %q", got)
	}
}
