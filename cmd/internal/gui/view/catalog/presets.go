package catalog

import (
	"slices"

	"tetrad/cmd/internal/i18n"
	"tetrad/game"
)

// preset is a size and a number of colours that together make a puzzle easy, medium or hard.
type preset struct {
	size    game.Size
	colours int
}

// Each medium preset is the game's usual board of that kind.
var (
	drainPresets     = [...]preset{{flat(12, 10), 3}, {flat(16, 16), 5}, {flat(20, 16), 6}}
	deepDrainPresets = [...]preset{{cube(4), 3}, {cube(6), 5}, {cube(7), 7}}
	match3Presets    = [...]preset{{flat(8, 8), 5}, {flat(8, 8), 6}, {flat(7, 7), 7}}
	hexMatch3Presets = [...]preset{{flat(7, 7), 6}, {flat(7, 7), 7}, {flat(7, 7), 8}}
	slidePresets     = [...]preset{{size: flat(5, 5)}, {size: flat(4, 4)}, {size: flat(3, 3)}}
)

func flat(width, height int) game.Size { return game.Size{W: width, H: height, D: 1} }
func cube(side int) game.Size          { return game.Size{W: side, H: side, D: side} }

// presetKnob has the value -1 for a record that is none of the presets.
func presetKnob(r game.Record, presets [3]preset) Knob {
	return Knob{
		Label: "Difficulty", Words: []i18n.Phrase{"Easy", "Medium", "Hard"},
		Value: slices.Index(presets[:], preset{r.Size, r.Colours}),
		Set:   func(r *game.Record, i int) { r.Size, r.Colours = presets[i].size, presets[i].colours },
	}
}
