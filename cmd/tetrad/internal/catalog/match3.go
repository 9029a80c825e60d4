package catalog

import (
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/lattice"
)

var match3Guide = Guide{
	Pitch: "Swap cubes and set off cascades",
	Sample: func() game.Record {
		return tray("2 3 1 5 6 2", "4 1 6 2x 3 4", "6 2 3 1 1 6", "3 4b 1 6 2 3", "5 6 2 3 3r 5", "1 3 4 4 6 1")
	},
	Lessons: match3Lessons,
	Knobs:   match3Knobs,
}

// tray returns a game on a board. The cubes that its seed drops in start no cascade and need no reshuffle in any lesson.
func tray(rows ...string) game.Record {
	return game.Record{Game: "match3", Specials: true, Seed: 4, Board: rows}
}

func match3Knobs(r game.Record) []Knob {
	specials := Knob{Label: "Specials", Words: []words.Phrase{"On", "Off"}, Set: func(r *game.Record, off int) { r.Specials = off == 0 }}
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

func match3Lessons() []Lesson {
	return []Lesson{
		{
			Title:  "Swap to make three",
			Text:   "Drag a cube onto its neighbour, or click one and then the other. The swap must make a run of three or more of one colour. Each cube scores 10.",
			Record: tray("234562", "456134", "611456", "345623", "562345"),
			Script: []Beat{{"3,3 3,2", "+30: three red cubes go"}},
		},
		{
			Title:  "Cascades multiply",
			Text:   "Cubes fall into the gaps and new ones drop in. Runs that form by themselves score double in the second wave, triple in the third, and so on.",
			Record: tray("234562", "455134", "511426", "346263", "562345"),
			Script: []Beat{{"3,3 3,2", "+90: 30, and then 60"}},
		},
		{
			Title:  "Four make a line cube",
			Text:   "A run of four leaves a cube with arrows. Match it, and it clears the whole row or column that they point along.",
			Record: tray("234562", "456134", "611416", "345123", "562315"),
			Script: []Beat{{"3,3 3,2", "+90: a line cube is made"}, {"4,0 3,0", "It clears its row"}},
		},
		{
			Title:  "An L or T makes a bomb",
			Text:   "Two runs that share a cube leave a bomb. Match it, and it clears every cube within two steps.",
			Record: tray("234562", "456134", "611456", "345113", "561145"),
			Script: []Beat{{"3,3 3,2", "+150: a bomb is made"}, {"4,1 4,0", "It goes off"}},
		},
		{
			Title:  "Five make a rainbow",
			Text:   "A run of five leaves a rainbow cube. Swap it with any neighbour, and every cube of that neighbour's colour goes.",
			Record: tray("234562", "451234", "114116", "342623", "526342"),
			Script: []Beat{{"2,3 2,2", "+250: a rainbow is made"}, {"2,2 2,1", "Every blue cube goes"}},
		},
		{
			Title:  "Combine specials",
			Text:   "Two special cubes side by side can be swapped without a run. Together they clear far more than they would apart.",
			Record: tray("2 3 4 5 6 2", "4 5 6 2 3 4", "6 2 1x 3b 5 6", "3 4 5 6 2 3", "5 6 2 3 4 5"),
			Script: []Beat{{"2,2 3,2", "Three rows and three columns go"}},
		},
	}
}
