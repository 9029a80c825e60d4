package wording

import (
	"slices"
	"strings"
	"sync"

	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
	"tetrad/game"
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
		return challengeLabel(p, b.Challenge)
	case b.Follow:
		return Joined(p, matchLabel(p, b), p.T("follow rule"))
	case b.Lattice != "":
		return matchLabel(p, b)
	}
	label := ""
	add := func(applies bool, fact string) {
		if applies {
			label = Joined(p, label, fact)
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

// Joined puts a fact after some others. Either may be empty.
func Joined(p *i18n.Printer, facts, fact string) string {
	if facts == "" || fact == "" {
		return facts + fact
	}
	// Translators: joins the facts of a board, as in "16 × 16 · 5 colours".
	return p.T("{facts} · {fact}", i18n.Text("facts", facts), i18n.Text("fact", fact))
}

// Lattice words the name of a board of Align.
func Lattice(p *i18n.Printer, name string) string { return p.Data(titleOf(name)) }

// Terms words how the match behind a puzzle of Align is won, and its rule. It is empty for any other game.
func Terms(p *i18n.Printer, setup game.Record) (terms string) {
	switch {
	case slices.ContainsFunc(setup.Players, func(player game.Player) bool { return player.Target != 0 }):
		terms = p.T("Each side has a target of its own")
	case setup.Target == 1:
		terms = p.T("The first row wins")
	case setup.Target > 1:
		terms = p.T("First to {points}", i18n.Int("points", setup.Target))
	}
	if setup.Rule != "" {
		terms = Joined(p, terms, p.T("follow rule"))
	}
	return terms
}

// challengeLabel takes a challenge's name or, for one that has none, its ID, which is not for reading.
func challengeLabel(p *i18n.Printer, name string) string {
	if pack, i, ok := challenge.Builtin().Find(name); ok {
		return p.T("{game} · puzzle {number}", i18n.Data("game", pack.Name), i18n.Int("number", i+1))
	}
	if strings.HasPrefix(name, "own-") {
		return p.T("Your own puzzle")
	}
	return p.Data(textfile.Printable(name))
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
