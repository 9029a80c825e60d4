package engine

import (
	"cmp"
	"slices"

	"tetrad/game/internal/effort"
	"tetrad/game/slide/internal/layout"
)

const (
	// parallelDepth is the first depth with enough work to be worth waking other cores.
	parallelDepth = 4
	// nodesPerCheck is some tens of microseconds of work.
	nodesPerCheck = 1024
	// Past these shares of the budget, a deeper pass would seldom finish for all moves, or for the best two.
	lastFullStart, lastStart = 0.25, 0.5
	// A move that trails the best by this share of a loss, at pruningDepth or deeper, is searched no further.
	hopelessShare = 0.02
	pruningDepth  = 3
	// obviousDepth is enough for a move that has no rival left.
	obviousDepth = 5
)

// tree is one worker's expectimax.
type tree interface {
	// value returns the worth of a position with the player to make depth more
	// moves, or false if the budget ran out first.
	value(ranks *layout.Ranks, depth int) (worth float32, ok bool)
	// afterMove returns the worth of a position whose new tiles are still to appear.
	afterMove(after *layout.Ranks, depth int) float32
	// lossCost is how much less a lost position is worth than a safe one.
	lossCost() float32
}

// Choice is a legal move.
type Choice struct {
	Way layout.Way
	// After is the position before the new tiles appear.
	After    layout.Ranks
	Worth    float32
	outcomes []outcome
}

// Choices returns the legal moves, best first by the worth of the position that each leaves.
func (e *Engine) Choices(ranks *layout.Ranks) []Choice {
	choices, t := make([]Choice, 0, len(e.Ways)), e.newTree(ranks, counter{})
	for _, way := range e.Ways {
		if after := slid(ranks, way); after != *ranks {
			choices = append(choices, Choice{way, after, t.afterMove(&after, 0), e.outcomes(nil, &after, rootSamples)})
		}
	}
	sortChoices(choices)
	return choices
}

func sortChoices(choices []Choice) {
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Worth, a.Worth) })
}

// WeighAll looks one move further at a time, up to a limit, and sorts the choices by the last full pass.
func (e *Engine) WeighAll(choices []Choice, meter *effort.Meter, limit int) {
	trees := e.newTrees(&choices[0].After, meter)
	for depth := 2; depth <= limit && meter.Used() < lastFullStart; depth++ {
		worths := weigh(choices, trees, depth)
		if len(worths) < len(choices) {
			return
		}
		setWorths(choices, worths)
	}
}

// FindBest puts the best choice first. Unlike WeighAll it leaves hopeless moves
// aside, and so spends its time where moves are close or the best is in danger.
func (e *Engine) FindBest(choices []Choice, meter *effort.Meter, limit int) {
	trees := e.newTrees(&choices[0].After, meter)
	for depth := 2; len(choices) > 1 && depth <= limit && meter.Used() < lastStart; depth++ {
		rivals := choices
		// A move that was left aside keeps its worth, and comes back if a deeper look lowers the best.
		for depth > pruningDepth && rivals[len(rivals)-1].Worth < choices[0].Worth-hopelessShare*trees[0].lossCost() {
			rivals = rivals[:len(rivals)-1]
		}
		if len(rivals) == 1 && depth > obviousDepth {
			return
		}
		worths := weigh(rivals, trees, depth)
		setWorths(rivals[:len(worths)], worths)
		if len(worths) < len(rivals) || depth == limit || meter.Used() >= lastStart {
			return
		}
		sortChoices(choices)
	}
}

func setWorths(choices []Choice, worths []float32) {
	for i, worth := range worths {
		choices[i].Worth = worth
	}
	sortChoices(choices)
}

func (e *Engine) newTrees(ranks *layout.Ranks, meter *effort.Meter) []tree {
	trees := make([]tree, meter.Workers())
	for i := range trees {
		trees[i] = e.newTree(ranks, counter{meter: meter})
	}
	return trees
}

// weigh returns the worths of the choices at a depth: of the first few only, if the budget runs out.
func weigh(choices []Choice, trees []tree, depth int) []float32 {
	type job struct {
		choice  int
		outcome *outcome
		worth   float32
		done    bool
	}
	var jobs []job
	for i := range choices {
		for j := range choices[i].outcomes {
			jobs = append(jobs, job{choice: i, outcome: &choices[i].outcomes[j]})
		}
	}
	if depth < parallelDepth {
		trees = trees[:1]
	}
	effort.Parallel(trees, len(jobs), func(t tree, i int) bool {
		j := &jobs[i]
		j.worth, j.done = t.value(&j.outcome.ranks, j.outcome.depth(depth-1))
		return j.done
	})
	worths := make([]float32, len(choices))
	for _, j := range jobs {
		if !j.done {
			return worths[:j.choice]
		}
		worths[j.choice] += j.outcome.odds * j.worth
	}
	return worths
}

// counter counts a worker's nodes, and checks the meter only now and then. With no meter it never stops.
type counter struct {
	meter      *effort.Meter
	unreported int64
	stopped    bool
}

func (c *counter) count(nodes int) {
	if c.unreported += int64(nodes); c.unreported >= nodesPerCheck && c.meter != nil {
		c.stopped, c.unreported = !c.meter.Spend(c.unreported), 0
	}
}
