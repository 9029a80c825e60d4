package align_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

// walkAllowed finds the cells that may be taken by walking from the last one in every direction.
func walkAllowed(s *align.State) []int {
	l := s.Lattice()
	var cells, free []int
	for cell := range l.Len() {
		if s.Owner(cell) == 0 {
			free = append(free, cell)
		}
	}
	last, taken := s.Last()
	for _, step := range l.Directions() {
		var others []int
		for _, way := range []lattice.Cell{step, lattice.Cell{}.Sub(step)} {
			for cell, ok := l.Index(l.Cell(last).Add(way)); ok; cell, ok = l.Index(l.Cell(cell).Add(way)) {
				others = append(others, cell)
			}
		}
		if taken && len(others)+1 >= l.Align() {
			cells = append(cells, others...)
		}
	}
	if inLine := slices.DeleteFunc(slices.Clone(free), func(cell int) bool { return !slices.Contains(cells, cell) }); len(inLine) > 0 {
		return inLine
	}
	return free
}

func TestTheFollowRuleEqualsAWalkAlongTheLines(t *testing.T) {
	aligntest.Check(t, func(t *rapid.T) {
		start, random := aligntest.AnyMatch(t)
		s := aligntest.Open(t, game.Record{Lattice: start.Lattice(), Target: start.Target(), Rule: align.FollowRule})
		for !s.Over() {
			want := walkAllowed(s)
			if got := s.Allowed(); !slices.Equal(got, want) || len(s.Moves()) != len(want) {
				t.Fatalf("allowed %v with %d moves, want %v", got, len(s.Moves()), want)
			}
			tried := random.IntN(s.Lattice().Len())
			_, _, err := s.Play(game.Move(s.Lattice().Cell(tried).String()))
			if legal := slices.Contains(want, tried); s.Allows(tried) != legal || (err == nil) != legal {
				t.Fatalf("cell %d: Allows is %v and Play gave %v, with %v allowed", tried, s.Allows(tried), err, want)
			}
			cell := aligntest.Clumped(s, random)
			answers := s.AnswersTo(cell)
			s = aligntest.Play(t, s, cell)
			checkAgainstRecount(t, s)
			checkAnswers(t, s, answers)
		}
	})
}

// checkAnswers plays every answer to the move that led to a position.
func checkAnswers(t *rapid.T, s *align.State, got align.Answers) {
	var want align.Answers
	if !s.Over() {
		want.Cells = walkAllowed(s)
	}
	for _, cell := range want.Cells {
		next := aligntest.Play(t, s, cell)
		if points := next.Score(s.Turn()) - s.Score(s.Turn()); points > 0 {
			want.Scoring, want.Points = append(want.Scoring, cell), max(want.Points, points)
		}
		want.Wins = want.Wins || next.Outcome().Ending == game.TargetReached
	}
	if !slices.Equal(got.Cells, want.Cells) || !slices.Equal(got.Scoring, want.Scoring) || got.Points != want.Points || got.Wins != want.Wins {
		t.Fatalf("the answers are %+v, want %+v", got, want)
	}
}

func TestLegalMovesUnderTheFollowRule(t *testing.T) {
	for moves, want := range map[string]int{"": 125, "0,0,0": 28 + 1, "2,2,2": 52 + 1, "0,0,0 swap": 28} {
		s := aligntest.Open(t, game.Record{Rule: "Follow", Opening: align.SwapOpening, Moves: aligntest.Moves(moves)})
		if got := len(s.Moves()); got != want {
			t.Errorf("after %q there are %d moves, want %d", moves, got, want)
		}
	}
	_, err := game.Open(align.Start, game.Record{Rule: align.FollowRule, Moves: aligntest.Moves("0,0,0 1,2,0")})
	if err == nil || !strings.Contains(err.Error(), "1,2,0 is on no line through 0,0,0") {
		t.Errorf("a move off the lines gave %v", err)
	}
}

func TestOnlyTheFollowRuleNeedsFormat3(t *testing.T) {
	for rule, want := range map[string]string{"": `"format": 1`, "free": `"format": 1`, "follow": `"format": 3`} {
		_, record, err := align.Start(game.Record{Game: "align", Rule: rule})
		if text := string(record.JSON()); err != nil || !strings.Contains(text, want) || strings.Contains(text, `"rule"`) != (rule == "follow") {
			t.Errorf("the rule %q gave %v and\n%s", rule, err, text)
		}
	}
}
