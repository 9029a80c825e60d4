package play

import (
	"context"
	"sync"

	"tetrad/game"
)

// thinker runs an adviser off the drawing thread, one search at a time.
type thinker struct {
	adviser func() game.Adviser
	wake    func()
	// busy is held by the running search, so that a new one waits for a cancelled one to end.
	busy   *sync.Mutex
	cancel context.CancelFunc
	answer chan game.Advice
}

// newThinker makes its adviser on first use, since that can be dear.
func newThinker(newAdviser func() game.Adviser, wake func()) thinker {
	return thinker{adviser: sync.OnceValue(newAdviser), wake: wake, busy: new(sync.Mutex)}
}

func (t *thinker) start(state game.State, budget game.Budget) {
	t.stop()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel, t.answer = cancel, make(chan game.Advice, 1)
	go func(t thinker) {
		t.busy.Lock()
		defer t.busy.Unlock()
		// An adviser fails only when cancelled or asked after the end, and then nobody waits for it.
		if advice, err := t.adviser().Advise(ctx, state, budget); err == nil {
			t.answer <- advice
			t.wake()
		}
	}(*t)
}

func (t *thinker) stop() {
	if t.cancel != nil {
		t.cancel()
	}
	t.cancel, t.answer = nil, nil
}

// poll returns the advice, once, when it is ready.
func (t *thinker) poll() (game.Advice, bool) {
	select {
	case advice := <-t.answer:
		t.stop()
		return advice, true
	default:
		return game.Advice{}, false
	}
}
