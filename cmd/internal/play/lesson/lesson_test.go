package lesson_test

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/lesson"
	"tetrad/cmd/internal/play/table"
	"tetrad/game"
)

// turn is one legal move in a step of a lesson, with the answer that it gets.
type turn struct {
	lesson.Facts
	before, after game.State
	steps         []game.Step
	answer        challengefile.Answer
	// place is the answer's in its step.
	place int
}

// eachLesson runs a subtest for every lesson.
func eachLesson(t *testing.T, test func(*testing.T, games.Game, challengefile.Challenge)) {
	t.Helper()
	for _, g := range games.All() {
		for _, l := range challenge.Lessons().Of(g.Name)[0].Challenges {
			t.Run(l.ID(), func(t *testing.T) { test(t, g, l) })
		}
	}
}

// eachStep gives every legal move of each step, in each position that right moves can lead to.
func eachStep(t *testing.T, g games.Game, l challengefile.Challenge, visit func(at int, turns []turn)) {
	t.Helper()
	var positions []game.State
	for at, step := range l.Steps {
		if step.Setup != nil {
			session, err := game.Open(g.Rules, *step.Setup)
			if err != nil {
				t.Fatalf("step %d: %v", at+1, err)
			}
			positions = []game.State{session.State()}
		}
		var reached []game.State
		for _, state := range positions {
			turns := turnsOf(t, g, state, step)
			visit(at, turns)
			for _, turn := range turns {
				if turn.answer.Right {
					reached = append(reached, turn.replied(t))
				}
			}
		}
		positions = reached
	}
}

func turnsOf(t *testing.T, g games.Game, state game.State, step challengefile.Step) (turns []turn) {
	t.Helper()
	for _, move := range state.Moves() {
		facts, err := lesson.Examine(state, move, g.Coach)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(turns, func(earlier turn) bool { return earlier.Move == facts.Move }) {
			after, steps, _ := state.Play(move)
			place := facts.AnswerIn(step)
			turns = append(turns, turn{facts, state, after, steps, step.Answers[place], place})
		}
	}
	return turns
}

func (u turn) reply() game.Move {
	if u.answer.Reply != "" {
		return u.answer.Reply
	}
	return u.Reply
}

// replied returns the position after the move and any reply to it.
func (u turn) replied(t *testing.T) game.State {
	t.Helper()
	if u.reply() == "" {
		return u.after
	}
	next, _, err := u.after.Play(u.reply())
	if err != nil {
		t.Fatalf("the reply to %s: %v", u.Move, err)
	}
	return next
}

func TestEveryMoveHasAnAnswerAndEveryAnswerAMove(t *testing.T) {
	eachLesson(t, func(t *testing.T, g games.Game, l challengefile.Challenge) {
		given := make([][]turn, len(l.Steps))
		eachStep(t, g, l, func(at int, turns []turn) {
			given[at] = append(given[at], turns...)
			if !slices.ContainsFunc(turns, func(u turn) bool { return u.answer.Right }) {
				t.Errorf("step %d has no right move", at+1)
			}
		})
		for at, step := range l.Steps {
			checkTurns(t, at, given[at])
			playsOn := at+1 < len(l.Steps) && l.Steps[at+1].Setup == nil
			for place, answer := range step.Answers {
				checkAnswer(t, answer, slices.DeleteFunc(slices.Clone(given[at]), func(u turn) bool { return u.place != place }))
				if answer.Say == "" && (!answer.Right || !playsOn) {
					t.Errorf("step %d: answer %d says nothing", at+1, place+1)
				}
			}
		}
	})
}

func checkTurns(t *testing.T, at int, turns []turn) {
	t.Helper()
	for _, u := range turns {
		if !u.Fit(u.answer) {
			t.Errorf("step %d has no answer to %+v", at+1, u.Facts)
		}
		if slices.ContainsFunc(u.steps, func(s game.Step) bool { return s.Kind == game.Shuffled }) {
			t.Errorf("step %d: a reshuffle hides what %s did", at+1, u.Move)
		}
	}
}

