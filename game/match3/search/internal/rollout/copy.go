package rollout

import (
	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/game/match3/internal/cascade"
)

// PositionOf copies what a player sees of a state, which leaves out its random generator.
func PositionOf(s *match3.State) *cascade.Position {
	p := &cascade.Position{Cubes: make([]game.Piece, s.Board().Len())}
	for cell := range p.Cubes {
		p.Cubes[cell] = s.Piece(cell)
	}
	progress, isLevel := s.Progress()
	if !isLevel {
		return p
	}
	p.Frost = make([]uint8, len(p.Cubes))
	for cell := range p.Frost {
		p.Frost[cell] = uint8(s.Frost(cell))
	}
	p.Left = p.Obstacles()
	for _, task := range progress.Tasks {
		p.Left[cascade.CounterOf(task)] = task.Need - task.Done
	}
	return p
}

// RulesOf returns the rules of a state, whose game has these colours and specials.
func RulesOf(s *match3.State, colours int, specials bool) *cascade.Rules {
	progress, isLevel := s.Progress()
	if !isLevel {
		return cascade.NewRules(s.Board(), colours, specials)
	}
	var goals []cascade.Counter
	for _, task := range progress.Tasks {
		goals = append(goals, cascade.CounterOf(task))
	}
	return cascade.NewLevelRules(s.Board(), colours, PositionOf(s).Cubes, goals)
}
