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
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// beginLevel opens a built-in level, and runs only its first frames.
func beginLevel(t *testing.T, d *screentest.Driver, id string) playing {
	t.Helper()
	name, _, _ := strings.Cut(id, "-")
	g, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	play.Level(d.Director, g, d.Course(g).Find(id))
	d.Send()
	d.Send()
	return playing{d, d.Top().(*play.Screen), t}
}

func (g playing) makeMoves(moves ...game.Move) {
	g.t.Helper()
	for _, move := range moves {
		if err := g.Mode.Play(g.UI, move); err != nil {
			g.t.Fatal(err)
		}
	}
	g.Settle()
}

func TestALevelOpensOnItsGoalWhichGoesByItselfOrAtATap(t *testing.T) {
	g := beginLevel(t, screentest.New(t), "match3-2")
	opening := func() bool {
		return slices.ContainsFunc(g.Texts(), func(text string) bool { return strings.HasPrefix(text, "in ") })
	}
	if !opening() {
		t.Fatalf("it opens on %v", g.Texts())
	}
	g.KeepStill("the goal has gone", func() bool { return !opening() })

	g = beginLevel(t, screentest.New(t), "match3-2")
	if g.ClickAt(g.piece("3,3")); opening() || g.Session().Played() > 0 {
		t.Error("a click did not just put the goal away")
	}
}

func TestEveryLevelOpensOnAGoalThatFitsAPhone(t *testing.T) {
	d := screentest.New(t)
	d.Input.Width, d.Input.Height, d.Input.Touch = 360, 640, true
	for _, g := range catalog.All() {
		for _, level := range d.Course(g).Levels {
			if g.Puzzles {
				break // which show their goal beside the board
			}
			beginLevel(t, d, level.ID())
			if i := slices.IndexFunc(d.UI.Lines(), func(line widget.Line) bool { return line.Cut }); i >= 0 {
				t.Errorf("%s: %q does not fit", level.ID(), d.UI.Lines()[i].Text)
			}
			d.Pop()
		}
	}
}

func TestANewObstacleIsShownOnceAndFreeOfCharge(t *testing.T) {
	const explained = "A run beside it, or a blast, breaks one layer."
	g := beginLevel(t, screentest.New(t), "match3-41")
	g.Settle()
	g.wantShown("New", "Crate", explained)
	g.Audit()
	plain := len(g.UI.Scene.Stages[0].Overlays)
	g.Click("begin")
	if g.wantShown("Crate · " + explained); len(g.UI.Scene.Stages[0].Overlays) <= plain || g.Session().Setup().UsedHint {
		t.Error("no move is marked, or that counts as a hint")
	}
	g.makeMoves(g.Session().State().Moves()[0])
	if g = beginLevel(t, g.Driver, "match3-42"); g.Shows("New") {
		t.Error("the crate is new again")
	}
	g.Settle()
	g.Click("menu")
	g.Click("legend")
	g.wantShown("Crate", "Moss", "Rainbow")
	g.AuditPhone()
}

func TestAPassNamesEachStarAndBonus(t *testing.T) {
	g := beginLevel(t, screentest.New(t), "drain-1")
	g.makeMoves("0,1", "0,1")
	g.Hover(g.piece("1,1"))
	g.Settle()
	g.wantShown("10 bricks · +64, and a bonus of 1,000")
	g.makeMoves("0,0")
	g.wantShown("1,082", "Goal reached", "1,030 points", "1,065 points", "Board cleared", "1,000", "No undo, no hint")
	g.Audit()
	g.Press(widget.Ctrl | 'Z')
	if g.makeMoves("0,0"); g.Shows("No undo, no hint") {
		t.Error("a pass after an undo is called clean")
	}
}

func TestAHintWhereTheGoalIsLostSaysSoAndCostsNothing(t *testing.T) {
	g := beginLevel(t, screentest.New(t), "drain-5")
	g.makeMoves("0,1")
	g.Click("hint")
	g.Click("take help")
	g.Until("the hint", func() bool { return strings.Contains(strings.Join(g.Texts(), " "), "no way to the goal") })
	if setup := g.Session().Setup(); setup.UsedHint || g.Store.Helped(store.DealOf(setup), time.Now()) {
		t.Error("it counts as a hint")
	}
}

func TestEveryDealtDailyEndsWithAVerdict(t *testing.T) {
	for _, name := range []string{"drain", "match3", "2048"} {
		d := screentest.New(t)
		d.Settings.Name = "A"
		kind, _ := catalog.Find(name)
		var g playing
		for ago := 2; ago >= 0; ago-- {
			session, err := challenge.OpenDaily(d.Store, kind.Game, d.Input.Now.AddDate(0, 0, -ago))
			if err != nil {
				t.Fatal(err)
			}
			g = playing{d, play.Resume(d.Director, kind, session), t}
			d.Push(g.Screen)
			for !g.Session().Over() {
				if err := g.Mode.Play(d.UI, g.Session().State().Moves()[0]); err != nil {
					t.Fatal(err)
				}
			}
		}
		g.Until("the par", func() bool { return g.Shows("Par") })
		g.Settle()
		g.wantShown("You", "Your best day", "Your average", "3 days in a row", "The next one comes in 12 hours")
		if g.Click("onward"); strings.Count(g.Clipboard.Text(), "🟧")+strings.Count(g.Clipboard.Text(), "⬛") != 10 {
			t.Errorf("the line is %q", g.Clipboard.Text())
		}
		if name == "match3" {
			g.DropNotes()
			g.Audit()
		}
	}
}

func TestGentleEffectsThrowNothingButShowWhatWent(t *testing.T) {
	overlays := func(gentle bool) (most int) {
		g := open(t, `"game": "drain", "board": ["11112", "11112"]`)
		g.Settings.Gentle = gentle
		g.ClickAt(g.piece("0,0"))
		for g.Hover(g.piece("0,0").Mul(0)); g.Wait == 0; g.Send() {
			most = max(most, len(g.UI.Scene.Stages[0].Overlays))
		}
		return most
	}
	if gentle, usual := overlays(true), overlays(false); gentle != 8 || usual <= 8 {
		t.Errorf("eight bricks leave %d marks when gentle, and %d otherwise", gentle, usual)
	}
}
