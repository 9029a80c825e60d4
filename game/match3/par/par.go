// Package par sets the score against which a game of Match-3 earns its stars.
//
// It is the mean of a few games by a plain player in integers, with a fixed number of tries, so that a board has one par
// on every machine and in every release. It shares nothing with the adviser, which may improve: this must never be retuned.
package par

import (
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/match3"
	"tetrad/game/match3/internal/cascade"
)

const (
	mostGames = 16
	// allWork is the cells that the waves of all tries may pass over before no more games are begun.
	allWork = 8_000_000
	// moveWork, over the cells of the board, is the number of tries that the swaps of one move share.
	moveWork  = 6400
	mostTries = 8
	// specialWorth is the points for which a special cube is kept on the board.
	specialWorth = 100
)

// Of returns the par of a free game's starting board, if its moves are limited. The refills are the player's own,
// since those of the deal depend on the moves.
func Of(setup game.Record) (score int, ok bool) {
	opening, setup, err := match3.Start(setup)
	if err != nil || setup.Challenge != nil {
		return 0, false
	}
	state := opening.(*match3.State)
	moves, limited := state.MovesLeft()
	if !limited {
		return 0, false
	}
	rules, start := cascade.NewRules(state.Board(), setup.Colours, setup.Specials), cascade.Position{}
	for cell := range state.Board().Len() {
		start.Cubes = append(start.Cubes, state.Piece(cell))
	}
	p, games := player{Rules: rules, source: 1}, 0
	for ; games < mostGames && p.worked < allWork; games++ {
		field := rules.NewField(&start, chance.Source(p.source.Uint64()))
		for range moves {
			score += field.Play(p.choose(&field.Position))
		}
	}
	return score / games, true
}

type player struct {
	*cascade.Rules
	source chance.Source
	worked int
}

// choose returns the swap that does best over a few refills.
func (p *player) choose(position *cascade.Position) (best cascade.Swap) {
	swaps, budget := slices.Collect(p.Swaps(position.Cubes)), max(moveWork/len(position.Cubes), 1)
	swaps = swaps[:min(len(swaps), budget)]
	most := -1
	for _, swap := range swaps {
		worth := 0
		for range min(budget/len(swaps), mostTries) {
			field := p.NewField(position, chance.Source(p.source.Uint64()))
			worth += field.Play(swap)
			p.worked += len(field.Waves) * len(field.Cubes)
			for _, cube := range field.Cubes {
				if cube.Power != game.Plain {
					worth += specialWorth
				}
			}
		}
		if worth > most {
			best, most = swap, worth
		}
	}
	return best
}
