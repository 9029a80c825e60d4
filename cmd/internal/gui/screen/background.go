package screen

import "slices"

// job is work in the background. then is set once done is closed.
type job struct {
	done chan struct{}
	then func()
}

// Background runs work that has to wait, such as a write, off the frame and after any earlier work.
// What it returns is called in a later frame.
func (d *Director) Background(work func() (then func())) {
	j, earlier := &job{done: make(chan struct{})}, slices.Clone(d.working)
	d.working = append(d.working, j)
	go func() {
		for _, e := range earlier {
			<-e.done
		}
		j.then = work()
		close(j.done)
		d.Wake()
	}()
}

func (j *job) isDone() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// Finish waits for all that Background has begun, and reports whether there was any.
func (d *Director) Finish() bool {
	busy := len(d.working) > 0
	for len(d.working) > 0 {
		d.collect()
	}
	return busy
}

// collect waits for the oldest work.
func (d *Director) collect() {
	j := d.working[0]
	d.working = d.working[1:]
	<-j.done
	j.then()
}
