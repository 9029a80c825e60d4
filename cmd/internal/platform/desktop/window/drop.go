package window

import "tetrad/cmd/internal/platform/desktop/dropped"

// readDropped reads files away from the main thread, and hands each to a frame.
func (w *Window) readDropped(paths []string) {
	for _, path := range paths {
		event := dropped.Read(path)
		w.mu.Lock()
		w.dropped = append(w.dropped, event)
		w.mu.Unlock()
		w.Wake()
	}
}

func (w *Window) collectDropped() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, event := range w.dropped {
		w.queue.add(event)
	}
	w.dropped = nil
}
