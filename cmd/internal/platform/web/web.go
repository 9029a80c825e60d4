//go:build js

// Package web runs the application in a browser's page. The folder page holds the files that start it there.
package web

import (
	"syscall/js"

	"tetrad/cmd/internal/gui/app"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store/storage"
	"tetrad/render/gl/webgl"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
)

// Run shows the application for as long as the page lasts.
func Run() error {
	c, err := openCanvas()
	if err != nil {
		return err
	}
	a := app.New(screen.Host{
		Wake: c.wake, Files: storage.NewMemory(), Searcher: new(searcher), Copy: copyText, Paste: c.paste,
		Painter: newPainter(), Speaker: newSpeaker(), Locales: locales(), Software: webgl.Canvas().Software(),
	})
	if err := a.Start(launch.Request{}); err != nil {
		return err
	}
	return c.run(a.Run)
}

func locales() (tags []string) {
	list := navigator.Get("languages")
	for i := range list.Length() {
		tags = append(tags, list.Index(i).String())
	}
	return tags
}
