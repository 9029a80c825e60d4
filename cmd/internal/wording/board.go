package wording

import (
	"strings"
	"sync"

	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/lattice/textfile"
)

// Board words a kind of board.
func Board(p *i18n.Printer, b store.Board) string {
	switch {
	case b.Unknown != "":
		return p.Verbatim(textfile.Printable(b.Unknown))
	case strings.HasPrefix(b.Challenge, "daily-"): // it has no name, and its ID is not for reading
		return p.T("Daily puzzle")
	case b.Challenge != "":
		return p.Data(textfile.Printable(b.Challenge))
	case b.Follow:
		return p.T("{facts} · {fact}", i18n.Text("facts", matchLabel(p, b)), i18n.Text("fact", p.T("follow rule")))
	case b.Lattice != "":
		return matchLabel(p, b)
	}
	label := ""
	add := func(applies bool, fact string) {
		switch {
		case !applies:
		case label == "":
			label = fact
		default:
			// Translators: joins the facts of a board, as in "16 × 16 · 5 colours".
			label = p.T("{facts} · {fact}", i18n.Text("facts", label), i18n.Text("fact", fact))
		}
	}
	add(b.Mode == "endless", p.T("Endless"))
	add(b.Mode == "moves", p.T("30 Moves"))
	add(b.Mode == "timed", p.T("Timed {seconds} s", i18n.Int("seconds", b.Seconds)))
	add(b.Size.W > 0, shape(p, b))
	add(b.Colours > 0, p.N("{n} colour", "{n} colours", b.Colours))
	add(b.Random, p.T("deal|random"))
	// Translators: Match-3 without special cubes.
	add(b.Plain, p.T("cubes|plain"))
	add(b.Edge, p.T("new tiles on the edge"))
	// Translators: a board from the player's own file.
	add(b.Own, p.T("board|own"))
	return label
}

func matchLabel(p *i18n.Printer, b store.Board) string {
	name := i18n.Data("lattice", titleOf(b.Lattice))
	switch {
	case b.Handicap:
		return p.T("{lattice} · with a handicap", name)
	case b.Target == 0:
		// Translators: a match with no target, played until nobody can score.
		return p.T("{lattice} · played out", name)
	case b.Target == 1:
		return p.T("{lattice} · first line wins", name)
	default:
		return p.T("{lattice} · first to {points}", name, i18n.Int("points", b.Target))
	}
}

func shape(p *i18n.Printer, b store.Board) string {
	width, height := i18n.Int("width", b.Size.W), i18n.Int("height", b.Size.H)
	switch {
	case b.Hex && b.Mode == "":
		return p.T("Hexagon")
	case b.Hex:
		return p.T("{width} × {height} hex", width, height)
	case b.Size.D > 1:
		return p.T("{width} × {height} × {depth}", width, height, i18n.Int("depth", b.Size.D))
	default:
		return p.T("{width} × {height}", width, height)
	}
}

var titles sync.Map

// titleOf remembers the titles that it has made, so that a steady frame allocates nothing.
func titleOf(latticeName string) string {
	title, ok := titles.Load(latticeName)
	if !ok {
		title, _ = titles.LoadOrStore(latticeName, store.LatticeTitle(textfile.Printable(latticeName)))
	}
	return title.(string)
}
