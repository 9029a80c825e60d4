package parts

// Job is slow work, such as reading files, done off the drawing thread.
type Job[T any] struct{ done chan T }

// Start begins the work, and calls wake when it is done. The result of any earlier work is dropped.
func (j *Job[T]) Start(wake func(), work func() T) {
	done := make(chan T, 1)
	j.done = done
	go func() {
		done <- work()
		wake()
	}()
}

// Running reports whether a result is still to be taken.
func (j *Job[T]) Running() bool { return j.done != nil }

// Poll returns the result, once, when it is ready.
func (j *Job[T]) Poll() (result T, ok bool) {
	select {
	case result = <-j.done:
		j.done = nil
		return result, true
	default:
		return result, false
	}
}
