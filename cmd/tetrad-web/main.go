//go:build js

// Command tetrad-web is the game as a WebAssembly program for a browser. `make web` builds it into a site.
package main

import (
	"log"

	"tetrad/cmd/internal/platform/web"
)

func main() {
	if err := web.Run(); err != nil {
		log.Fatal(err)
	}
}
