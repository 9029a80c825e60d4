// Package place holds the scenes in which packs are played: a sky and, for a chapter of a journey, a landscape
// of cubes that stars build piece by piece. docs/places.md describes their files.
package place

import (
	"errors"
	"io/fs"
	"sync"

	"tetrad/assets"
	"tetrad/cmd/internal/format/challengefile"
	"tetrad/render/scene"
)

// Place is one scene.
type Place struct {
	sky scene.Sky
	// sunlight and shade tint what the sun reaches and what it does not.
	sunlight, shade scene.Colour
	// ghost is the colour of what is yet to be built.
	ghost scene.Colour
	// land is what stands there from the start.
	land Piece
	// Pieces are what stars build, in order.
	Pieces []Piece
	// path runs over the land, from the first level to the last.
	path []scene.Vec3
}

// Piece is a part of a place.
type Piece struct {
	// Name is in English, and has its article.
	Name string
	// Stars is how many of its chapter's stars build it.
	Stars  int
	cubes  []cube
	swarms []swarm
}

// material is what a cube is made of. The zero material is air.
type material struct {
	colour scene.Colour
	glows  bool
}

type cube struct {
	at cell
	material
}

// Built returns how many pieces some stars build.
func (p *Place) Built(stars int) (count int) {
	for count < len(p.Pieces) && p.Pieces[count].Stars <= stars {
		count++
	}
	return count
}

var builtin sync.Map // of *Place, by file name

// Of returns a pack's place, which is empty if it has none.
func Of(pack challengefile.Pack) *Place {
	if pack.Own {
		return &Place{}
	}
	name := "places/" + pack.Game + "/" + pack.ID + ".txt"
	if p, ok := builtin.Load(name); ok {
		return p.(*Place)
	}
	p, err := read(assets.Places, "places/common.txt", name)
	if errors.Is(err, fs.ErrNotExist) {
		p = &Place{}
	} else if err != nil {
		panic(err) // The files are built in, and a test reads every one.
	}
	builtin.Store(name, p)
	return p
}
