//go:build js

// Package web runs the application in a browser's page. The folder root holds that page, and page the scripts that it loads.
package web

import (
	"syscall/js"
	"time"

	"tetrad/assets"
	"tetrad/cmd/internal/gui/app"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/render/gl/webgl"
	"tetrad/render/scene"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
)

// Run shows the application for as long as the page lasts.
func Run() error {
	assets.Fetch = func(name string) ([]byte, error) { return fetch(siteFile(name)) }
	c, err := openCanvas()
	if err != nil {
		return err
	}
	home, refused := openFiles()
	keepTime(c.wake)
	display := watchDisplay(c)
	a := app.New(screen.Host{
		Wake: c.wake, Described: true, Files: home, Searcher: new(searcher), Copy: copyText, Paste: c.paste, ShareSheet: c.offerToShare, Site: ownAddress(),
		Painter: newPainter(), Speaker: newSpeaker(), Locales: locales(), Software: webgl.Canvas().Software(),
		Export: download, PickBackup: c.backupPicker(), Persist: persist, Installer: installer,
		Dial: dial, Server: ownServer(), Visit: visit, SetTitle: func(title string) { document.Set("title", title) },
		Wishes: &display.wishes, NoFullScreen: !hasFullScreen(),
	})
	if refused != nil {
		a.Director.Warn(wording.Notice(store.Notice{Kind: store.CannotSave, Cause: refused}))
	}
	if err := a.Start(launch.Request{}); err != nil {
		return err
	}
	display.bindFullScreen(&a.Director.Settings.FullScreen)
	address := watchAddress(c, a.Director)
	document.Call("getElementById", "loading").Set("hidden", true)
	return c.run(c.described(a.UI, func(in widget.Input) (*scene.Scene, time.Duration) {
		defer address.follow()
		defer func() { display.follow(a.UI.Theme, a.Director.Settings.FullScreen) }()
		return a.Run(in)
	}))
}

func locales() (tags []string) {
	list := navigator.Get("languages")
	for i := range list.Length() {
		tags = append(tags, list.Index(i).String())
	}
	return tags
}
