package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tetrad/cmd/internal/gui/place"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/lattice"
)

const desktopEntry = "cmd/packaging/tetrad.desktop"

// addData adds the words of the built-in boards, challenges and lessons, and of the desktop entry.
func (t *template) addData(root string) error {
	add := func(text, file, note string) {
		if hasWord.MatchString(text) {
			t.add(i18n.InContext(i18n.DataContext, text), file, note)
		}
	}
	for _, name := range lattice.BuiltinNames() {
		add(view.BoardTitle(name), "assets/lattices", "The name of a board. Kepler is the close packing of spheres; hex is hexagonal.")
	}
	add(challenge.KeptPack, "cmd/internal/play/challenge", "The name of a set of puzzles that the player has kept.")
	add(challenge.PastedPack, "cmd/internal/play/challenge", "The name of the set of challenges that the player has pasted.")
	for _, p := range challenge.Builtin() {
		folder := "assets/challenges/" + p.Game
		add(p.Name, folder, "The name of a set of levels.")
		add(p.About, folder, fmt.Sprintf("About the set %q.", p.Name))
		for _, c := range p.Challenges {
			add(c.Record.Challenge.Name, folder, "The name of a level.")
			add(c.Text, folder, "Shown when a level begins.")
		}
	}
	for _, p := range challenge.Builtin() {
		for _, piece := range place.Of(p).Pieces {
			add(piece.Name, "assets/places", "What stars build. It is the object in \"4 more stars build {piece}\" and \"You built {piece}!\".")
		}
	}
	for _, p := range challenge.Lessons() {
		file := "assets/lessons/" + p.Game + ".toml"
		for _, lesson := range p.Challenges {
			name := lesson.Record.Challenge.Name
			add(name, file, "The name of a lesson.")
			add(lesson.Text, file, fmt.Sprintf("What the lesson %q teaches, in one short line.", name))
			for _, step := range lesson.Steps {
				add(step.Say, file, fmt.Sprintf("A warm, brief teacher sets a task in the lesson %q.", name))
				for _, answer := range step.Answers {
					add(answer.Say, file, fmt.Sprintf("The teacher answers the player's move in the lesson %q.", name))
				}
			}
		}
	}

	entry, err := os.ReadFile(filepath.Join(root, desktopEntry))
	for line := range strings.Lines(string(entry)) {
		switch key, value, _ := strings.Cut(strings.TrimSpace(line), "="); key {
		case "Comment":
			t.add(i18n.Phrase(value), desktopEntry, "Describes the game in the system's menu.")
		case "Keywords":
			t.add(i18n.Phrase(value), desktopEntry, "Words to search for in the system's menu. End each with an ASCII semicolon.")
		}
	}
	return err
}
