// Package effort holds a search to its budget and shares its work among cores.
package effort

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"tetrad/game"
)

// Meter measures one search against its budget. It is safe for concurrent use.
type Meter struct {
	ctx    context.Context
	budget game.Budget
	start  time.Time
	nodes  atomic.Int64
}

// Start starts the clock.
func Start(ctx context.Context, budget game.Budget) *Meter {
	return &Meter{ctx: ctx, budget: budget, start: time.Now()}
}

// Spend counts some nodes and reports whether the search may go on.
func (m *Meter) Spend(nodes int64) bool {
	m.nodes.Add(nodes)
	return m.Used() < 1 && m.ctx.Err() == nil
}

// Used returns the share of the budget that is gone: 1 or more when all is.
func (m *Meter) Used() float64 {
	switch {
	case m.budget.Nodes > 0:
		return float64(m.nodes.Load()) / float64(m.budget.Nodes)
	case m.budget.Time > 0:
		return float64(time.Since(m.start)) / float64(m.budget.Time)
	}
	return 1
}

// Workers returns how many goroutines to search with: one for each core at Max,
// but only one at lower levels, and under a node budget, which must be repeatable.
func (m *Meter) Workers() int {
	if m.budget.Level != game.Max || m.budget.Nodes > 0 {
		return 1
	}
	return runtime.GOMAXPROCS(0)
}

// Parallel hands the jobs from 0 to n-1, in order, to the workers as they come
// free, the first of them on the caller's goroutine. A worker stops when do
// returns false. Parallel reports whether none did.
func Parallel[Worker any](workers []Worker, n int, do func(w Worker, job int) bool) bool {
	var (
		next    atomic.Int64
		stopped atomic.Bool
		group   sync.WaitGroup
	)
	work := func(w Worker) {
		for job := int(next.Add(1) - 1); job < n; job = int(next.Add(1) - 1) {
			if !do(w, job) {
				stopped.Store(true)
				return
			}
		}
	}
	for _, w := range workers[1:] {
		group.Go(func() { work(w) })
	}
	work(workers[0])
	group.Wait()
	return !stopped.Load()
}
