package screen

import (
	"slices"

	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
)

// library is the challenges on offer, once they have been read.
type library struct {
	packs challenge.Library
	// unsaved holds the files that are not written yet. One that cannot be lasts until the program ends.
	unsaved []challenge.File
}

// Packs returns the built-in packs, and then the player's own.
func (d *Director) Packs() challenge.Library {
	if d.library.packs == nil {
		d.ReadPacks()
	}
	return d.library.packs
}

// Course returns a game's challenges with the player's progress as it now stands.
func (d *Director) Course(g catalog.Game) challenge.Course {
	return challenge.New(d.Packs().Of(g.Name), d.Store.Progress(), g.Journey)
}

// Lessons returns a game's lessons with the player's progress as it now stands.
func (d *Director) Lessons(g catalog.Game) challenge.Course {
	return challenge.New(challenge.Lessons().Of(g.Name), d.Store.Progress(), false)
}

// ReadPacks reads the player's folder anew, and warns of what is wrong there.
func (d *Director) ReadPacks() {
	packs, faults := challenge.Load(d.Store, d.library.unsaved...)
	d.library.packs = packs
	d.WarnOfChallenges(faults...)
}

// KeepPack adds a pasted or dropped challenge file to the player's own, or warns of why it cannot be played.
func (d *Director) KeepPack(source string, f challenge.File) (challenge.Arrival, bool) {
	d.Packs() // so that an earlier version has its stars before it is replaced
	a, faults := challenge.Receive(d.Store, source, f, d.library.unsaved...)
	if d.WarnOfChallenges(faults...); len(faults) > 0 {
		return a, false
	}
	if a.Earlier.Text != a.Text {
		d.library.unsaved = slices.DeleteFunc(d.library.unsaved, func(old challenge.File) bool { return old.Name == a.Name })
		d.library.unsaved = append(d.library.unsaved, a.File)
		d.Background(func() func() {
			err := a.Save(d.Store)
			return func() { d.packSaved(a, err) }
		})
	}
	d.ReadPacks()
	return a, true
}

func (d *Director) packSaved(a challenge.Arrival, err error) {
	if err != nil {
		d.Warn(i18n.Msg("These challenges cannot be kept, and last until you quit: {cause}", i18n.Err("cause", err)))
		return
	}
	d.library.unsaved = slices.DeleteFunc(d.library.unsaved, func(f challenge.File) bool { return f == a.File })
	switch pack := i18n.Data("pack", a.Pack.Name); {
	case !a.Replaces():
		d.Notify(i18n.Msg("Kept among your challenges, in “{pack}”.", pack))
	case !d.Desktop:
		d.Notify(i18n.Msg("Updated “{pack}”.", pack))
	default:
		d.Notify(i18n.Msg("Updated “{pack}”. Its earlier version is in {folder}.", pack, i18n.Text("folder", "challenges/replaced")))
	}
}

// WarnOfChallenges reports the first few faults of challenge files.
func (d *Director) WarnOfChallenges(faults ...error) {
	const most = 3
	for _, fault := range faults[:min(len(faults), most)] {
		d.Warn(i18n.Msg("A challenge cannot be played: {error}", i18n.Err("error", fault)))
	}
}
