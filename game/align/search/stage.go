package search

import "tetrad/game/internal/effort"

// pollEvery nodes, some tens of microseconds, a goroutine reports to the shared meter.
const pollEvery = 32

// stage is one goroutine's part in one stage of a search.
type stage struct {
	meter      *effort.Meter
	unreported int64
	// share is the part of the whole budget by which the stage must end.
	share   float64
	stopped bool
}

// allow begins a stage that ends when a share of the whole budget is spent.
func (s *stage) allow(share float64) {
	s.share = share
	s.poll()
}

// spend counts a node, and reports whether the stage may go on.
func (s *stage) spend() bool {
	if s.unreported++; s.unreported == pollEvery {
		s.poll()
	}
	return !s.stopped
}

func (s *stage) poll() {
	s.stopped = !s.meter.Spend(s.unreported) || s.meter.Used() >= s.share
	s.unreported = 0
}
