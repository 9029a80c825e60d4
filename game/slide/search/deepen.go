package search

import (
	"cmp"
	"slices"

	"tetrad/game"
	"tetrad/game/internal/effort"
	"tetrad/game/slide/internal/layout"
)

const (
	// lastStart is the share of the budget past which a deeper pass would seldom finish.
	lastStart = 0.3
	// sharedDepth is the first depth with enough work to be worth waking other cores.
	sharedDepth = 4
	// nodesPerCheck is some tens of microseconds of work.
	nodesPerCheck = 1024
)

// tree is one worker's expectimax.
type tree interface {
	// value returns the worth of a position with the player to make depth more
	// moves, or false if the budget ran out first.
	value(ranks *layout.Ranks, depth int) (worth float32, ok bool)
}

// choice is a legal move of the position to advise on.
type choice struct {
	move     game.Move
	after    layout.Ranks
	outcomes []outcome
	worth    float32
}

// choices returns the legal moves, best first at a glance.
func (r *rules) choices(ranks *layout.Ranks) []choice {
	var choices []choice
	for _, way := range r.Ways {
		if after := r.slide(ranks, way); after != *ranks {
			outcomes := r.outcomes(nil, &after, rootSamples)
			choices = append(choices, choice{move: way.Move, after: after, outcomes: outcomes, worth: r.worth(&after)})
		}
	}
	sortChoices(choices)
	return choices
}

func sortChoices(choices []choice) {
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(b.worth, a.worth) })
}

// deepen looks one move further at a time, and leaves the choices in the order of the last full pass.
func deepen(choices []choice, trees []tree, meter *effort.Meter, limit int) {
	for depth := 2; depth <= limit && meter.Used() < lastStart; depth++ {
		workers := trees
		if depth < sharedDepth {
			workers = trees[:1]
		}
		if !weigh(choices, workers, depth) {
			break
		}
		sortChoices(choices)
	}
}

// weigh finds the worth of every choice at a depth, or changes nothing if the budget runs out.
func weigh(choices []choice, trees []tree, depth int) bool {
	type job struct {
		choice  *choice
		outcome *outcome
		worth   float32
	}
	var jobs []job
	for i := range choices {
		for j := range choices[i].outcomes {
			jobs = append(jobs, job{choice: &choices[i], outcome: &choices[i].outcomes[j]})
		}
	}
	finished := effort.Parallel(trees, len(jobs), func(t tree, i int) (ok bool) {
		o := jobs[i].outcome
		jobs[i].worth, ok = t.value(&o.ranks, o.depth(depth-1))
		return ok
	})
	if !finished {
		return false
	}
	for i := range choices {
		choices[i].worth = 0
	}
	for _, j := range jobs {
		j.choice.worth += j.outcome.odds * j.worth
	}
	return true
}

// counter counts a worker's nodes, and looks at the meter only now and then.
type counter struct {
	meter   *effort.Meter
	unpaid  int64
	stopped bool
}

func (c *counter) count(nodes int) {
	if c.unpaid += int64(nodes); c.unpaid >= nodesPerCheck {
		c.stopped, c.unpaid = !c.meter.Spend(c.unpaid), 0
	}
}
