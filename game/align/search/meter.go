package search

import (
	"context"
	"math"
	"time"
)

const (
	// pollEvery nodes, a tenth of a millisecond or so, the clock and the context are read.
	pollEvery = 128
	unlimited = math.MaxInt64
)

// meter counts one goroutine's work against a budget of nodes and time.
type meter struct {
	ctx   context.Context
	start time.Time
	time  time.Duration
	nodes int64

	used int64
	// share is the part of the budget by which the present stage must end.
	share   float64
	stopped bool
}

// allow begins a stage that ends when a share of the whole budget is spent.
func (m *meter) allow(share float64) {
	m.share = share
	m.poll()
}

// spend counts a node, and reports whether the stage may go on.
func (m *meter) spend() bool {
	if m.used++; m.used%pollEvery == 0 || m.used > m.nodes {
		m.poll()
	}
	return !m.stopped
}

func (m *meter) poll() {
	m.stopped = float64(m.used) >= m.share*float64(m.nodes) ||
		float64(time.Since(m.start)) >= m.share*float64(m.time) || m.ctx.Err() != nil
}
