package search

import (
	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/match3/internal/cascade"
)

// sequelTrials is how many different refills must agree on what follows a swap.
const sequelTrials = 12

// sequel returns the weightiest thing that follows a swap's first wave with every refill tried, or "".
func sequel(rules *cascade.Rules, p *cascade.Position, swap cascade.Swap) game.ReasonKind {
	field, scratch := rules.NewField(p, 0), rules.NewField(p, 0)
	field.Narrate, scratch.Narrate = true, true
	special, cascades, prepares := true, true, rules.Specials && !offersSpecial(scratch, p)
	for trial := 0; trial < sequelTrials && (cascades || prepares); trial++ {
		field.Reset(p, chance.Source(trial))
		field.Play(swap)
		cascades = cascades && len(field.Waves) > 1
		special = special && cascades && madeSpecial(field.Steps, len(field.Waves))
		prepares = prepares && offersSpecial(scratch, &field.Position)
	}
	switch {
	case special:
		return CascadesToSpecial
	case prepares:
		return PreparesSpecial
	case cascades:
		return Cascades
	}
	return ""
}

// offersSpecial reports whether any swap makes a special cube at once. It plays them on a scratch field.
func offersSpecial(scratch *cascade.Field, p *cascade.Position) bool {
	for swap := range scratch.Swaps(p.Cubes) {
		scratch.Reset(p, 0)
		if scratch.Play(swap); madeSpecial(scratch.Steps, 1) {
			return true
		}
	}
	return false
}

func madeSpecial(steps []game.Step, lastWave int) bool {
	for _, step := range steps {
		if step.Wave <= lastWave && step.Kind == game.Appeared && step.Piece.Power != game.Plain {
			return true
		}
	}
	return false
}
