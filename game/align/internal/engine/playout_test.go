package engine

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/align/internal/aligntest"
	"tetrad/game/internal/chance"
)

// meeting is a context that holds its first callers until all of them have come, and is cancelled some calls later.
type meeting struct {
	context.Context
	expected int64
	calls    atomic.Int64
	all      chan struct{}
	missed   atomic.Bool
}

func (m *meeting) Err() error {
	switch call := m.calls.Add(1); {
	case call == m.expected:
		close(m.all)
	case call > 500 || m.missed.Load():
		return context.Canceled
	}
	select {
	case <-m.all:
	case <-time.After(20 * time.Second):
		m.missed.Store(true)
	}
	return nil
}

func TestSeveralGoroutinesShareATree(t *testing.T) {
	const workers = 4
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(workers))
	ctx := &meeting{Context: t.Context(), expected: workers, all: make(chan struct{})}
	s := Player{}.newSearcher(ctx, aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, "2,2,2 1,1,1"), game.Budget{Level: game.Max, Time: time.Minute})
	source := chance.Deal(1)
	grown := s.growTree(s.weighMoves(s.rootMoves(&source, 0)[:rootWidth]), false, 1)
	if ctx.missed.Load() {
		t.Fatalf("fewer than %d goroutines searched at once", workers)
	}
	root, below := &grown.nodes[0], float32(0)
	for _, child := range grown.childrenOf(root) {
		below += child.visits
	}
	if below < rootWidth || root.visits != below+1 {
		t.Errorf("the root has %v visits, and its children %v", root.visits, below)
	}
}
