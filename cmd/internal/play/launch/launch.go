// Package launch says what the application should open with. The commands and the platforms make such requests, and the screens act on them.
package launch

import (
	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/game"
	"tetrad/lattice"
)

// Request says what the window opens on: a game, the editor, or else the menu.
type Request struct {
	// Record is the game to play, checked and normalised.
	Record *game.Record
	// Messages are friends' moves or results, which are taken as pasted ones are.
	Messages []sharecode.Shared

	// Host, if not nil, is a live match to host. Announce is given its invitation, to which Public adds an address.
	Host     *live.Terms
	Public   string
	Announce func(live.Invitation) error
	// Listen is where the window listens whenever it hosts. If empty, that is its address on the home network.
	Listen string
	// Join, if not nil, is a live match to join, under Name if that is not empty.
	Join *live.Invitation
	Name string

	Edit bool
	// Lattice is the board to edit. It is nil if none was named, or its file is broken.
	Lattice *lattice.Lattice
	// LatticePath is the file of the board to edit, if it has one.
	LatticePath string

	// Width and Height are 0 unless the player gave them. Render always has them.
	Width, Height int
	// Projection is "ortho", "perspective", or empty for the game's own.
	Projection string
}
