package rollout

import (
	"math"

	"tetrad/game"
	"tetrad/game/match3/internal/cascade"
)

const (
	// winWorth is what meeting a level's goals adds, and what being stuck takes away.
	winWorth = 1000
	// standingShare is how much of a goal's special cube is done once it stands on the board.
	standingShare = 0.6
)

// Judge values the positions of one game.
type Judge struct {
	rules   *cascade.Rules
	weights Weights
	isGoal  [cascade.Counters]bool
	// hardness is 1 for a cell in the open, and rises to weights.Corner where few runs pass.
	hardness []float64
}

// NewJudge returns a judge for a game's rules.
func NewJudge(rules *cascade.Rules, weights Weights) *Judge {
	j := &Judge{rules: rules, weights: weights}
	for _, goal := range rules.Goals() {
		j.isGoal[goal] = true
	}
	const placesPerAxis = 3
	most := float64(placesPerAxis * len(rules.Board.Axes()))
	for cell := range rules.Board.Len() {
		shelter := 1 - float64(rules.Exposure(cell))/most
		j.hardness = append(j.hardness, 1+(weights.Corner-1)*shelter)
	}
	return j
}

// worth values a position that was reached for some points. The special cubes
// that stand count by a share, which is 0 if there is no move left to use them.
func (j *Judge) worth(p *cascade.Position, points int, specialShare float64) float64 {
	var standing [game.Rainbow + 1]float64
	for i := range p.Cubes {
		if power := p.Cubes[i].Power; power != game.Plain {
			standing[power]++
		}
	}
	saved := specialShare * (standing[game.Line]*j.weights.Line + standing[game.Bomb]*j.weights.Bomb + standing[game.Rainbow]*j.weights.Rainbow)
	switch {
	case j.rules.Goals() == nil:
		return float64(points) + saved
	case j.rules.Met(p):
		return winWorth + saved
	case p.Stuck:
		return -winWorth - j.workLeft(p, standing)
	}
	return saved - j.workLeft(p, standing)
}

// workLeft estimates what a level's goals still take. They are worked on side
// by side, so their costs add as squares, which makes the largest matter most.
func (j *Judge) workLeft(p *cascade.Position, standing [game.Rainbow + 1]float64) float64 {
	costs, blockers := j.obstacleCosts(p)
	costs[cascade.Points] = float64(p.Left[cascade.Points])
	for colour := 1; colour <= j.rules.Colours; colour++ {
		costs[colour] = float64(p.Left[colour]) * j.weights.Colour
	}
	for power := game.Line; power <= game.Rainbow; power++ {
		left := float64(p.Left[cascade.Special(power)])
		costs[cascade.Special(power)] = (left - standingShare*min(standing[power], left)) * float64(power) * j.weights.Special
	}
	squares := 0.0
	for _, goal := range j.rules.Goals() {
		if p.Left[goal] > 0 {
			squares += costs[goal] * costs[goal]
		}
	}
	return math.Sqrt(squares) + blockers
}

// obstacleCosts adds up the obstacles by kind, and again those that no goal names.
func (j *Judge) obstacleCosts(p *cascade.Position) (costs [cascade.Counters]float64, blockers float64) {
	add := func(counter cascade.Counter, cell int, layers, weight float64) {
		if j.isGoal[counter] {
			costs[counter] += layers * weight * j.hardness[cell]
		} else {
			blockers += layers * j.weights.Blocker
		}
	}
	for cell := range p.Cubes {
		if p.Frost[cell] > 0 && j.isGoal[cascade.Frost] {
			add(cascade.Frost, cell, float64(p.Frost[cell])+layers(p.Cubes[cell]), j.weights.Frost)
		}
		switch piece := &p.Cubes[cell]; {
		case piece.Chained:
			add(cascade.Chains, cell, 1, j.weights.Chain)
		case piece.Kind == game.Crate:
			add(cascade.Crates, cell, float64(piece.Layers), j.weights.Crate)
		case piece.Kind == game.Moss:
			add(cascade.Moss, cell, 1, j.weights.Moss)
		case piece.Kind == game.Key:
			costs[cascade.Keys] += j.wayDown(p, cell) * j.weights.KeyStep
		}
	}
	return costs, blockers
}

// wayDown measures the column under a key. The last cells are the hardest to
// clear, and a stone means a way round.
func (j *Judge) wayDown(p *cascade.Position, cell int) (steps float64) {
	const stoneDetour = 4
	for below, ok := j.rules.Below(cell); ok && !j.rules.Exit(cell); below, ok = j.rules.Below(cell) {
		cell = below
		steps += j.hardness[cell] + layers(p.Cubes[cell])
		if p.Cubes[cell].Kind == game.Stone {
			steps += stoneDetour
		}
	}
	return steps
}

// layers counts the hits that clear an obstacle off its cell.
func layers(piece game.Piece) float64 {
	if piece.Chained || piece.Kind == game.Moss {
		return 1
	}
	return float64(piece.Layers)
}
