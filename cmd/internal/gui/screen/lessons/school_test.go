package lessons_test

import (
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

func open(t *testing.T, d *screentest.Driver, name string) catalog.Game {
	t.Helper()
	g, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	d.Open(play.School(d.Director, g))
	return g
}

// says reports whether the screen shows a text, on however many lines.
func says(d *screentest.Driver, text string) bool {
	return strings.Contains(strings.Join(strings.Fields(strings.Join(d.Texts(), " ")), " "), text)
}

func await(d *screentest.Driver, text string) {
	d.KeepStill(text, func() bool { return says(d, text) })
	d.Settle()
}

func TestAWrongMoveIsExplainedAndTriedAgain(t *testing.T) {
	const gap, third, fourth = 13, 12, 13 // cells of the first lesson's row
	d := screentest.New(t)
	open(t, d, "align")
	d.Click("learn-align-row")
	d.ClickAt(d.SphereAt(gap))
	await(d, "it leaves a gap")
	d.Audit()
	d.Click("Try again")
	d.ClickAt(d.SphereAt(third))
	await(d, "Take the fourth!")
	if len(d.Store.Progress()) > 0 {
		t.Error("half a lesson counts as done")
	}
	d.ClickAt(d.SphereAt(fourth))
	await(d, "Four in a row!")
	d.Close()

	d = screentest.At(t, d.Files)
	open(t, d, "align")
	if d.Press(widget.Enter); !says(d, "The fifth sphere") || d.Depth() != 2 {
		t.Errorf("after a restart, Enter leads to %v", d.Texts())
	}
}

func TestTheKeyboardLeadsThroughAlignsLessonsToTheFirstOpponentAndLosesNoGame(t *testing.T) {
	d := screentest.New(t)
	d.Input.Width, d.Input.Height, d.Settings.Animation = 800, 600, store.None
	free := game.Record{Game: "align", ID: store.NewID(), Moves: []game.Move{"0,0,0"}}
	d.Store.Save(free, store.Summary{})
	g := open(t, d, "align")
	d.Press(widget.Enter)
	for _, lesson := range challenge.Lessons().Of(g.Name)[0].Challenges {
		if current, _, _ := d.Store.Current(g.Name); current.ID != free.ID {
			t.Fatalf("before %s, the game in progress is %v", lesson.ID(), current.Moves)
		}
		for i, step := range lesson.Steps {
			await(d, step.Say)
			d.Press('H', widget.Enter)
			if step.Answers[0].Say != "" || i == len(lesson.Steps)-1 {
				d.KeepStill("the answer", func() bool { return d.UI.Focused().Name == "onward" })
				d.Press(widget.Enter)
			}
		}
	}
	match, ok := d.Top().(*play.Screen)
	if !ok || match.Session().Setup().Players[1].Rung != 1 {
		t.Fatalf("the last lesson leads to %v", d.Texts())
	}
	if _, kept := d.Store.Find(g.Name, free.ID); !kept || d.Lessons(g).Next() != nil {
		t.Errorf("the free game is kept: %v; the next lesson is %v", kept, d.Lessons(g).Next())
	}
}

func TestEveryListAndItsLastLessonHold(t *testing.T) {
	for _, name := range games.Names() {
		d := screentest.New(t)
		lessons := d.Lessons(open(t, d, name)).Levels
		d.Audit()
		d.Click(lessons[len(lessons)-1].ID())
		d.Audit()
	}
}

func TestALessonIsPlayedByTyping(t *testing.T) {
	d := screentest.New(t)
	d.Described = true
	open(t, d, "align")
	d.Click("learn-align-row")
	hear := func(text string) { d.KeepStill(text, func() bool { return d.Heard(text) }) }
	_, shown, _ := strings.Cut(d.TypeLine("show me"), "Suggested move: ")
	move, _, _ := strings.Cut(shown, ".")
	d.TypeLine("0,0,0")
	hear("To go on, type “Try again”.")
	d.TypeLine("try again")
	d.TypeLine(move)
	hear("Take the fourth!")
	d.Audit()
}
