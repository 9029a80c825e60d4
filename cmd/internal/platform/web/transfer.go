//go:build js

package web

import (
	"bytes"
	"syscall/js"
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
)

// download is Host.Export.
func download(file store.Export) (path string, err error) {
	blob := window.Get("Blob").New([]any{arrayOf(file.Data)}, map[string]any{"type": "application/octet-stream"})
	address, link := window.Get("URL").Call("createObjectURL", blob), document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", file.Name)
	link.Call("click")
	time.AfterFunc(5*time.Minute, func() { window.Get("URL").Call("revokeObjectURL", address) }) // the browser may first ask where to save it
	return "", nil
}

// backupPicker returns Host.PickBackup.
func (c *canvas) backupPicker() func() {
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	input.Set("accept", storage.Archive)
	input.Set("hidden", true)
	document.Get("body").Call("append", input)
	on(input, "change", func(js.Value) {
		c.readFiles(input.Get("files"))
		input.Set("value", "") // so that the same file can be picked again
	})
	return func() { input.Call("click") }
}

// readFiles hands the files of a FileList to the application.
func (c *canvas) readFiles(list js.Value) {
	for i := range list.Length() {
		file := list.Index(i)
		go func() {
			dropped := widget.DroppedFile{Name: file.Get("name").String()}
			buffer, err := await(file.Call("slice", 0, screen.DropLimit(dropped.Name)+1).Call("arrayBuffer"))
			if dropped.Err = err; err != nil {
				c.add(widget.Event{Kind: widget.FileDropped, File: dropped})
				return
			}
			c.add(screen.Dropped(dropped, bytes.NewReader(bytesOf(window.Get("Uint8Array").New(buffer)))))
		}()
	}
}

// persist is Host.Persist. A page at a plain http:// address cannot even ask.
func persist() bool {
	manager := navigator.Get("storage")
	if !manager.Truthy() || !manager.Get("persist").Truthy() {
		return false
	}
	granted, err := await(manager.Call("persist"))
	return err == nil && granted.Bool()
}

// installer is Host.Installer. page/main.js has kept the browser's offer, which may come before this program starts.
func installer() func() {
	offer := window.Get("installOffer")
	if !offer.Truthy() {
		return nil
	}
	return func() { go await(offer.Call("prompt")) } //nolint:errcheck // The browser shows the outcome.
}
