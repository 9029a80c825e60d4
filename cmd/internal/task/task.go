// Package task runs slow work, such as a search or reading files, off the drawing thread.
package task

import (
	"context"
)

// Task runs one piece of work at a time and hands over its result. The zero Task is idle.
// Its methods belong to one goroutine.
type Task[T any] struct {
	cancel context.CancelFunc
	// results holds the newest result that has not been taken. It is nil while the task is idle.
	results chan result[T]
	// returned is closed when the work that was started last has returned.
	returned chan struct{}
}

type result[T any] struct {
	value T
	final bool
}

// Start cancels any earlier work and begins this, once the earlier work has returned: pieces of
// work may therefore share an adviser. It calls wake, unless that is nil, when the result is ready.
func (t *Task[T]) Start(wake func(), work func(context.Context) T) {
	t.Stream(wake, func(ctx context.Context, _ func(T)) T { return work(ctx) })
}

// Stream is Start for work that publishes results so far. Each replaces the last if that was not taken.
func (t *Task[T]) Stream(wake func(), work func(ctx context.Context, publish func(T)) T) {
	t.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	earlier, returned, results := t.returned, make(chan struct{}), make(chan result[T], 1)
	t.cancel, t.returned, t.results = cancel, returned, results

	send := func(r result[T]) {
		select {
		case <-results:
		default:
		}
		results <- r
		if wake != nil && ctx.Err() == nil {
			wake()
		}
	}
	go func() {
		defer close(returned)
		if earlier != nil {
			<-earlier
		}
		if ctx.Err() == nil {
			send(result[T]{work(ctx, func(value T) { send(result[T]{value: value}) }), true})
		}
	}()
}

// Running reports whether the final result is still to be taken.
func (t *Task[T]) Running() bool { return t.results != nil }

// Stop cancels the work and drops its result. It does not wait.
func (t *Task[T]) Stop() {
	if t.Running() {
		t.cancel()
	}
	t.cancel, t.results = nil, nil
}

// Poll returns a result, once, if one is ready.
func (t *Task[T]) Poll() (value T, ok bool) {
	select {
	case r := <-t.results:
		if r.final {
			t.Stop()
		}
		return r.value, true
	default:
		return value, false
	}
}
