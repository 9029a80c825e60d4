//go:build js

package web

import (
	"strings"
	"syscall/js"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/widget"
)

// copyText uses the copy command, which unlike the clipboard API also works at a plain http:// address.
func copyText(text string) {
	fill := js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Get("clipboardData").Call("setData", "text/plain", text)
		args[0].Call("preventDefault")
		return nil
	})
	defer fill.Release()
	document.Call("addEventListener", "copy", fill)
	document.Call("execCommand", "copy")
	document.Call("removeEventListener", "copy", fill)
}

// offerToShare opens a phone's share sheet, if the browser has one.
func (c *canvas) offerToShare(text string) {
	if navigator.Get("share").Truthy() && c.coarse.Get("matches").Bool() {
		navigator.Call("share", map[string]any{"text": text}).Call("catch", ignore) // closing the sheet is a refusal too
	}
}

// paste asks the browser for the clipboard's text, which it may refuse, and at a plain http:// address always does.
func (c *canvas) paste() {
	go func() {
		event := widget.Event{Kind: widget.PasteRefused}
		if clipboard := navigator.Get("clipboard"); clipboard.Truthy() {
			if text, err := await(clipboard.Call("readText")); err == nil {
				event = widget.Event{Kind: widget.Pasted, Text: text.String()}
			}
		}
		c.add(event)
	}()
}

func (c *canvas) listenForPastes() {
	on(document, "paste", func(event js.Value) {
		// The browser pastes into a field, unless the text is a code, a link or a record.
		text := event.Get("clipboardData").Call("getData", "text/plain").String()
		if !inField(event) || sharecode.Mentioned(text) || strings.HasPrefix(strings.TrimSpace(text), "{") {
			event.Call("preventDefault")
			c.add(widget.Event{Kind: widget.Pasted, Text: text})
		}
	})
	on(document, "dragover", func(event js.Value) { event.Call("preventDefault") })
	on(document, "drop", func(event js.Value) {
		event.Call("preventDefault")
		c.readFiles(event.Get("dataTransfer").Get("files"))
	})
}
