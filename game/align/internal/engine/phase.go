package engine

import "tetrad/game/internal/effort"

// pollEvery nodes, some tens of microseconds, a goroutine reports to the shared meter.
const pollEvery = 32

// phase holds one goroutine to the budget for one phase of a search.
type phase struct {
	meter *effort.Meter
	// nodes counts all that this goroutine has reported.
	nodes, unreported int64
	// share is the part of the whole budget by which the phase must end.
	share   float64
	stopped bool
}

// allow begins a phase that ends when a share of the whole budget is spent.
func (p *phase) allow(share float64) {
	p.share = share
	p.poll()
}

// spend counts some nodes, and reports whether the phase may go on.
func (p *phase) spend(nodes int64) bool {
	if p.unreported += nodes; p.unreported >= pollEvery {
		p.poll()
	}
	return !p.stopped
}

func (p *phase) poll() {
	p.stopped = !p.meter.Spend(p.unreported) || p.meter.Used() >= p.share
	p.nodes, p.unreported = p.nodes+p.unreported, 0
}
