package catalog

import (
	"strconv"

	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/slide"
	"tetrad/lattice"
)

var slideGuide = Guide{
	Pitch:  "Slide, merge and double your way up",
	Rule:   always("Slide all the tiles one way. Two equal tiles that meet merge into their sum."),
	Sample: func() game.Record { return tiles(". 2 . .", "4 8 . 2", "16 32 64 4", "1024 512 256 128") },
	Goal:   slideGoal,
	Knobs:  slideKnobs,
	Aim:    slideAim,
	WarmUp: 50,
}

func tiles(rows ...string) game.Record { return game.Record{Game: "2048", Seed: 1, Board: rows} }

func slideAim(state game.State) i18n.Message {
	return i18n.Msg("On this board, make the {tile} tile to win.", i18n.Text("tile", strconv.Itoa(state.(*slide.State).Goal())))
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
