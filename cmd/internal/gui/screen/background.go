package screen

// Background runs work that has to wait, such as a write, off the frame. What it returns is called in a later frame.
func (d *Director) Background(work func() (then func())) {
	done := make(chan func(), 1)
	d.working = append(d.working, done)
	go func() {
		done <- work()
		d.Wake()
	}()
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
	then := <-d.working[0]
	d.working = d.working[1:]
	then()
}
