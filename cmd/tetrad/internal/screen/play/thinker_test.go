package play

import (
	"context"
	"testing"

	"tetrad/game"
)

// stubborn thinks until it is cancelled, unless it has no time at all.
type stubborn struct{ started, stopped chan struct{} }

func (s stubborn) Advise(ctx context.Context, _ game.State, budget game.Budget) (game.Advice, error) {
	if budget.Time == 0 {
		return game.Advice{Move: "quick"}, nil
	}
	close(s.started)
	<-ctx.Done()
	close(s.stopped)
	return game.Advice{Move: "stale"}, nil
}

func TestStoppingCancelsTheSearchAndDropsItsAnswer(t *testing.T) {
	adviser, woken := stubborn{make(chan struct{}), make(chan struct{})}, make(chan struct{}, 2)
	thinker := newThinker(func() game.Adviser { return adviser }, func() { woken <- struct{}{} })
	thinker.start(nil, game.Budget{Time: 1})
	<-adviser.started
	thinker.stop()
	<-adviser.stopped
	<-woken
	if advice, ok := thinker.poll(); ok {
		t.Fatalf("got %q after stopping", advice.Move)
	}
	thinker.start(nil, game.Budget{})
	<-woken
	if advice, _ := thinker.poll(); advice.Move != "quick" {
		t.Errorf("got %q from the next search", advice.Move)
	}
}
