package play_test

import (
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game"
)

const puzzle = `"game": "align", "lattice": "cube-4", "target": 1, "challenge": {"id": "p", "goal": "win", "within": 2,
	"start": ["0,0,0", "0,1,3", "1,0,0", "2,3,1", "2,0,0", "3,2,3"]}`

// openLevel starts a level of the Match-3 journey with the seed of its stored solution.
func openLevel(t *testing.T, index int) (playing, challengefile.Challenge) {
	t.Helper()
	level := challenge.Builtin().Of("match3")[0].Challenges[index]
	g := openRecord(t, level.Record)
	g.Settings.IdleHint = false
	return g, level
}

func (g playing) swap(move game.Move) {
	cells := strings.Fields(string(move))
	g.Drag(widget.LeftButton, g.piece(cells[0]), g.piece(cells[1]))
}

func TestAPuzzlesHintsComeInStepsAndLeaveOneStar(t *testing.T) {
	g := open(t, puzzle)
	g.wantShown("Win in 2 moves", "2 moves left", "The first row wins")
	g.Audit()
	g.Press('H')
	g.wantShown("Until tomorrow, this level will earn one star at most.")
	g.Audit()
	g.Press('H')
	g.KeepStill("the first clue", func() bool { return g.Shows("Hint: look in this layer. Ask again for the row.") })
	g.Press('H')
	g.wantShown("Hint: look along this row. Ask again for the move.")
	g.Press('H')
	g.ClickAt(g.sphere(3, 0, 0))
	g.Settle()
	g.wantShown("Solved!", "A pass with hints earns one star.")
	g.Audit()
}

func TestAWrongMoveIsAnsweredAndCanBeTakenBack(t *testing.T) {
	g := open(t, puzzle)
	g.ClickAt(g.sphere(3, 0, 3))
	g.KeepStill("the refutation", func() bool { return g.Shows("Not that one") })
	g.wantMoves("3,0,3", "3,0,0")
	g.Audit()
	g.Click("take back")
	g.wantMoves()
}

func TestTrainingRatesAPuzzleOnceAndGoesOnAtThePlayersLevel(t *testing.T) {
	g := open(t, puzzle)
	course := g.Course(g.Game)
	first := play.SuitedPuzzle(g.Director, course)
	play.Train(g.Director, g.Game, first)
	g.Screen = g.Top().(*play.Screen)
	for i := 0; !g.Session().Over(); i++ {
		g.KeepStill("the reply", func() bool { return g.Session().Played() == 2*i })
		g.Settle()
		state := g.Session().State()
		advice, err := g.Game.NewAdviser(first.Record).Advise(t.Context(), state, game.Budget{Level: game.Max, Nodes: 40_000})
		if err != nil {
			t.Fatal(err)
		}
		if err := g.Mode.Play(g.UI, advice.Move); err != nil {
			t.Fatal(err)
		}
		g.Send()
	}
	g.KeepStill("the result", func() bool { return g.Shows("Solved!") })
	if !slices.ContainsFunc(g.Texts(), func(text string) bool { return strings.HasPrefix(text, "Rating ") && strings.Contains(text, "(+") }) {
		t.Errorf("no rating is among %q", g.Texts())
	}
	g.Audit()
	g.Click("onward")
	if next := course.Find(g.Session().Setup().Challenge.ID); next.Difficulty <= first.Difficulty {
		t.Errorf("after a difficulty of %v comes %v", first.Difficulty, next.Difficulty)
	}
}

func TestAFinaleCanBeSkippedAndNextLeadsOn(t *testing.T) {
	g, level := openLevel(t, 0)
	g.wantShown("Level 1")
	g.Audit()
	for _, move := range level.Solution {
		g.Settle()
		g.swap(move)
	}
	if g.Shows("Level complete!") || g.Store.Progress()[level.ID()].Stars == 0 {
		t.Fatal("the pass must be kept at once, and the banner wait for the finale")
	}
	g.wantShown("Spare moves become points. Press the board to skip")
	g.Press(widget.Space)
	g.wantShown("Level complete!")
	g.Audit()
	g.Click("onward")
	g.wantShown("Level 2")
}

func TestALossSaysHowCloseItWasAndTheThirdOffersToSkip(t *testing.T) {
	record := challenge.Builtin().Of("match3")[0].Challenges[0].Record
	record.Challenge = new(*record.Challenge)
	record.Challenge.Within = 1
	record.Challenge.Level = new(*record.Challenge.Level)
	record.Challenge.Level.Collect = []int{500}
	g := openRecord(t, record)
	g.Settings.IdleHint = false
	for failures := 1; failures <= challenge.SkipAfter; failures++ {
		g.swap(g.Session().State().Moves()[0])
		g.Settle()
		g.wantShown("Not this time", "Try again")
		if offered := g.Shows("Skip this one"); offered != (failures == challenge.SkipAfter) {
			t.Fatalf("after %d failures the banner shows %v", failures, g.Texts())
		} else if !offered {
			g.Click("onward")
		}
	}
	if !slices.ContainsFunc(g.Texts(), func(text string) bool { return strings.HasSuffix(text, "% of the way.") }) {
		t.Errorf("the banner shows %v", g.Texts())
	}
	g.Audit()
	g.Click("skip")
	if g.wantShown("Level 2"); !g.Store.Progress()[record.Challenge.ID].Skipped {
		t.Error("the skip was not kept")
	}
}

func TestAHintTakesTheFurtherStarsOffOffer(t *testing.T) {
	g, level := openLevel(t, 0)
	third := g.UI.Number(level.Record.Challenge.Stars[1])
	g.wantShown(third)
	g.Press('H', 'H')
	g.KeepStill("the hint", func() bool { return g.Shows("One star, with hints") })
	if g.Shows(third) {
		t.Error("the third star is still offered")
	}
	g.Audit()
}

func TestAPuzzleWithNoNameStandsUnderItsPacks(t *testing.T) {
	for _, p := range challenge.Builtin().Of("align") {
		if record := p.Challenges[0].Record; record.Challenge.Name == "" {
			if g := openRecord(t, record); g.Shows(record.Challenge.ID) || !g.Shows(p.Name) {
				t.Errorf("the screen shows %v", g.Texts())
			}
			return
		}
	}
	t.Fatal("every puzzle has a name")
}
