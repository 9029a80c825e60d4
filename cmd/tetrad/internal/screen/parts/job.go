package parts

import (
	"time"

	"tetrad/cmd/tetrad/internal/ui"
)

// grace is how long a pass waits for a job, so that quick work is never seen unfinished.
const grace = 4 * time.Millisecond

// Job is work that may be slow, such as reading files, done off the drawing thread.
type Job[T any] struct{ done chan T }

// Start begins the work. The result of any earlier work is dropped.
func (j *Job[T]) Start(work func() T) {
	done := make(chan T, 1)
	j.done = done
	go func() { done <- work() }()
}

// Running reports whether a result is still to be taken.
func (j *Job[T]) Running() bool { return j.done != nil }

// Poll returns the result, once, when it is ready. Until then it keeps the frames coming.
func (j *Job[T]) Poll(c *ui.Context) (result T, ok bool) {
	if !j.Running() {
		return result, false
	}
	c.Animate()
	select {
	case result = <-j.done:
		j.done = nil
		return result, true
	case <-time.After(grace):
		return result, false
	}
}

// Wait returns the result of a running job.
func (j *Job[T]) Wait() T {
	result := <-j.done
	j.done = nil
	return result
}
