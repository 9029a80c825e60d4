package effort

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tetrad/game"
)

func TestMeterKeepsToItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		meter := Start(t.Context(), game.Budget{Time: time.Second})
		time.Sleep(time.Second / 2)
		if !meter.Spend(1<<40) || meter.Used() != 0.5 {
			t.Errorf("half way, %v is used", meter.Used())
		}
		time.Sleep(time.Second / 2)
		if meter.Spend(0) {
			t.Error("the search may go on after its time")
		}
	})
}

func TestNodesStandInPlaceOfTime(t *testing.T) {
	meter := Start(t.Context(), game.Budget{Level: game.Max, Nodes: 10, Time: time.Nanosecond})
	if !meter.Spend(9) || meter.Spend(1) || meter.Workers() != 1 {
		t.Errorf("%v is used, by %d workers", meter.Used(), meter.Workers())
	}
}

func TestCancellingSpendsTheBudget(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	meter := Start(ctx, game.Budget{Time: time.Hour})
	cancel()
	if meter.Spend(0) {
		t.Error("the search may go on")
	}
}

func TestParallel(t *testing.T) {
	workers, done := make([]struct{}, 3), make([]int, 100)
	finished := Parallel(workers, len(done), func(_ struct{}, job int) bool {
		done[job]++
		return true
	})
	if !finished || slices.Min(done) != 1 || slices.Max(done) != 1 {
		t.Errorf("finished %v, with the jobs done %v times", finished, done)
	}
	if Parallel(workers, len(done), func(_ struct{}, job int) bool { return job != 50 }) {
		t.Error("a worker stopped unnoticed")
	}
}
