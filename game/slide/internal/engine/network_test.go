package engine

import (
	"bytes"
	"testing"

	"tetrad/game/internal/chance"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/layout"
)

func classic(t *testing.T) *layout.Layout {
	s, _ := start(t, slide.Defaults())
	return layout.New(s.Board(), false)
}

// movesLived plays some games from a position, one move ahead, and adds up their lengths.
func movesLived(e *Engine, from layout.Ranks) (moves int) {
	source := chance.Deal(99)
	for range 20 {
		for ranks := from; e.Step(&ranks, 1, &source); {
			moves++
		}
	}
	return moves
}

func TestTheNetworksOutplayTheWeightsInEveryStage(t *testing.T) {
	for _, from := range []layout.Ranks{{1}, {12, 1}, {13, 1}, {13, 12, 1}, {14, 1}} {
		strong, plain := movesLived(Strongest(classic(t)), from), movesLived(New(classic(t), Tuned), from)
		if strong < 2*plain {
			t.Errorf("from %v the networks last %d moves, and the weights %d", from[:3], strong, plain)
		}
	}
}

func TestTrainingLearnsKeepsSymmetryAndIsStored(t *testing.T) {
	e := Strongest(classic(t))
	e.networks = NewNetworks()
	for stage, from := range [Stages]layout.Ranks{{1}, {12, 1}} {
		before := movesLived(e, from)
		e.networks.Train(stage, 300_000)
		if after := movesLived(e, from); after < 2*before {
			t.Errorf("games of stage %d last %d moves after training, and %d before", stage, after, before)
		}
	}
	var file bytes.Buffer
	if err := e.networks.Write(&file); err != nil {
		t.Fatal(err)
	}
	stored, err := readNetworks(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	source := chance.Deal(1)
	for i := range 400 {
		stage := i % Stages
		n, p := &e.networks[stage], slideTables().opening(stage, &source)
		if want := n.value(p); n.value(p.transposed()) != want || n.value(p.flipped()) != want {
			t.Fatalf("%016x and its mirror images differ in value", p)
		}
		if off := stored[stage].value(p) - n.value(p); max(off, -off) > certain/100 {
			t.Fatalf("storing changes the value of %016x by %d", p, off)
		}
	}
}

// This is what "make tune-2048" reports, on other games and more coarsely.
func TestChancesOfSurvivalComeTrue(t *testing.T) {
	strong, plain, source := Strongest(classic(t)), New(classic(t), Tuned), chance.Deal(7)
	var halves [2]struct{ n, rated, survived float64 }
	for range 30 {
		var chances []float64
		for ranks := (layout.Ranks{1}); ; {
			choices := strong.Choices(&ranks)
			if len(choices) == 0 {
				break
			}
			strong.WeighTo(choices, 2)
			mine := plain.Choices(&ranks)[0]
			for _, c := range choices {
				if c.After == mine.After {
					chances = append(chances, strong.Survival(&ranks, c))
				}
			}
			plain.Step(&ranks, SurvivalDepth, &source)
		}
		for i, chance := range chances {
			half := &halves[int(min(chance+0.3, 1))]
			if half.n, half.rated = half.n+1, half.rated+chance; len(chances)-i > SurvivalMoves {
				half.survived++
			}
		}
	}
	for _, half := range halves {
		if off := (half.rated - half.survived) / half.n; !(max(off, -off) < 0.1) {
			t.Errorf("of %.0f moves rated %.2f on average, %.2f survived", half.n, half.rated/half.n, half.survived/half.n)
		}
	}
}
