package window

import (
	"context"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/gui/widget"
)

const (
	// pasteWait is how long a frame waits for the clipboard, so that a prompt paste keeps its place among the keys.
	pasteWait = 50 * time.Millisecond
	// pasteLimit is when a paste is given up, and arrives empty.
	pasteLimit = 3 * time.Second
)

var pasteKey = widget.Event{Kind: widget.KeyDown, Key: widget.Ctrl | 'V'}

// clipboard is a window's part of the system's clipboard.
type clipboard struct {
	// arriving is the paste under way, if there is one.
	arriving chan string
	// ownOwner is the clipboard's owner while the text is ours.
	ownOwner uint32
}

// Copy puts text on the clipboard.
func (w *Window) Copy(text string) {
	glfw.SetClipboardString(text)
	if w.desktop.Clipboard != nil {
		w.clipboard.ownOwner = w.desktop.Clipboard.Owner()
	}
}

// Paste fetches the clipboard's text, and queues it once it is here. Frames go on meanwhile.
func (w *Window) Paste() {
	system := w.desktop.Clipboard
	if w.clipboard.arriving != nil {
		return
	}
	if system == nil || w.clipboard.ownOwner != 0 && system.Owner() == w.clipboard.ownOwner {
		w.pasted(glfw.GetClipboardString())
		return
	}
	arriving := make(chan string, 1)
	w.clipboard.arriving = arriving
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), pasteLimit)
		defer cancel()
		text, _ := system.Read(ctx) // the screen says that there is nothing to paste
		arriving <- text
		w.Wake()
	}()
	select {
	case text := <-arriving:
		w.pasted(text)
	case <-time.After(pasteWait):
	}
}

// collectPaste takes a paste that has arrived since the last frame.
func (w *Window) collectPaste() {
	select {
	case text := <-w.clipboard.arriving:
		w.pasted(text)
	default:
	}
}

func (w *Window) pasted(text string) {
	w.clipboard.arriving = nil
	w.queue.add(widget.Event{Kind: widget.Pasted, Text: text})
}
