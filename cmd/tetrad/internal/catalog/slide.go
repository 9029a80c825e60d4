package catalog

import (
	"strconv"

	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/game/slide"
	"tetrad/lattice"
)

var slideGuide = Guide{
	Pitch:   "Slide, merge and double your way up",
	Sample:  func() game.Record { return tiles(". 2 . .", "4 8 . 2", "16 32 64 4", "1024 512 256 128") },
	Lessons: slideLessons,
	Knobs:   slideKnobs,
	Aim:     slideAim,
	WarmUp:  50,
}

func tiles(rows ...string) game.Record { return game.Record{Game: "2048", Seed: 1, Board: rows} }

func slideAim(state game.State) words.Message {
	return words.Msg("On this board, make the {tile} tile to win.", words.Text("tile", strconv.Itoa(state.(*slide.State).Goal())))
}

func slideKnobs(r game.Record) (knobs []Knob) {
	if r.Mesh == lattice.Cubic && r.Size.D == 1 {
		knobs = append([]Knob{presetKnob(r, slidePresets)}, sizeKnobs(r.Size, slide.MinSide, slide.MaxSide)...)
	}
	return append(knobs, wordKnob("New tiles", r.Spawn, func(r *game.Record, spawn string) { r.Spawn = spawn },
		word{slide.SpawnAnywhere, "Anywhere", "A new tile may come on any empty cell."},
		word{slide.SpawnEdge, "Edge", "New tiles come on the board's edge."},
	))
}

func slideLessons() []Lesson {
	return []Lesson{
		{
			Title:  "Slide everything",
			Text:   "Press an arrow key or swipe with the mouse, and every tile slides as far as it can. Then a new 2, or now and then a 4, appears.",
			Record: tiles(". . 8 .", ". . . .", ". 16 . .", ". . . 32"),
			Script: []Beat{{"left", "Left"}, {"down", "Down"}},
		},
		{
			Title:  "Equal tiles merge",
			Text:   "Two equal tiles that meet become one of twice the value, and you score that value.",
			Record: tiles(". . . .", ". . . .", "16 . . .", ". 8 . 8"),
			Script: []Beat{{"left", "+16: 8 and 8 merge"}, {"down", "+32: 16 and 16 merge"}},
		},
		{
			Title:  "Once a move",
			Text:   "A tile merges only once in a move. Of three equal tiles, the two nearest the side that you slide toward are the ones that merge.",
			Record: tiles(". . . .", "8 8 8 8", ". . . .", "4 4 4 ."),
			Script: []Beat{{"right", "+40: two 16s and an 8"}},
		},
		{
			Title:  "Reach 2048",
			Text:   "Make a 2048 tile to win, and play on if you like. The game ends when nothing can move. It helps to keep the largest tile in a corner.",
			Record: tiles(". . . .", "2 . . .", "8 4 2 .", "1024 512 256 256"),
			Script: []Beat{{"left", "256 and 256"}, {"left", "512 and 512"}, {"left", "2048!"}},
		},
	}
}
