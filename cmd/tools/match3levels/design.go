package main

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"tetrad/game"
	"tetrad/lattice"
)

//go:embed designs/*.toml
var designFiles embed.FS

// chapter is a file of designs.
type chapter struct {
	Name, About string
	Levels      []design `toml:"level"`
	// file is the name of the design file, and of the pack that is made from it.
	file string
}

// design is a level before its limit and stars are known.
type design struct {
	Name, Text string
	Hex        bool
	Colours    int
	// Spare adds moves to the simulated limit, where a player has something new to work out.
	Spare int

	Points, Lines, Bombs, Rainbows int
	Collect                        []int
	Clear                          []string

	Picture string
	// number counts the levels from 1 across the chapters.
	number int
}

// legend turns a picture, which has one character a cell, into the marks of a layout.
var legend = map[rune]string{
	'.': "-", 's': "s", 'k': "k",
	'o': "?", '*': "?*", '#': "?**",
	'_': ".", ',': ".*",
	'1': "c1", '2': "c2", '3': "c3", '4': "c1*", '5': "c2*", '6': "c3*",
	'c': "?c", 'd': "?c*", 'm': "m", 'n': "m*",
	'-': "?x", '|': "?y", 'b': "?b", 'r': "?r",
	'=': "?xc", '!': "?yc", '@': "?bc", '%': "?rc",
	'R': "1", 'X': "1x", 'B': "2", 'Y': "3",
}

func readChapters() ([]chapter, error) {
	names, err := fs.Glob(designFiles, "designs/*.toml")
	if err != nil {
		return nil, err
	}
	chapters, number := make([]chapter, len(names)), 0
	for i, name := range names {
		text, err := designFiles.ReadFile(name)
		if err == nil {
			err = toml.NewDecoder(strings.NewReader(string(text))).DisallowUnknownFields().Decode(&chapters[i])
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		chapters[i].file = path.Base(name)
		for j := range chapters[i].Levels {
			number++
			chapters[i].Levels[j].number = number
		}
	}
	return chapters, nil
}

// record sets the design up with a limit of moves.
func (d design) record(within int) (game.Record, error) {
	level := &game.Match3Level{Collect: d.Collect, Lines: d.Lines, Bombs: d.Bombs, Rainbows: d.Rainbows, Clear: d.Clear}
	for row := range strings.FieldsSeq(d.Picture) {
		var marks []string
		for _, character := range row {
			mark, known := legend[character]
			if !known {
				return game.Record{}, fmt.Errorf("the picture has the unknown character %q", character)
			}
			marks = append(marks, mark)
		}
		level.Layout = append(level.Layout, strings.Join(marks, " "))
	}
	record := game.Record{Game: "match3", Colours: d.Colours, Challenge: &game.Challenge{
		ID: fmt.Sprintf("match3-%d", d.number), Name: d.Name, Within: within, Points: d.Points, Level: level,
	}}
	if d.Hex {
		record.Mesh = lattice.Hex
	}
	return record, nil
}
