//go:build js

// Command tetrad-web is the game as a WebAssembly program for a browser. `make web` builds it into a site.
package main

import (
	"log"

	"tetrad/cmd/internal/platform/web"
)

func main() {
	run := web.Run
	if web.InWorker() {
		run = web.Serve
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}
