package store

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tetrad/lattice"
)

const boxFile = "mesh = 'cubic'\nshape = 'box'\nsize = [4, 4, 2]\n"

func named(t *testing.T, name string) *lattice.Lattice {
	l, err := lattice.New(lattice.Design{Name: name, Mesh: lattice.Hex, Align: 3, Cells: []lattice.Cell{{}, {X: 1}, {X: 2}, {Z: -4}}})
	must(t, err)
	return l
}

func withOwnLattices(t *testing.T) *Store {
	s := openAt(t, filepath.Join(t.TempDir(), "my [games]"))
	for name, text := range map[string]string{
		"Slab.TOML": boxFile, "a file.toml": "name = 'Žiedas'\n" + boxFile, "broken.toml": "mesh = 'cubik'",
		"notes.txt": "", "._Slab.toml": "\x00", "folder.toml/inner.toml": boxFile,
	} {
		put(t, filepath.Join(pathOf(s, "lattices"), name), text)
	}
	return s
}

func TestABrokenLatticeIsListedAndHidesNoOther(t *testing.T) {
	files := withOwnLattices(t).ListLattices()
	var names []string
	for _, f := range files {
		names = append(names, f.Name)
		equal(t, f.Name+" is loaded", f.Lattice != nil, false)
		f = f.Load()
		equal(t, f.Name+" is broken", [2]bool{f.Err != nil, f.Lattice == nil}, [2]bool{f.Name == "broken", f.Name == "broken"})
	}
	equal(t, "names", names, []string{"broken", "Slab", "Žiedas"})
	contains(t, files[0].Load().Err.Error(), "broken.toml", "line 1", "cubic")
}

func TestFindLattice(t *testing.T) {
	s := withOwnLattices(t)
	own := filepath.Join(pathOf(s, "lattices"), "a file.toml")
	for _, c := range []struct{ asked, name, path string }{
		{"žIEDAS", "Žiedas", own}, {"A File", "Žiedas", own}, {"a file.toml", "Žiedas", own},
		{" Cube-4", "cube-4", ""},
	} {
		l, path, err := s.FindLattice(c.asked)
		must(t, err)
		equal(t, c.asked, [2]string{l.Name(), path}, [2]string{c.name, c.path})
	}
	for asked, cause := range map[string]string{
		"slub": `did you mean "slab"`, "keppler": `did you mean "kepler"`, "broken": "cubik",
	} {
		_, _, err := s.FindLattice(asked)
		if err == nil {
			t.Fatalf("%s was found", asked)
		}
		contains(t, err.Error(), cause)
	}
}

func TestFindingOneLatticeLoadsNoOther(t *testing.T) {
	s := withOwnLattices(t)
	allocated := func() uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := s.FindLattice("Žiedas")
		must(t, err)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	alone := allocated()
	put(t, filepath.Join(pathOf(s, "lattices"), "huge.toml"), "mesh = 'cubic'\nshape = 'box'\nsize = [64, 32, 32]\nname = 'Huge'")
	if beside := allocated(); beside > alone+1<<20 {
		t.Errorf("beside a huge lattice it took %d bytes, and alone %d", beside, alone)
	}
}

func TestADeletedLatticeComesBackAndReplacesNothing(t *testing.T) {
	s := openEmpty(t)
	path := s.LatticeFor("Ring").Path
	put(t, path, boxFile)
	undo, err := s.LatticeAt(path).Delete()
	must(t, err)
	equal(t, "lattices", s.ListLattices(), nil)
	put(t, path, "newer")
	restored, err := undo()
	must(t, err)
	equal(t, "files", [2]string{contents(t, restored), contents(t, path)}, [2]string{boxFile, "newer"})
}

func TestAnyNameGivesASafeFileName(t *testing.T) {
	s := openEmpty(t)
	for name, want := range map[string]string{
		"Hollow cube": "hollow-cube", "../../up": "up", `C:\x?*"<>|`: "c-x", "CON": "con-1", "lpt1.": "lpt1-1", "COM¹": "com",
		"": "untitled", "...": "untitled", "Κύβος": "κύβος", strings.Repeat("𠀀", 200): strings.Repeat("𠀀", maxStemRunes),
	} {
		equal(t, name, s.LatticeFor(name).Path, filepath.Join(pathOf(s, "lattices"), want+".toml"))
	}
}

func TestNamesThatLookAlikeDoNotShareAFile(t *testing.T) {
	s := openEmpty(t)
	for _, name := range []string{"Ring", "Ring!", "ring", "Ring!"} {
		must(t, s.LatticeFor(name).Save(named(t, name)))
	}
	equal(t, "files", filesUnder(t, pathOf(s, "lattices")), []string{"ring-2.toml", "ring.toml"})
}

func TestHandWritten(t *testing.T) {
	s, l := openEmpty(t), named(t, "Ring")
	path := s.LatticeFor(l.Name()).Path
	equal(t, "no file", s.LatticeAt(path).HandWritten(), false)
	must(t, s.LatticeAt(path).Save(l))
	equal(t, "cells", s.ListLattices()[0].Load().Lattice.Design(), l.Design())
	saved := contents(t, path)
	for text, want := range map[string]bool{
		saved:                                   false,
		strings.ReplaceAll(saved, "\n", "\r\n"): false,
		strings.Replace(saved, "Ring", "R", 1):  true,
		"# mine\n" + saved:                      true,
		saved + "# mine\n":                      true,
		boxFile:                                 true,
		"":                                      true,
	} {
		put(t, path, text)
		equal(t, text, s.LatticeAt(path).HandWritten(), want)
	}
}

func TestADraftSurvivesUntilItIsCleared(t *testing.T) {
	s := openEmpty(t)
	for _, want := range []Draft{{named(t, "Ring").Design(), "a path"}, {Design: lattice.Design{Align: 8, Diagonals: true}}} {
		s.SaveDraft(want)
		s = reopen(t, s)
		got, _ := s.Draft()
		equal(t, "draft", got, want)
	}
	s.ClearDraft()
	_, ok := reopen(t, s).Draft()
	equal(t, "a draft is left", ok, false)
}

func TestADraftIsACopy(t *testing.T) {
	s, design := openEmpty(t), named(t, "Ring").Design()
	s.SaveDraft(Draft{Design: design})
	design.Cells[0].X = 99
	got, _ := s.Draft()
	equal(t, "design", got.Design, named(t, "Ring").Design())
}

func TestADraftPastTheLimitsIsDamaged(t *testing.T) {
	s := openEmpty(t)
	put(t, pathOf(s, s.draft.name), `{"format": 1, "align": 4, "cells": [[0, 0, 5000]]}`)
	_, ok := s.Draft()
	equal(t, "opened", ok, false)
	oneNotice(t, s, SetAside, "1,000")
}
