package catalog

import "tetrad/game"

var drainGuide = Guide{
	Pitch: "Pop groups of bricks and clear the wall",
	Rule:  always("Pop two or more touching bricks of one colour. A larger group scores far more."),
	Sample: func() game.Record {
		return wall("22.4....", "3231....", "4111.5..", "44253522", "15253312", "15544311", "33142255", "23142445", "22115543")
	},
	Goal:        drainGoal,
	Knobs:       drainKnobs,
	ForFingers:  func(r *game.Record) { r.Size, r.Colours = flat(7, 9), 4 },
	KnownByDeal: true,
}

func wall(rows ...string) game.Record { return game.Record{Game: "drain", Board: rows} }

func drainKnobs(r game.Record) []Knob {
	longest, presets := 64, drainPresets
	if r.Size.D > 1 {
		longest, presets = 8, deepDrainPresets
	}
	knobs := append([]Knob{presetKnob(r, presets)}, sizeKnobs(r.Size, 2, longest)...)
	return append(knobs, coloursKnob(r.Colours, 2, 9),
		wordKnob("kind of board|Deal", r.Deal, func(r *game.Record, deal string) { r.Deal = deal },
			word{"clearable", "Clearable", "There is a way to clear every brick."},
			word{"random", "Random", "There may be no way to clear the board."},
		))
}
