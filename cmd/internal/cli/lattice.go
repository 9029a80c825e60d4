package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tetrad/cmd/internal/store"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
)

const longestBar = 40

type latticeListCommand struct{}

func (latticeListCommand) Run(w *world) error {
	const row = "%-20s %-7v %6v %6v  %-12s %s"
	lines := []string{fmt.Sprintf(row, "name", "mesh", "cells", "lines", "lines a cell", "from")}
	add := func(name string, f lattice.Figures, from string) {
		lines = append(lines, fmt.Sprintf(row, name, f.Mesh, f.Cells, f.Lines, fmt.Sprintf("%d-%d", f.MinLines, f.MaxLines), from))
	}
	for _, name := range lattice.BuiltinNames() {
		board, err := lattice.Builtin(name)
		if err != nil {
			return err
		}
		add(name, board.Figures(), "built in")
	}
	files := store.Open(w.home, nil)
	defer files.Close()
	for _, file := range files.ListLattices() {
		if file = file.Load(); file.Err != nil {
			lines = append(lines, fmt.Sprintf("%-20s broken: %v", file.Name, file.Err))
		} else {
			add(file.Name, file.Lattice.Figures(), file.Path)
		}
	}
	return w.printLines(lines)
}

type latticeNewCommand struct {
	From string `arg:"" optional:"" default:"cubic" name:"mesh|name" help:"A mesh: cubic (default), hex or fcc. Or a built-in board."`
}

// Run tries the boards first: "kepler" names both, and the mesh is also "fcc".
func (c *latticeNewCommand) Run(w *world) error {
	if file, err := lattice.BuiltinFile(c.From); err == nil {
		return w.print(file)
	}
	var mesh lattice.Mesh
	if mesh.UnmarshalText([]byte(c.From)) == nil {
		return w.print(lattice.Starter(mesh))
	}
	choices := append([]string{lattice.Cubic.String(), lattice.Hex.String(), "fcc"}, lattice.BuiltinNames()...)
	return textfile.Unknown("mesh or built-in board", c.From, choices)
}

type latticeInfoCommand struct {
	Lattice  string `arg:"" name:"name|file" help:"A lattice's name or file, - for standard input."`
	JSON     bool   `help:"Print the figures as JSON."`
	Fairness bool   `help:"Have the computer play itself on the board, and print how the matches ended."`
	fairnessOptions
}

type latticeInfo struct {
	lattice.Figures
	HighestScore int       `json:"highest_score"`
	Warnings     []string  `json:"warnings"`
	Fairness     *fairness `json:"fairness,omitzero"`
}

func (c *latticeInfoCommand) Run(w *world) error {
	if !c.Fairness && c.fairnessOptions != (fairnessOptions{}) {
		return errors.New("--games, --target, --opening, --rule and --time need --fairness")
	}
	board, _, err := w.findLattice(c.Lattice)
	if err != nil {
		return err
	}
	figures := board.Figures()
	info := latticeInfo{Figures: figures, HighestScore: figures.HighestScore(), Warnings: append([]string{}, figures.Warnings()...)}
	if c.Fairness {
		if info.Fairness, err = c.test(w, board); err != nil {
			return err
		}
	}
	if c.JSON {
		return w.printJSON(info)
	}
	return w.printLines(info.lines())
}

func (info latticeInfo) lines() []string {
	lines := []string{
		fmt.Sprintf("%s: %v mesh, %d in a row", info.Name, info.Mesh, info.Align),
		"",
		fmt.Sprintf("cells          %d", info.Cells),
		fmt.Sprintf("directions     %d", info.Directions),
		fmt.Sprintf("lines          %d", info.Lines),
		fmt.Sprintf("windows        %d", info.Windows),
		fmt.Sprintf("segments       %d", info.Segments),
		fmt.Sprintf("lines a cell   %d to %d", info.MinLines, info.MaxLines),
		fmt.Sprintf("highest score  %d", info.HighestScore),
		"",
		"lines  cells",
	}
	most := slices.Max(info.Histogram)
	for n := info.MinLines; n <= info.MaxLines; n++ {
		cells := info.Histogram[n]
		lines = append(lines, fmt.Sprintf("%5d %6d  %s", n, cells, strings.Repeat("#", (cells*longestBar+most-1)/most)))
	}
	if len(info.Warnings) > 0 {
		lines = append(lines, "")
	}
	for _, warning := range info.Warnings {
		lines = append(lines, "Warning: "+warning)
	}
	if info.Fairness != nil {
		lines = append(lines, info.Fairness.lines()...)
	}
	return lines
}
