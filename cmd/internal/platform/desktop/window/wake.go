package window

// void glfwPostEmptyEvent(void);
import "C"

// Wake asks for a frame. It may be called from any goroutine, even after Close.
func (w *Window) Wake() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.closed {
		w.woken = true
		// The binding's PostEmptyEvent would take the main thread's last error from their shared channel, and panic on it.
		C.glfwPostEmptyEvent()
	}
}
