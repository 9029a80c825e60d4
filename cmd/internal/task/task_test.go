package task

import (
	"context"
	"testing"
	"time"
)

// final polls until the work has ended.
func final[T any](task *Task[T]) (value T) {
	for ; task.Running(); time.Sleep(time.Millisecond) {
		value, _ = task.Poll()
	}
	return value
}

func TestAResultWakesAndIsTakenOnce(t *testing.T) {
	var task Task[int]
	woken := make(chan bool, 1)
	task.Start(func() { woken <- true }, func(context.Context) int { return 7 })
	<-woken
	if got, ok := task.Poll(); !ok || got != 7 || task.Running() {
		t.Fatalf("got %d, %t; running %t", got, ok, task.Running())
	}
	if _, ok := task.Poll(); ok {
		t.Error("the result came twice")
	}
}

func TestNewWorkCancelsTheOldAndWaitsForIt(t *testing.T) {
	var task Task[string]
	began, shared := make(chan bool), "" // the race detector watches shared
	task.Start(func() { t.Error("cancelled work woke the window") }, func(ctx context.Context) string {
		began <- true
		<-ctx.Done()
		shared = "old"
		return "stale"
	})
	<-began
	task.Start(nil, func(context.Context) string { return shared + ", new" })
	if got := final(&task); got != "old, new" {
		t.Errorf("got %q", got)
	}
}

func TestAStreamKeepsOnlyItsNewestResult(t *testing.T) {
	var task Task[int]
	published, finish := make(chan bool), make(chan bool)
	task.Stream(nil, func(_ context.Context, publish func(int)) int {
		publish(1)
		publish(2)
		published <- true
		<-finish
		return 3
	})
	<-published
	if got, _ := task.Poll(); got != 2 || !task.Running() {
		t.Errorf("got %d; running %t", got, task.Running())
	}
	close(finish)
	if got := final(&task); got != 3 {
		t.Errorf("the final result is %d", got)
	}
}