func checkAnswer(t *testing.T, answer challengefile.Answer, turns []turn) {
	t.Helper()
	if len(turns) == 0 {
		t.Errorf("no move is answered with %q", answer.Say)
	}
	for _, pattern := range answer.Moves {
		if !slices.ContainsFunc(turns, func(u turn) bool { ok, _ := path.Match(pattern, string(u.Move)); return ok }) {
			t.Errorf("no move is %q", pattern)
		}
	}
}

var pointsSaid = regexp.MustCompile(`(\d+) points?\b`)

func TestThePointsThatAreNamedAreEarned(t *testing.T) {
	eachLesson(t, func(t *testing.T, g games.Game, l challengefile.Challenge) {
		eachStep(t, g, l, func(_ int, turns []turn) {
			for _, u := range turns {
				earned := game.Points(u.steps)
				if u.Allows > 0 { // the words are about the opponent's points
					earned = u.replied(t).Scores()[u.after.Turn()] - u.after.Scores()[u.after.Turn()]
				}
				if said := pointsSaid.FindStringSubmatch(u.answer.Say); said != nil && said[1] != strconv.Itoa(earned) {
					t.Errorf("%s leads to %d points, but is answered with %q", u.Move, earned, u.answer.Say)
				}
			}
		})
	})
}

// play makes a move and waits for its answer.
func play(t *testing.T, run *lesson.Run, move game.Move) {
	t.Helper()
	if err := run.Play(move); err != nil {
		t.Fatalf("%s: %v", move, err)
	}
	for second := int64(1); run.Phase() == lesson.Replying; second++ {
		if _, err := run.Update(table.Moment{Now: time.Unix(second, 0)}); err != nil || second > 10 {
			t.Fatalf("%s gets no answer: %v", move, err)
		}
	}
}

func carryOn(t *testing.T, run *lesson.Run) {
	t.Helper()
	if err := run.Continue(); err != nil {
		t.Fatal(err)
	}
}

func TestEveryLessonIsPlayedThroughByWayOfEveryMistake(t *testing.T) {
	eachLesson(t, func(t *testing.T, g games.Game, l challengefile.Challenge) {
		run, err := lesson.Start(g.Kind, g.Coach, l.Steps)
		if err != nil {
			t.Fatal(err)
		}
		for at, step := range l.Steps {
			if run.Step() != at || run.Says() != step.Say || !run.Table().Playable() {
				t.Fatalf("in place of step %d comes %q", at+1, run.Says())
			}
			makeEveryMistake(t, g, run, step)
			run.AskHint()
			hint, _ := run.Pointers()
			play(t, run, hint)
			carryOn(t, run)
		}
		if !run.Finished() {
			t.Errorf("the hints lead to %q", run.Says())
		}
	})
}

func makeEveryMistake(t *testing.T, g games.Game, run *lesson.Run, step challengefile.Step) {
	t.Helper()
	session := run.Table().Session()
	asked, turns, made := session.Played(), turnsOf(t, g, session.State(), step), 0
	for place, answer := range step.Answers {
		i := slices.IndexFunc(turns, func(u turn) bool { return u.place == place })
		if answer.Right || i < 0 {
			continue
		}
		play(t, run, turns[i].Move)
		if run.Phase() != lesson.Wrong || run.Says() != answer.Say || (session.Played() == asked+2) != (turns[i].reply() != "") {
			t.Fatalf("%s leads to %q after %v", turns[i].Move, run.Says(), run.Table().Moves())
		}
		carryOn(t, run)
		made++
		if hint, _ := run.Pointers(); session.Played() != asked || (hint != "") != (made > 1) {
			t.Fatalf("after %d mistakes the moves are %v and the hint is %q", made, run.Table().Moves(), hint)
		}
	}
}
