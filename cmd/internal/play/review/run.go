package review

import (
	"context"
	"math"
	"time"

	"tetrad/game"
)

const (
	publishEvery = 100 * time.Millisecond
	// suspects is how many of the worst and most surprising moves are searched again, in each of so many rounds.
	suspects, rounds = 6, 2
)

// Plan says how hard a review searches. It sweeps the whole game, coarse
// first, and then looks again at the moves that it is about to blame.
type Plan struct {
	Sweeps  []Sweep
	Recheck game.Budget
}

// Sweep is one pass over a game.
type Sweep struct {
	Each game.Budget
	// Limit, if positive, ends the sweep early. The moves that it judged are then spread over the game.
	Limit time.Duration
}

// Usual returns the plan for a game of so many moves: a whole graph in a few seconds, and the end within half a minute.
func Usual(moves int) Plan {
	share := func(total, most time.Duration) game.Budget {
		return game.Budget{Level: game.Max, Time: min(max(total/time.Duration(max(moves, 1)), time.Millisecond), most)}
	}
	return Plan{
		Sweeps: []Sweep{
			{Each: share(1200*time.Millisecond, 25*time.Millisecond), Limit: 4 * time.Second},
			{Each: share(6*time.Second, 150*time.Millisecond), Limit: 10 * time.Second},
		},
		Recheck: game.Budget{Level: game.Max, Time: 300 * time.Millisecond},
	}
}

// Even returns the plan that gives every move the same budget, however long that takes.
func Even(each game.Budget) Plan { return Plan{Sweeps: []Sweep{{Each: each}}, Recheck: each} }

// Run reviews the moves in effect of a record. It calls publish, unless that is nil, with the review so far.
// If the context is cancelled it returns at once, with the context's error.
func Run(ctx context.Context, g Game, record game.Record, plan Plan, publish func(Review)) (Review, error) {
	a, err := newAnalyst(g, record)
	if err != nil {
		return Review{}, err
	}
	r := runner{analyst: a, publish: publish, stages: len(plan.Sweeps) + 1, rechecked: map[int]bool{}}
	r.report(0)
	for _, sweep := range plan.Sweeps {
		if err := r.sweep(ctx, sweep); err != nil {
			return Review{}, err
		}
		r.stage++
		r.published = time.Time{}
	}
	for round := range rounds {
		if err := r.recheck(ctx, plan.Recheck, round); err != nil {
			return Review{}, err
		}
	}
	review := a.review()
	review.Progress, review.Swept, review.Finished = 1, true, true
	return review, nil
}

// runner takes an analyst through the stages of a plan.
type runner struct {
	*analyst
	publish       func(Review)
	published     time.Time
	stage, stages int
	rechecked     map[int]bool
}

// report publishes the review so far, given the share of this stage that is done.
func (r *runner) report(done float64) {
	if r.publish == nil || time.Since(r.published) < publishEvery {
		return
	}
	review := r.review()
	review.Progress = (float64(r.stage) + min(done, 1)) / float64(r.stages)
	review.Swept = r.stage > 0
	r.publish(review)
	r.published = time.Now()
}

func (r *runner) sweep(ctx context.Context, sweep Sweep) error {
	// Moves that an earlier sweep had no time for come first.
	var fresh, again []int
	for _, i := range sweepOrder(len(r.found)) {
		if r.found[i].Judged {
			again = append(again, i)
		} else {
			fresh = append(fresh, i)
		}
	}
	began := time.Now()
	for n, i := range append(fresh, again...) {
		done := float64(n) / float64(len(r.found))
		if sweep.Limit > 0 {
			done = max(done, float64(time.Since(began))/float64(sweep.Limit))
		}
		if done >= 1 {
			break
		}
		r.report(done)
		if err := r.search(ctx, i, sweep.Each); err != nil {
			return err
		}
	}
	return nil
}

// sweepOrder lists the moves from the last to the first. Of a long game it takes the
// ending, and then ever closer samples of the rest, so that it can be cut short anywhere.
func sweepOrder(moves int) []int {
	const ending = 64
	order, listed := make([]int, 0, moves), make([]bool, moves)
	add := func(from, stride int) {
		for i := moves - 1; i >= from; i -= stride {
			if !listed[i] {
				order, listed[i] = append(order, i), true
			}
		}
	}
	add(max(moves-ending, 0), 1)
	stride := 1
	for stride*ending < moves {
		stride *= 2
	}
	for ; stride > 0; stride /= 2 {
		add(0, stride)
	}
	return order
}

func (r *runner) recheck(ctx context.Context, budget game.Budget, round int) error {
	places := r.suspects()
	for n, i := range places {
		r.report((float64(round) + float64(n)/float64(len(places))) / rounds)
		r.rechecked[i] = true
		if r.measure.chains() && i+1 < len(r.found) {
			if err := r.search(ctx, i+1, budget); err != nil {
				return err
			}
		}
		if err := r.search(ctx, i, budget); err != nil {
			return err
		}
		if err := r.checkBest(ctx, i, budget); err != nil {
			return err
		}
	}
	return nil
}

// suspects returns moves that have not been rechecked: the worst, and then those that a later finding contradicts.
func (r *runner) suspects() []int {
	review := r.review()
	var places []int
	for _, i := range review.Worst(len(review.Moves), nil) {
		if !r.rechecked[i] {
			places = append(places, i)
		}
	}
	places = places[:min(len(places), suspects*2/3)]
	for i, m := range review.Moves {
		contradicted := r.measure == WinChance && math.Abs(m.Best.Value-r.found[i].Best.Value) > surprise
		if contradicted && m.Judged && m.Verdict <= Good && !r.rechecked[i] && len(places) < suspects {
			places = append(places, i)
		}
	}
	return places
}
