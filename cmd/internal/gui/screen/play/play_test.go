package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// playing is a game on the screen.
type playing struct {
	*screentest.Driver
	*play.Screen
	t *testing.T
}

func open(t *testing.T, record string) playing {
	t.Helper()
	return openRecord(t, read(t, record))
}

func read(t *testing.T, record string) game.Record {
	t.Helper()
	r, _, err := game.ReadRecord("test", strings.NewReader(`{"format": 2, `+record+`}`))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func openRecord(t *testing.T, record game.Record) playing {
	t.Helper()
	d := screentest.New(t)
	s, err := play.New(d.Director, record)
	if err != nil {
		t.Fatal(err)
	}
	d.Open(s)
	return playing{d, s, t}
}

func (g playing) wantMoves(want ...game.Move) {
	g.t.Helper()
	if got := g.Session().Record().Moves; !slices.Equal(got, want) {
		g.t.Fatalf("the moves are %q, want %q", got, want)
	}
}

func (g playing) wantShown(texts ...string) {
	g.t.Helper()
	for _, text := range texts {
		if !g.Shows(text) {
			g.t.Fatalf("%q is not among %v", text, g.Texts())
		}
	}
}

func (g playing) piece(name string) scene.Vec2 {
	return g.PieceAt(g.Session().State().(game.Puzzle).Board(), name)
}

func (g playing) sphere(x, y, z int) scene.Vec2 {
	cell, _ := g.Session().Setup().Lattice.Index(lattice.Cell{X: x, Y: y, Z: z})
	return g.SphereAt(cell)
}

const (
	// In nearlyWon, the first player wins by taking 3,0,0.
	nearlyWon = `"game": "align", "lattice": "cube-4", "target": 1, "moves": ["0,0,0", "0,0,3", "1,0,0", "1,0,3", "2,0,0", "2,0,3"]`
	tiles     = `"game": "2048", "seed": 7, "board": [". . . .", ". . . .", ". . . .", "2 2 4 ."]`
	bricks    = `"game": "drain", "board": ["1 2 2", "1 2 1"]`
)

func TestEveryMoveUndoAndRedoIsSaved(t *testing.T) {
	g := open(t, tiles)
	for _, c := range []struct {
		key          widget.Key
		played, kept int
	}{{widget.Right, 1, 1}, {widget.Up, 2, 2}, {widget.Ctrl | 'Z', 1, 2}, {widget.Ctrl | widget.Shift | 'Z', 2, 2}} {
		g.Press(c.key)
		g.Store.Flush()
		tile, _ := catalog.Find("2048")
		saved := store.Open(g.Files, nil).Load("2048", tile.Rules)
		if saved.Played() != c.played || saved.Len() != c.kept {
			t.Fatalf("after %v the save has %d of %d moves", c.key, saved.Played(), saved.Len())
		}
	}
}

func TestAStrayNewGameCanBeUndoneAndIsInTheHistory(t *testing.T) {
	g := open(t, tiles+`, "moves": ["right"]`)
	g.Press('N')
	g.wantMoves()
	g.Store.Flush()
	if history := g.Store.History(); len(history) != 1 || history[0].Moves != 1 {
		t.Errorf("the history is %+v", history)
	}
	g.Press(widget.Ctrl | 'Z')
	g.wantMoves("right")
}

func TestATrialReplacesTheSaveOnlyWithItsFirstMove(t *testing.T) {
	g := open(t, tiles+`, "moves": ["right"]`)
	trial, err := play.Trial(g.Director, g.Session().Setup())
	if err != nil {
		t.Fatal(err)
	}
	tile, _ := catalog.Find("2048")
	savedID := func() string { return g.Store.Load("2048", tile.Rules).Setup().ID }
	if g.Open(trial); savedID() != g.Session().Setup().ID {
		t.Error("opening the trial replaced the save")
	}
	if g.Press(widget.Up); savedID() != trial.Session().Setup().ID {
		t.Error("its move was not saved")
	}
}

func TestRestartKeepsTheDealAndNewGameDoesNot(t *testing.T) {
	g := open(t, `"game": "drain", "seed": 5`)
	deal := g.Session().Setup().Board
	if g.Press(widget.Ctrl | 'R'); !slices.Equal(g.Session().Setup().Board, deal) {
		t.Error("Restart dealt another board")
	}
	if g.Press('N'); slices.Equal(g.Session().Setup().Board, deal) {
		t.Error("New game dealt the same board")
	}
}

func TestTheBannerWaitsForTheLastAnimationAndUndoOutlivesIt(t *testing.T) {
	g := open(t, bricks+`, "moves": ["1,0"]`)
	g.ClickAt(g.piece("0,0"))
	if g.Shows("Cleared! Well done") {
		t.Error("the banner came before the bricks had gone")
	}
	g.Settle()
	g.wantShown("Cleared! Well done", "1,002")
	if results := g.Store.Results("drain"); len(results) != 1 || !results[0].Won || results[0].Score() != 1002 {
		t.Errorf("the scores hold %+v", results)
	}
	g.Press(widget.Left, widget.Up, 'D', widget.Ctrl|'Z')
	g.wantMoves("1,0")
}

func TestUndoStopsAtTheComputersOpeningMove(t *testing.T) {
	g := open(t, `"game": "align", "players": [{"computer": "easy"}, {}], "moves": ["0,0,0", "1,0,0", "2,0,0"]`)
	g.Press(widget.Ctrl|'Z', widget.Ctrl|'Z')
	g.wantMoves("0,0,0")
	g.Press(widget.Ctrl|'Y', 'N')
	g.Until("the opening move", func() bool { return g.Session().Played() == 1 })
	g.Press(widget.Ctrl | 'Z')
	g.wantMoves("0,0,0", "1,0,0", "2,0,0")
}

func TestAHeldUndoStopsAtTheStartOfItsGame(t *testing.T) {
	g := open(t, tiles+`, "moves": ["right"]`)
	g.Press('N')
	g.Send(widget.Event{Kind: widget.KeyDown, Key: widget.Ctrl | 'Z', Repeat: true})
	g.wantMoves()
}

func TestUndoCannotChangeAGameThatRanOutOfTime(t *testing.T) {
	g := open(t, cubes+`, "mode": "timed", "elapsed": 120, "moves": ["2,0 3,0"]`)
	g.Press(widget.Ctrl | 'Z')
	g.wantMoves("2,0 3,0")
}

func TestAnEndlessGameScoresOnlyIfItWasPlayedHere(t *testing.T) {
	g := open(t, cubes+`, "moves": ["2,0 3,0"]`)
	if g.Pop(); len(g.Store.Results("match3")) > 0 {
		t.Fatal("looking at a game gave a score")
	}
	g.Open(g.Screen)
	g.Press(widget.Ctrl|'Z', widget.Ctrl|'Y')
	if g.Pop(); len(g.Store.Results("match3")) != 1 {
		t.Error("playing it gave none")
	}
}

func TestAHintSaysWhyAndMarksTheGame(t *testing.T) {
	g := open(t, nearlyWon)
	g.Press('H')
	g.Until("the hint", func() bool { return g.Session().Setup().UsedHint })
	if g.Send(); !slices.ContainsFunc(g.UI.Lines(), func(l widget.Line) bool { return strings.HasPrefix(l.Text, "Hint: ") }) {
		t.Errorf("no reason among %v", g.Texts())
	}
	g.Press(widget.Enter)
	if !g.Session().Over() {
		t.Error("Enter did not play the hint")
	}
}

func TestTheClockRunsOnlyWhileTheBoardCanBePlayed(t *testing.T) {
	g := open(t, `"game": "match3", "seed": 1, "mode": "timed", "time_limit": 30`)
	g.Settings.IdleHint = false
	passes := func() float64 {
		before := g.Session().Setup().Elapsed
		g.Pass(10 * time.Second)
		return g.Session().Setup().Elapsed - before
	}
	if passed := passes(); passed < 9.9 {
		t.Fatalf("only %v s passed in play", passed)
	}
	if g.Send(widget.Event{Kind: widget.FocusLost}); passes() != 0 {
		t.Error("the clock ran without the focus")
	}
	g.Send(widget.Event{Kind: widget.FocusGained})
	if g.Press(widget.F1); passes() != 0 {
		t.Error("the clock ran under the list of keys")
	}
	g.Press(widget.Escape)
	g.Settle()
	g.Pass(time.Minute)
	g.Settle()
	g.wantShown("Time is up")
	if len(g.Store.Results("match3")) != 1 {
		t.Error("the result was not kept")
	}
}

func TestFirstTimePromptsGoAwayForGood(t *testing.T) {
	g := open(t, tiles)
	help := g.View.Help()
	g.wantShown(g.UI.T(help.Prompts[0]))
	g.Press(widget.Right, widget.Up, widget.Left, widget.Down, widget.Right, widget.Up, 'N')
	g.Pass(time.Minute)
	g.wantShown(g.UI.T(help.Footer))
}

func TestANoteStandsInForTheFooterUntilTheNextMoveOrHint(t *testing.T) {
	for _, keys := range [][]widget.Key{{widget.Left, widget.Right}, {'H'}} {
		g := open(t, tiles)
		prompt := g.View.Help().Prompts[0]
		if g.Press(widget.Ctrl | 'C'); len(g.Notices()) != 1 || g.Shows(g.UI.T(prompt)) {
			t.Fatalf("after copying, the screen shows %v", g.Texts())
		}
		if g.Press(keys...); len(g.Notices()) > 0 {
			t.Errorf("after %v, the notices are %q", keys, g.Notices())
		}
	}
}

func TestNothingIsDrawnAtRestAndTheLayoutHolds(t *testing.T) {
	for _, kind := range catalog.All() {
		for _, offer := range kind.Offers() {
			offer.Seed = 999999
			g := openRecord(t, offer)
			g.Settings.IdleHint = false
			g.Audit()
		}
	}
}
