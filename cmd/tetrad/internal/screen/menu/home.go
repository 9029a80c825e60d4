// Package menu holds the screens around the boards: home, set-up, history, scores and settings.
package menu

import (
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/ui"
)

type home struct{ d *screen.Director }

// Home returns the first screen.
func Home(d *screen.Director) screen.Screen { return &home{d} }

func (h *home) Enter() {}
func (h *home) Leave() {}

func (h *home) Frame(c *ui.Context) {
	if _, back := c.Page("Tetrad", 1100); back {
		h.d.Quit()
	}
}
