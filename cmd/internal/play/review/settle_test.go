package review

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
)

// found is a searched move. A best value above the played one belongs to another move.
func found(played, best float64) Move {
	m := Move{Judged: true}
	m.Played = game.Evaluation{Move: "played", Value: played, Line: []game.Move{"played"}}
	if m.Best = m.Played; best > played {
		m.Best = game.Evaluation{Move: "better", Value: best, Line: []game.Move{"better"}}
	}
	return m
}

func proved(m Move) Move {
	m.Played.Proved, m.Best.Proved = true, true
	return m
}

func verdicts(moves []Move) (all []Verdict) {
	for _, m := range moves {
		all = append(all, m.Verdict)
	}
	return all
}

func TestALaterProofFindsTheMoveThatLost(t *testing.T) {
	// The first move looked harmless. Its maker is then lost whatever they do.
	moves := []Move{found(0.5, 0.52), proved(found(1, 1)), proved(found(0, 0)), proved(found(1, 1))}
	settle(WinChance, moves, 10)
	if want := []Verdict{Blunder, Best, Best, Best}; !slices.Equal(verdicts(moves), want) {
		t.Errorf("verdicts %v, want %v", verdicts(moves), want)
	}
	if first := moves[0].Played; first.Value != 0 || !first.Proved || len(first.Line) != 2 {
		t.Errorf("the first move is %+v", first)
	}
}

func TestAForcedMoveIsNoBlunderAndProvesNothingOfOtherMoves(t *testing.T) {
	moves := []Move{found(0.5, 0.5), found(0.5, 0.5), proved(found(1, 1))}
	settle(WinChance, moves, 10)
	if moves[1].Verdict != Best || moves[1].Played.Value != 0 {
		t.Errorf("the forced move is %+v", moves[1])
	}
	if first := moves[0].Played; first.Proved || first.Value != 1-doubt {
		t.Errorf("the move before it is %+v", first)
	}
}

func TestAMoveInALostGameIsNotBlamed(t *testing.T) {
	moves := []Move{found(0.02, 0.05), proved(found(1, 1))}
	if settle(WinChance, moves, 10); moves[0].Verdict > Good {
		t.Errorf("it is called %v", moves[0].Verdict)
	}
}

func TestAScoreThatWasReachedWasWithinReachBefore(t *testing.T) {
	moves := []Move{found(500, 900), found(600, 600), proved(found(1200, 1200))}
	settle(FinalScore, moves, 10)
	for i, m := range moves {
		if m.Played.Value != 1200 || m.Verdict != Best {
			t.Errorf("move %d is %+v", i+1, m)
		}
	}
}

func TestLeavingAKnownLineIsBlamedWhereItIsLeft(t *testing.T) {
	moves := []Move{found(4000, 4000), found(1000, 1100)}
	moves[0].Played.Line = []game.Move{"played", "onward"}
	settle(FinalScore, moves, 10)
	if moves[0].Verdict != Best || moves[1].Verdict != Blunder || moves[1].Best.Move != "onward" {
		t.Errorf("got %+v", moves)
	}
}

func TestChanceNeverCorrectsAMove(t *testing.T) {
	for _, measure := range []Measure{ExpectedPoints, Survival} {
		moves := []Move{found(0.9, 0.9), proved(found(0, 0))}
		if settle(measure, moves, 10); moves[0].Played.Value != 0.9 {
			t.Errorf("measure %d: the value is now %v", measure, moves[0].Played.Value)
		}
	}
}

func TestSettledValuesAreInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		measure := rapid.SampledFrom([]Measure{WinChance, FinalScore}).Draw(t, "measure")
		moves := make([]Move, rapid.IntRange(0, 12).Draw(t, "moves"))
		for i := range moves {
			value := rapid.Float64Range(0.01, 0.99)
			played := value.Draw(t, "played")
			switch rapid.IntRange(0, 5).Draw(t, "kind") {
			case 0:
			case 1:
				moves[i] = proved(found(float64(i%2), float64(i%2)))
			default:
				moves[i] = found(played, value.Draw(t, "best"))
			}
			moves[i].Seat = i % 2
		}
		settle(measure, moves, 10)
		reachable := 2.0
		for i, m := range moves {
			certain := m.Played.Value == 0 || m.Played.Value == 1
			if m.Played.Value > m.Best.Value || measure == WinChance && certain && !m.Played.Proved {
				t.Fatalf("move %d is %+v", i+1, m)
			}
			if measure == FinalScore && m.Judged {
				if m.Best.Value > reachable {
					t.Fatalf("the score within reach rises at move %d", i+1)
				}
				reachable = m.Played.Value
			}
		}
	})
}

func TestASweepCanBeCutShortAnywhere(t *testing.T) {
	for _, moves := range []int{0, 1, 40, 65, 20_000} {
		t.Run(fmt.Sprint(moves), func(t *testing.T) {
			order := sweepOrder(moves)
			if all := slices.Compact(slices.Sorted(slices.Values(order))); len(order) != moves || len(all) != moves {
				t.Fatalf("%d places, %d of them different", len(order), len(all))
			}
			early := append([]int{0}, slices.Sorted(slices.Values(order[:min(moves, 300)]))...)
			for i := 1; i < len(early); i++ {
				if gap := early[i] - early[i-1]; gap > max(moves/100, 1) {
					t.Errorf("the first 300 leave a gap of %d moves", gap)
				}
			}
		})
	}
}

func TestADecidedMatchIsJudgedByItsMarginAndLeftOutOfAccuracy(t *testing.T) {
	lost := func(played, best float64) Move {
		m := found(0.02, 0.03)
		m.Best.Value, m.Played.Margin, m.Best.Margin = 0.01, played, best
		m.order()
		return m
	}
	atOnce := proved(found(0, 0))
	atOnce.Best.Move, atOnce.Played.LosesAtOnce = "holds out", true
	r := Review{Measure: WinChance, Moves: []Move{found(0.5, 0.5), found(0.4, 0.5), lost(-3, -4), lost(-3.5, -3), lost(-5, -3), lost(-6, -3), atOnce}}
	for i := range r.Moves {
		r.Moves[i].Verdict = WinChance.Grade(r.Moves[i].Comparison)
	}
	if want := []Verdict{Best, Inaccuracy, Best, Good, Inaccuracy, Mistake, Mistake}; !slices.Equal(verdicts(r.Moves), want) {
		t.Errorf("verdicts %v, want %v", verdicts(r.Moves), want)
	}
	if accuracy, worst := r.Summary(0).Accuracy, r.Worst(2, nil); accuracy != 0.5 || !slices.Equal(worst, []int{1, 5}) {
		t.Errorf("accuracy %v and the worst moves %v, want those of the open match first", accuracy, worst)
	}
}
