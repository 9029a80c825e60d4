package screen

import (
	"slices"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/course"
	"tetrad/cmd/tetrad/internal/pack"
	"tetrad/cmd/tetrad/internal/words"
)

// library is the challenges on offer, once they have been read.
type library struct {
	read    bool
	stored  pack.Library
	dropped pack.Library
}

// Packs returns the built-in packs, then those in the player's folder, then those dropped on the window.
func (d *Director) Packs() pack.Library {
	if !d.library.read {
		d.ReadPacks()
	}
	return slices.Concat(d.library.stored, d.library.dropped)
}

// Course returns a game's challenges with the player's progress as it now stands.
func (d *Director) Course(g catalog.Game) course.Course {
	return course.New(d.Packs().Of(g.Name), d.Store.Progress(), g.Journey)
}

// ReadPacks reads the player's folder anew, and warns of what is wrong there.
func (d *Director) ReadPacks() {
	stored, faults := pack.Builtin().WithFolder(d.Store.ChallengeDir(), catalog.CheckChallenge)
	d.library.read, d.library.stored = true, stored
	d.WarnOfPacks(faults...)
}

// AddPack offers a dropped pack until the program ends, in place of an earlier version of it.
func (d *Director) AddPack(p pack.Pack) {
	d.library.dropped = append(slices.DeleteFunc(d.library.dropped, func(old pack.Pack) bool { return old.ID == p.ID }), p)
}

// WarnOfPacks reports the first few faults of challenge files.
func (d *Director) WarnOfPacks(faults ...error) {
	const most = 3
	for _, fault := range faults[:min(len(faults), most)] {
		d.Warn(words.Msg("A challenge cannot be played: {error}", words.Err("error", fault)))
	}
}
