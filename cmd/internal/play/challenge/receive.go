package challenge

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// The English names of the packs that Tetrad names itself.
const (
	// KeptPack holds the puzzles that a player has kept from reviews.
	KeptPack = "From your games"
	// PastedPack holds the pasted challenges that name no pack.
	PastedPack = "Pasted"
)

const pastedPrefix = "pasted-"

// KeepPuzzle adds a challenge from the player's own game to their folder. Each has a file
// of its own, named by its ID, so that two copies of the program cannot lose one another's.
func KeepPuzzle(files *store.Store, c challengefile.Challenge) error {
	text, err := challengefile.Pack{Game: c.Record.Game, Name: KeptPack, Challenges: []challengefile.Challenge{c}}.TOML()
	if err != nil {
		return err
	}
	return files.SaveChallenges(c.ID()+".toml", text)
}

// PastedName returns the name of the file for a pasted text. Released versions
// stored the text's stars under the same name, so pasting it again brings them back.
func PastedName(text string) string {
	return pastedPrefix + store.IDOf(game.Record{Board: []string{text}}) + ".toml"
}

// Arrival is a pasted or dropped challenge file, with its place in the player's folder.
type Arrival struct {
	File
	// Pack holds the challenges that can be played.
	Pack challengefile.Pack
	// Earlier is the file of that name which it replaces, if there is one.
	Earlier File
}

var notInFileName = regexp.MustCompile(`^\.|[^\pL\pM\pN ._()-]`)

// Receive finds a place for a file among the player's: that of an earlier version, or else a free one.
// If it cannot be taken, it returns the faults, which name the text as source.
func Receive(files *store.Store, source string, f File, unsaved ...File) (Arrival, []error) {
	r := newReader(files)
	p, faults := r.playable(source, f.Text)
	if len(p.Challenges) == 1 {
		if err := games.CheckChallenge(p.Challenges[0]); err != nil {
			return Arrival{}, append(faults, err)
		}
	}
	alone := []ownFile{{pack: p}}
	if faults = append(faults, assignIDs(alone)...); len(alone[0].pack.Challenges) == 0 {
		return Arrival{}, faults
	}
	p = alone[0].pack
	own, _ := r.folder(unsaved) // Load tells of their faults.
	stem := notInFileName.ReplaceAllString(strings.TrimSuffix(f.Name, filepath.Ext(f.Name)), "_")
	a := Arrival{File: File{stem + ".toml", f.Text}}
	named, _ := r.read(a.Name, strings.NewReader(f.Text))
	i := slices.IndexFunc(own, func(old ownFile) bool { return old.Text == f.Text })
	if i < 0 {
		i = slices.IndexFunc(own, func(old ownFile) bool { return old.pack.Name == named.Name && isVersionOf(p, old.pack) })
	}
	if i >= 0 {
		a.Name, a.Earlier = own[i].Name, own[i].File
		own = slices.Delete(own, i, i+1)
	} else {
		entries, _ := fs.ReadDir(files.Challenges(), ".") // With no folder, every name is free.
		// An underscore sorts after the dot, and a hyphen would make the alias of a challenge.
		for n := 2; slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), a.Name) }); n++ {
			a.Name = fmt.Sprintf("%s_%d.toml", stem, n)
		}
	}
	assignIDs(own)
	// Kept with an id that is taken, it could hide a challenge of the player's and take its stars.
	if clashes := assignIDs(append(own, alone...)); len(clashes) > 0 && a.Earlier.Text != a.Text {
		return Arrival{}, append(faults, clashes...)
	}
	named, _ = r.read(a.Name, strings.NewReader(f.Text)) // A pack with no name takes its file's.
	a.Pack, a.Pack.Name = p, named.Name
	return a, nil
}

// isVersionOf reports whether a pack has at least half of another's challenges, by ID or by name.
func isVersionOf(p, old challengefile.Pack) bool {
	shared := 0
	for _, c := range old.Challenges {
		name := c.Record.Challenge.Name
		if slices.ContainsFunc(p.Challenges, func(newer challengefile.Challenge) bool {
			return newer.ID() == c.ID() || name != "" && newer.Record.Challenge.Name == name
		}) {
			shared++
		}
	}
	return p.Game == old.Game && shared > 0 && 2*shared >= len(old.Challenges)
}

// Save writes the file, after a copy of any earlier version in the folder "replaced".
func (a Arrival) Save(files *store.Store) error {
	if a.Replaces() {
		name := fmt.Sprintf("replaced/%s-%.4x.toml", strings.TrimSuffix(a.Name, filepath.Ext(a.Name)), sha256.Sum256([]byte(a.Earlier.Text)))
		if err := files.SaveChallenges(name, []byte(a.Earlier.Text)); err != nil {
			return err
		}
	}
	return files.SaveChallenges(a.Name, []byte(a.Text))
}

// Replaces reports whether the file differs from an earlier version.
func (a Arrival) Replaces() bool { return a.Earlier.Text != "" && a.Earlier.Text != a.Text }

// In returns the pack of a library that the file has become part of, and the place there of its first challenge.
func (a Arrival) In(l Library) (p challengefile.Pack, index int, ok bool) {
	for _, p := range l.Of(a.Pack.Game) {
		i := slices.IndexFunc(p.Challenges, func(c challengefile.Challenge) bool { return c.Hash() == a.Pack.Challenges[0].Hash() })
		if p.Own && p.Name == a.Pack.Name && i >= 0 {
			return p, i, true
		}
	}
	return challengefile.Pack{}, 0, false
}
