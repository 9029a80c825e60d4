package store

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tetrad/game"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
)

// Board is the kind of board, with its rules, on which scores are compared: each has its own table.
// It holds facts, so it is the same in every language. A game sets only the fields that it has.
type Board struct {
	// Lattice is the name of Align's board.
	Lattice  string
	Target   int
	Handicap bool
	// Follow marks Align's follow rule.
	Follow bool

	Size    game.Size
	Hex     bool
	Colours int
	// Random marks a deal of Drain that may have no solution.
	Random bool
	// Mode is Match-3's, and Seconds the time limit of its timed mode.
	Mode    string
	Seconds int
	// Plain marks Match-3 without special cubes.
	Plain bool
	// Edge marks 2048 with new tiles on the edge.
	Edge bool
	// Own marks a puzzle's board that was read from a file, not dealt.
	Own bool

	// Challenge names the challenge, which stands for all the other facts.
	Challenge string

	// Unknown is the stored text of a board that this version cannot read.
	Unknown string
}

// BoardOf returns the board of a normalised set-up. It deals the game again, to tell whether the board is the player's own.
func BoardOf(setup game.Record, rules game.Rules) Board {
	switch {
	case setup.Challenge != nil:
		return Board{Challenge: challengeName(setup.Challenge)}
	case setup.Lattice != nil:
		handicap := slices.ContainsFunc(setup.Players, func(p game.Player) bool { return p.Target != 0 })
		return Board{Lattice: latticeKey(setup.Lattice.Name()), Target: setup.Target, Handicap: handicap, Follow: setup.Rule != ""}
	}
	_, dealt, err := rules(setup.Redealt(setup.Seed))
	return Board{
		Size: setup.Size, Hex: setup.Mesh == lattice.Hex, Colours: setup.Colours,
		Random: setup.Deal == "random", Edge: setup.Spawn == "edge",
		Mode: setup.Mode, Seconds: int(math.RoundToEven(setup.TimeLimit)), Plain: setup.Mode != "" && !setup.Specials,
		Own: err != nil || !slices.Equal(dealt.Board, setup.Board),
	}
}

func challengeName(c *game.Challenge) string {
	switch {
	case c.Name != "":
		return c.Name
	case c.ID != "":
		return c.ID
	default:
		return "?"
	}
}

// latticeKey gives "hex-prism" and its title, "Hex prism", one spelling, since the oldest lines hold the title.
func latticeKey(name string) string {
	name = textfile.Printable(name)
	if key := strings.ReplaceAll(strings.ToLower(name), " ", "-"); LatticeTitle(key) == name {
		return key
	}
	return name
}

// LatticeTitle turns "hex-prism" into "Hex prism", and leaves a name with capitals or spaces of its own.
func LatticeTitle(name string) string {
	if name == "" || name != strings.ToLower(name) || strings.Contains(name, " ") {
		return name
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(name[size:], "-", " ")
}

// Key returns the board as it is stored, such as "colours=5 size=16x16": the facts that are set, in alphabetical order.
func (b Board) Key() string {
	if b.Unknown != "" {
		return b.Unknown
	}
	facts := url.Values{}
	for name, text := range b.texts() {
		if *text != "" {
			facts.Set(name, *text)
		}
	}
	for name, number := range b.numbers() {
		if *number != 0 {
			facts.Set(name, strconv.Itoa(*number))
		}
	}
	for name, flag := range b.flags() {
		if *flag {
			facts.Set(name, "yes")
		}
	}
	if b.Size != (game.Size{}) {
		facts.Set("size", b.Size.String())
	}
	return strings.ReplaceAll(facts.Encode(), "&", " ")
}

// The names in these three tables are stored in players' files. Never change one.

func (b *Board) texts() map[string]*string {
	return map[string]*string{"lattice": &b.Lattice, "mode": &b.Mode, "challenge": &b.Challenge}
}

func (b *Board) numbers() map[string]*int {
	return map[string]*int{"target": &b.Target, "colours": &b.Colours, "seconds": &b.Seconds}
}

func (b *Board) flags() map[string]*bool {
	return map[string]*bool{
		"handicap": &b.Handicap, "follow": &b.Follow, "hex": &b.Hex, "random": &b.Random, "plain": &b.Plain, "edge": &b.Edge, "own": &b.Own,
	}
}

// parseKey reports false for any text that Key would not have written.
func parseKey(key string) (b Board, ok bool) {
	// Whatever fails to parse is left out, and the comparison at the end finds that.
	facts, _ := url.ParseQuery(strings.ReplaceAll(key, " ", "&"))
	for name, text := range b.texts() {
		*text = facts.Get(name)
	}
	for name, number := range b.numbers() {
		*number, _ = strconv.Atoi(facts.Get(name))
	}
	for name, flag := range b.flags() {
		*flag = facts.Has(name)
	}
	_ = b.Size.UnmarshalText([]byte(facts.Get("size")))
	return b, b.Key() == key
}

// MarshalText writes the Key.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.Key()), nil }

// UnmarshalText reads a Key, or an English label. Any other text is a board of its own.
func (b *Board) UnmarshalText(text []byte) error {
	var ok bool
	if *b, ok = parseKey(string(text)); ok {
		return nil
	}
	if *b, ok = parseLabel(string(text)); !ok {
		*b = Board{Unknown: string(text)}
	}
	return nil
}
