package reviewer

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/review"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// openRow is a match that the second player loses by leaving a row of three open. Until then its flat board is a draw.
func openRow() game.Record {
	record, _, err := game.ReadRecord("test", strings.NewReader(`{"format": 1, "game": "align", "target": 1,
		"lattice": {"mesh": "cubic", "shape": "box", "size": [5, 5, 1]},
		"moves": ["0,0,0", "2,2,0", "1,0,0", "4,4,0", "2,0,0", "0,4,0", "3,0,0"]}`))
	if err != nil {
		panic(err)
	}
	return record
}

// opened returns the screen of a record whose review, made quickly here, is already kept.
func opened(t *testing.T, record game.Record) (*screentest.Driver, *Screen) {
	t.Helper()
	d := screentest.New(t)
	session, g, err := catalog.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	made, err := review.Run(t.Context(), g.ForReview(), session.Record(), review.Even(game.Budget{Level: game.Max, Nodes: 1000}), nil)
	if err != nil {
		t.Fatal(err)
	}
	d.Store.KeepReview(review.Key(session.Record()), made.Encode())
	d.Store.Flush()
	s := New(d.Director, g, session)
	d.Open(s)
	d.Until("the review", func() bool { return s.review.Finished })
	d.Settle()
	return d, s
}

func clickSphere(d *screentest.Driver, s *Screen, name string) {
	place, _ := lattice.ParseCell(name)
	cell, _ := s.record.Lattice.Index(place)
	stage := d.UI.Scene.Stages[1] // the graph comes first
	at, _ := stage.Camera.Project(stage.Spheres[cell].Centre)
	d.ClickAt(at)
	d.Until("the value of the move", func() bool { return s.trial.result != nil })
	d.Settle()
}

func TestItOpensOnTheMoveThatMatteredMost(t *testing.T) {
	d, s := opened(t, openRow())
	if s.at() != 5 || !d.Shows("Sky: Blunder") || !d.Shows("Better was") || s.marks.suggested != "3,0,0" || s.marks.played != "0,4,0" {
		t.Errorf("at move %d with marks %+v and lines %v", s.at()+1, s.marks, d.Texts())
	}
}

func TestKeysAndTheGraphGoThroughTheGame(t *testing.T) {
	d, s := opened(t, openRow())
	for _, step := range []struct {
		key  widget.Key
		want int
	}{{widget.Home, 0}, {widget.Right, 1}, {widget.End, 7}, {widget.Up, 5}, {widget.Left, 4}, {widget.Down, 5}} {
		if d.Press(step.key); s.at() != step.want {
			t.Fatalf("%v leads to %d, want %d", step.key, s.at(), step.want)
		}
	}
	first, _ := d.Find("first")
	if d.ClickAt(first.Rect.Centre().Add(scene.Vec2{0, -50})); s.at() != 0 {
		t.Errorf("the graph's left end leads to %d", s.at())
	}
	d.Press(widget.Space)
	for range 1000 {
		if !s.playing {
			break
		}
		if d.Wait == widget.Forever {
			t.Fatalf("it waits for input at move %d", s.at())
		}
		d.Pass(pace / 4)
	}
	if !s.atEnd() {
		t.Errorf("it played to move %d", s.at())
	}
}

func TestALineIsSteppedThroughAndLeft(t *testing.T) {
	d, s := opened(t, openRow())
	d.Press('F')
	d.Press(widget.Right)
	if !s.line.open() || !s.line.states[s.line.step()].Over() {
		t.Fatalf("the blunder's line is %+v", s.line)
	}
	if d.Press(widget.Escape); s.line.open() || s.at() != 5 || d.Top() != s {
		t.Error("Escape does not lead back to the game")
	}
}

func TestATriedMoveGetsItsValueAndChangesNothing(t *testing.T) {
	d, s := opened(t, openRow())
	clickSphere(d, s, "4,2,0")
	if !d.Shows("Your try: Blunder") || !d.Shows("Loses") || !slices.Equal(s.record.Moves, openRow().Moves) {
		t.Errorf("lines %v", d.Texts())
	}
	d.Audit()
	d.Store.Flush()
	if _, err := fs.Stat(d.Files, "saves"); err == nil || len(d.Store.History()) > 0 {
		t.Error("the review has stored a game")
	}
}

func TestTryAgainHidesTheAnswerAndAcceptsOnlyAGoodMove(t *testing.T) {
	d, s := opened(t, openRow())
	d.Click("again")
	for s.at() != 5 {
		d.Click("reveal")
		d.Click("onward")
	}
	if s.marks.suggested != "" || d.Shows("Better was") {
		t.Error("the answer is on show")
	}
	if clickSphere(d, s, "4,2,0"); s.retry.found || !d.Shows("Not that one") {
		t.Error("another losing move is accepted")
	}
	d.Audit()
	if clickSphere(d, s, "3,0,0"); !s.retry.found {
		t.Error("the block is refused")
	}
	d.Audit()
	if d.Press(widget.Enter); s.retry.active() || len(d.Notices()) != 1 {
		t.Errorf("the practice goes on: %+v", s.retry)
	}
}

func TestPlayingOnMakesAnAidedGameOfItsOwn(t *testing.T) {
	d, _ := opened(t, openRow())
	d.Press('B')
	d.Click("branch")
	record := d.Top().(*play.Screen).Session().Record()
	if !slices.Equal(record.Moves, append(openRow().Moves[:5], "3,0,0")) || !record.UsedHint {
		t.Errorf("got %s", record.JSON())
	}
}

