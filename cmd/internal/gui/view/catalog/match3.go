package catalog

import (
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/lattice"
)

var match3Guide = Guide{
	Pitch: "Swap cubes and set off cascades",
	Rule:  always("Swap two neighbouring cubes to line up three or more of one colour."),
	Sample: func() game.Record {
		return tray("2 3 1 5 6 2", "4 1 6 2x 3 4", "6 2 3 1 1 6", "3 4b 1 6 2 3", "5 6 2 3 3r 5", "1 3 4 4 6 1")
	},
	Knobs: match3Knobs,
}

func tray(rows ...string) game.Record {
	return game.Record{Game: "match3", Specials: true, Seed: 4, Board: rows}
}

func match3Knobs(r game.Record) []Knob {
	specials := Knob{Label: "Specials", Words: []i18n.Phrase{"On", "Off"}, Set: func(r *game.Record, off int) { r.Specials = off == 0 }}
	if !r.Specials {
		specials.Value = 1
	}
	presets := match3Presets
	if r.Mesh == lattice.Hex {
		presets = hexMatch3Presets
	}
	knobs := append([]Knob{presetKnob(r, presets)}, sizeKnobs(r.Size, match3.MinSide, match3.MaxSide)...)
	return append(knobs, coloursKnob(r.Colours, match3.MinColours, match3.MaxColours), specials,
		wordKnob("Mode", r.Mode, func(r *game.Record, mode string) { r.Mode = mode },
			word{match3.ModeEndless, "Endless", "Play for as long as you like."},
			word{match3.ModeMoves, "Moves", "Score all you can in 30 moves."},
			word{match3.ModeTimed, "Timed", "Score all you can in two minutes."},
		))
}
