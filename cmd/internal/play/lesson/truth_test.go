package lesson_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/drain"
)

// These tests check what the lessons say against the plain rules, without the coach.

// gains asks the rules what a seat would earn on each sphere that it could take, and keeps those that score.
func gains(state game.State, seat int) (all []int) {
	match := state.(*align.State)
	for cell := range match.Lattice().Len() {
		if gain := match.Gain(cell, seat+1); gain > 0 && (seat != match.Turn() || match.Allows(cell)) {
			all = append(all, gain)
		}
	}
	return all
}

// canFork tries every move of the seat to move.
func canFork(state game.State) bool {
	return slices.ContainsFunc(state.Moves(), func(move game.Move) bool {
		next, _, _ := state.Play(move)
		return len(gains(next, state.Turn())) > 1
	})
}

// skyActs finds words that tell of a reply.
var skyActs = regexp.MustCompile(`Sky (has|steps|shows|blocks|takes|fills|finishes|makes|forks|helps|gets|gladly|is a move)`)

func TestWhatIsSaidOfAlignsMovesIsTrue(t *testing.T) {
	eachLesson(t, func(t *testing.T, g games.Game, l challengefile.Challenge) {
		if g.Coach == nil {
			return
		}
		eachStep(t, g, l, func(at int, turns []turn) {
			for _, u := range turns {
				if fault := untruth(t, u, turns); fault != "" {
					t.Errorf("step %d: %s is answered with %q, but %s", at+1, u.Move, u.answer.Say, fault)
				}
			}
		})
	})
}

func untruth(t *testing.T, u turn, rivals []turn) string {
	t.Helper()
	a, player, opponent, replied := u.answer, u.before.Turn(), u.after.Turn(), u.replied(t)
	conceded := replied.Scores()[opponent] - u.after.Scores()[opponent]
	scores := func(r turn) bool { return r.answer.Right && r.Points > 0 }
	switch {
	case a.Threats != nil && *a.Threats != len(gains(u.after, player)):
		return "its threats differ"
	case conceded != slices.Max(append(gains(u.after, opponent), 0)), a.Allows != nil && *a.Allows != conceded:
		return "the opponent's points differ"
	case a.Allows == nil && conceded > 0:
		return "the opponent scores"
	case a.AllowsFork != nil && *a.AllowsFork && len(gains(replied, opponent)) < 2:
		return "the reply is no fork"
	case a.AllowsFork != nil && !*a.AllowsFork && canFork(u.after):
		return "the opponent can fork"
	case a.PreparesFork != nil && *a.PreparesFork != canFork(replied):
		return "the player's chance of a fork differs"
	case a.Right:
		return ""
	case skyActs.MatchString(a.Say) && u.reply() == "":
		return "the opponent does nothing"
	case u.after.(*align.State).Follows():
		return ""
	case slices.ContainsFunc(rivals, scores) && !slices.ContainsFunc(rivals, func(r turn) bool { return scores(r) && r.Move == u.reply() }):
		return "the opponent leaves the player's points on the board"
	}
	return ""
}

// find returns a lesson and its game.
func find(t *testing.T, id string) (games.Game, challengefile.Challenge) {
	t.Helper()
	p, i, ok := challenge.Lessons().Find(id)
	g, err := games.Find(p.Game)
	if !ok || err != nil {
		t.Fatalf("no lesson %s: %v", id, err)
	}
	return g, p.Challenges[i]
}

func TestInnerSpheresAreInMoreRowsThanOuterOnes(t *testing.T) {
	g, l := find(t, "learn-align-swap")
	eachStep(t, g, l, func(at int, turns []turn) {
		if at != len(l.Steps)-1 {
			return
		}
		windows, lines := map[bool][]int{}, map[game.Move]int{}
		for _, u := range turns {
			match := u.after.(*align.State)
			board, count := match.Lattice(), 0
			cell, _ := match.Last()
			for _, crossing := range board.Crossings(cell) {
				at, length := int(crossing.At), len(board.Lines()[crossing.Line])
				count += min(at, length-board.Align()) - max(at-board.Align()+1, 0) + 1
			}
			windows[u.answer.Right], lines[u.Move] = append(windows[u.answer.Right], count), len(board.Crossings(cell))
		}
		if outer, inner := slices.Max(windows[true]), slices.Min(windows[false]); outer >= inner || lines["2,2,2"] != 13 || lines["2,0,0"] != 4 {
			t.Errorf("an outer sphere is in %d rows and an inner one in %d; the lines are %v", outer, inner, lines)
		}
	})
}

func TestOnlyTheRightMoveLeavesNoWayOut(t *testing.T) {
	g, l := find(t, "learn-align-corner")
	eachStep(t, g, l, func(at int, turns []turn) {
		if at > 0 {
			return
		}
		for _, u := range turns {
			escapes := func(move game.Move) bool {
				next, _, _ := u.after.Play(move)
				return len(gains(next, next.Turn())) == 0
			}
			if answers := u.after.Moves(); u.answer.Right && (len(answers) != 3 || slices.ContainsFunc(answers, escapes)) || !u.answer.Right && !escapes(u.reply()) {
				t.Errorf("%s leaves %v, and is answered with %q and %s", u.Move, answers, u.answer.Say, u.reply())
			}
		}
	})
}

func canClear(state game.State) bool {
	return state.(*drain.State).Remaining() == 0 || slices.ContainsFunc(state.Moves(), func(move game.Move) bool {
		next, _, _ := state.Play(move)
		return canClear(next)
	})
}

func TestOnlyTheRightMovesClearTheBoard(t *testing.T) {
	g, l := find(t, "learn-drain-clear")
	eachStep(t, g, l, func(_ int, turns []turn) {
		for _, u := range turns {
			if canClear(u.after) != u.answer.Right {
				t.Errorf("%s is answered with %q", u.Move, u.answer.Say)
			}
		}
	})
}

func TestOnlyTheRightSwapsMakeOrFireTheSpecialCube(t *testing.T) {
	made := func(power game.Power) func(game.Step) bool {
		return func(s game.Step) bool { return s.Kind == game.Appeared && s.Piece.Power == power }
	}
	fired := func(s game.Step) bool { return s.Kind == game.Fired }
	secondWave := func(s game.Step) bool { return s.Wave == 2 }
	for id, signs := range map[string][]func(game.Step) bool{
		"cascade": {secondWave}, "line": {made(game.Line), fired}, "bomb": {made(game.Bomb)}, "rainbow": {made(game.Rainbow), fired},
	} {
		g, l := find(t, "learn-match3-"+id)
		eachStep(t, g, l, func(at int, turns []turn) {
			for _, u := range turns {
				if slices.ContainsFunc(u.steps, signs[at]) != u.answer.Right {
					t.Errorf("%s, step %d: %s is answered with %q", id, at+1, u.Move, u.answer.Say)
				}
			}
		})
	}
}

func TestTheRightSlidesKeepTheCorner(t *testing.T) {
	g, l := find(t, "learn-2048-corner")
	eachStep(t, g, l, func(_ int, turns []turn) {
		for _, u := range turns {
			rows := u.after.(game.Puzzle).Rows()
			if strings.HasPrefix(rows[len(rows)-1], "128") != u.answer.Right {
				t.Errorf("%s leaves %v, and is answered with %q", u.Move, rows, u.answer.Say)
			}
		}
	})
}
