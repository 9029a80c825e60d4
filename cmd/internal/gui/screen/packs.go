package screen

import (
	"slices"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/lattice/usererr"
)

// library is the challenges on offer, once they have been read.
type library struct {
	read    bool
	stored  challenge.Library
	dropped challenge.Library
}

// Packs returns the built-in packs, then those in the player's folder, then those dropped on the window.
func (d *Director) Packs() challenge.Library {
	if !d.library.read {
		d.ReadPacks()
	}
	dropped := d.library.dropped
	stored := slices.DeleteFunc(slices.Clone(d.library.stored), func(p challengefile.Pack) bool {
		return p.Own && slices.ContainsFunc(dropped, func(newer challengefile.Pack) bool { return newer.ID == p.ID })
	})
	return append(stored, dropped...)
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
	stored, faults := challenge.Load(d.Store)
	d.library.read, d.library.stored = true, stored
	d.warnOfPacks(faults)
}

// OfferPack offers the sound challenges of a file, as it was read, until the program ends, in place of any earlier
// version of it, and warns of the rest. It reports whether there were any.
func (d *Director) OfferPack(p challengefile.Pack, err error) (challengefile.Pack, bool) {
	var faults []error
	if err != nil {
		faults = append(faults, err)
	}
	others := slices.DeleteFunc(d.Packs(), func(other challengefile.Pack) bool { return other.Own && other.ID == p.ID })
	p.Challenges = slices.DeleteFunc(p.Challenges, func(c challengefile.Challenge) bool {
		err := games.CheckChallenge(c)
		if _, _, taken := others.Find(c.ID()); err == nil && taken {
			err = usererr.New("%s: another challenge has the id %q", c.Place, c.ID())
		}
		if err != nil {
			faults = append(faults, err)
		}
		return err != nil
	})
	if d.warnOfPacks(faults); len(p.Challenges) == 0 {
		return p, false
	}
	d.library.dropped = append(slices.DeleteFunc(d.library.dropped, func(old challengefile.Pack) bool { return old.ID == p.ID }), p)
	return p, true
}

// warnOfPacks reports the first few faults of challenge files.
func (d *Director) warnOfPacks(faults []error) {
	const most = 3
	for _, fault := range faults[:min(len(faults), most)] {
		d.Warn(i18n.Msg("A challenge cannot be played: {error}", i18n.Err("error", fault)))
	}
}
