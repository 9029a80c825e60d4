package catalog

import "tetrad/game"

var drainGuide = Guide{
	Pitch: "Pop groups of bricks and clear the wall",
	Sample: func() game.Record {
		return wall("22.4....", "3231....", "4111.5..", "44253522", "15253312", "15544311", "33142255", "23142445", "22115543")
	},
	Lessons:     drainLessons,
	Knobs:       drainKnobs,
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

func drainLessons() []Lesson {
	return []Lesson{
		{
			Title:  "Take a group",
			Text:   "Click any brick in a group: two or more of one colour, joined by their sides. The group goes, and the bricks above it fall.",
			Record: wall("243524", "321145", "451132", "335422"),
			Script: []Beat{{"2,1", "+4: four red bricks go"}},
		},
		{
			Title:  "Columns close up",
			Text:   "When a whole column is empty, those to its right move left. That can bring bricks of one colour together.",
			Record: wall("431524", "321245", "421232", "251323"),
			Script: []Beat{{"2,0", "+4: the gap closes"}, {"1,1", "+4: two blue pairs have met"}},
		},
		{
			Title: "Big groups pay",
			Text: "Take two from a group's size and square it: 2 bricks score nothing, 5 score 9, and 20 score 324. " +
				"So clear the small groups that keep a large one apart.",
			Record: wall("422354", "222225", "311143", "222224"),
			Script: []Beat{{"1,1", "+1: a small group first"}, {"1,0", "+81: eleven bricks at once"}},
		},
		{
			Title: "Clear the board",
			Text: "The game ends when no group is left. An empty board earns a bonus of 1,000; otherwise the bricks left over cost points. " +
				"Every deal can be cleared, unless you ask for a random one.",
			Record: wall("3..4", "1144", "3222"),
			Script: []Beat{{"0,1", "Red goes, and the yellow bricks meet"}, {"2,1", "Green goes"}, {"1,0", "Blue goes"}, {"0,0", "Cleared, for a bonus of 1,000"}},
		},
	}
}