func TestAMissedWinIsKeptAsAPuzzle(t *testing.T) {
	record := openRow()
	record.Moves[6] = "4,2,0"
	d, s := opened(t, record)
	d.Press(widget.End, widget.Left)
	d.Click("keep")
	d.Until("the puzzle", func() bool { return !s.keeping.Running() })
	packs := d.Packs()
	kept := packs[len(packs)-1]
	if _, err := kept.Challenges[0].Solved(s.Game.Rules); !kept.Own || err != nil {
		t.Errorf("the last pack is %q, with %v", kept.Name, err)
	}
}

func TestADamagedReviewIsMadeAgainAndLeavingStopsThat(t *testing.T) {
	d := screentest.New(t)
	session, g, _ := catalog.Open(openRow())
	d.Store.KeepReview(review.Key(session.Record()), []byte(`{"Finished": true, "Moves": [{}]}`))
	d.Store.Flush()
	s := New(d.Director, g, session)
	d.Open(s)
	d.Until("the first graph", func() bool { return s.review.Swept })
	if d.Pop(); len(s.review.Moves) != 7 || s.task.Running() {
		t.Errorf("%d moves, running %v", len(s.review.Moves), s.task.Running())
	}
}

func TestEveryGamesReviewFits(t *testing.T) {
	for _, g := range catalog.All() {
		t.Run(g.Name, func(t *testing.T) {
			session, _, _ := catalog.Open(g.Defaults())
			d, _ := opened(t, session.Record())
			d.Press(widget.Space, widget.Right, widget.Up, 'O', 'B', 'M')
			for i := range 12 {
				moves := session.State().Moves()
				_, _ = session.Play(moves[7*i%len(moves)])
			}
			d, _ = opened(t, session.Record())
			d.Audit()
			d.Press(widget.End)
			d.Audit()
			d.Press(widget.F1)
			d.Audit()
		})
	}
}

func TestItOpensOnThePlayersOwnMistakeBeforeTheComputers(t *testing.T) {
	record := openRow()
	record.Moves = append(record.Moves[:6], "4,2,0", "3,0,0")
	for computer := range 2 {
		record.Players = []game.Player{{Name: "One", Colour: 1}, {Name: "Two", Colour: 2}}
		record.Players[computer].Computer = game.Easy
		if _, s := opened(t, record); s.position().Turn() == computer {
			t.Errorf("it opens on move %d, the computer's, of %v", s.at()+1, s.moments)
		}
	}
}

func TestTheScoreIsThatOfThePositionOnShow(t *testing.T) {
	d, _ := opened(t, openRow())
	for _, step := range []struct {
		key  widget.Key
		want string
	}{{'F', "0–0"}, {widget.Right, "3–0"}, {widget.Escape, "0–0"}, {widget.End, "3–0"}} {
		if d.Press(step.key); !d.Shows(step.want) {
			t.Errorf("after %v, %s is not among %v", step.key, step.want, d.Texts())
		}
	}
}

func TestPracticeKeepsTheKeyboardAfterTheListOfKeys(t *testing.T) {
	d, s := opened(t, openRow())
	d.Press('M', widget.F1, widget.Escape, widget.Up, widget.Enter)
	if !s.retry.active() || s.trial.move == "" {
		t.Errorf("the keys went to %v", d.UI.Focused())
	}
}

func TestALevelIsReviewedAgainstItsGoal(t *testing.T) {
	level := challenge.Builtin().Of("2048")[0].Challenges[0]
	record := level.Record
	record.Moves = level.Solution
	d, s := opened(t, record)
	d.Press(widget.Home, widget.Right)
	want := fmt.Sprintf("%s · %d moves left", s.Game.Goal(*record.Challenge), record.Challenge.Within-1)
	if !d.Shows(want) || !d.Shows("Chance to win") || d.Shows("Chance to survive") {
		t.Errorf("%q and a chance to win are not among %v", want, d.Texts())
	}
	d.Audit()
}

func TestALostLevelSpeaksOfItsGoalAndLabelsItsCells(t *testing.T) {
	pack, i, _ := challenge.Builtin().Find("match3-179")
	record := pack.Challenges[i].Record
	record.Moves = pack.Challenges[i].Solution[:3]
	d, _ := opened(t, record)
	d.Press(widget.Home)
	said := strings.Join(d.Texts(), "|")
	if !strings.Contains(strings.ToLower(said), "moss") || strings.Contains(said, "Worth") || !d.Shows("How much of the goal is reached") || !strings.Contains(said, "|b|") {
		t.Errorf("it says %s", said)
	}
	d.AuditLanguages()
}

func TestALineThatDoesNotClearClaimsNoScore(t *testing.T) {
	pack, i, _ := challenge.Builtin().Find("drain-5")
	_, s := opened(t, pack.Challenges[i].Record)
	if got := s.valueText(screentest.New(t).UI, game.Evaluation{}); got != "Leaves bricks" {
		t.Errorf("it says %q", got)
	}
}

func TestATypedMoveIsJudgedInTheLog(t *testing.T) {
	d, _ := opened(t, openRow())
	d.Described = true
	d.TypeLine("4,2,0")
	d.Until("the verdict", func() bool { return d.Heard("Your try: Blunder: 4,2,0, Loses") })
	d.Audit()
}
