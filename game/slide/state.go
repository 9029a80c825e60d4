package slide

import (
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/slide/internal/layout"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const winningTile = 2048

// The beats of a move.
const (
	travelBeat = iota
	appearBeat
)

// State is an immutable position.
type State struct {
	layout *layout.Layout
	ranks  layout.Ranks
	score  int
	source chance.Source
	// challenge is nil in free play.
	challenge *game.Challenge
	played    int
}

// Direction is a move, and the step of the lattice along which it slides the tiles.
type Direction struct {
	Move game.Move
	Step lattice.Cell
}

// Board returns the board.
func (s *State) Board() *game.Board { return s.layout.Board }

// Piece returns the tile on a cell.
func (s *State) Piece(cell int) game.Piece { return tile(s.ranks[cell]) }

// Directions returns the board's directions, whether or not they are legal now.
func (s *State) Directions() []Direction {
	directions := make([]Direction, len(s.layout.Ways))
	for i, way := range s.layout.Ways {
		directions[i] = Direction{Move: way.Move, Step: way.Step}
	}
	return directions
}

// Best returns the largest tile.
func (s *State) Best() int { return tile(slices.Max(s.ranks[:])).Value }

// Won reports whether a tile has reached 2048. Play may go on.
func (s *State) Won() bool { return s.Best() >= winningTile }

// Turn returns 0: there is one player.
func (s *State) Turn() int { return 0 }

// Scores returns the sum of all merges.
func (s *State) Scores() []int { return []int{s.score} }

// Over reports whether no move is legal, or a challenge is decided.
func (s *State) Over() bool {
	return s.stuck() || s.challenge != nil && (s.goalMet() || s.played == s.challenge.Within)
}

func (s *State) stuck() bool { return !slices.ContainsFunc(s.layout.Ways, s.canSlide) }

// Moves lists the directions that change the board.
func (s *State) Moves() []game.Move {
	if s.Over() {
		return nil
	}
	var moves []game.Move
	for _, way := range s.layout.Ways {
		if s.canSlide(way) {
			moves = append(moves, way.Move)
		}
	}
	return moves
}

// Play slides the tiles in a direction. They travel on beat 0; merged and new
// tiles appear on beat 1, the new ones last.
func (s *State) Play(move game.Move) (game.State, []game.Step, error) {
	way, err := s.legalWay(move)
	if err != nil {
		return nil, nil, err
	}
	next := &State{layout: s.layout, source: s.source, challenge: s.challenge, played: s.played + 1}
	steps := make([]game.Step, 0, s.Board().Len())
	for _, row := range way.Rows {
		steps = next.slide(steps, row, &s.ranks)
	}
	slices.SortStableFunc(steps, func(a, b game.Step) int { return a.Beat - b.Beat })
	next.score = s.score + game.Points(steps)
	return next, next.spawn(steps), nil
}

// Spell returns a move as records write it: records write a direction in lower case.
func (s *State) Spell(move game.Move) game.Move {
	way, err := s.legalWay(move)
	if err != nil {
		return move
	}
	return way.Move
}

func (s *State) legalWay(move game.Move) (layout.Way, error) {
	if s.Over() {
		return layout.Way{}, game.ErrOver
	}
	names := make([]string, len(s.layout.Ways))
	for i, way := range s.layout.Ways {
		names[i] = string(way.Move)
	}
	i, err := textfile.Choose("direction", string(move), names)
	if err != nil {
		return layout.Way{}, err
	}
	way := s.layout.Ways[i]
	if !s.canSlide(way) {
		return layout.Way{}, usererr.New("no tile can move %s", way.Move)
	}
	return way, nil
}

func (s *State) canSlide(way layout.Way) bool {
	for _, row := range way.Rows {
		for i, cell := range row[1:] {
			if rank, ahead := s.ranks[cell], s.ranks[row[i]]; rank != 0 && (ahead == 0 || ahead == rank) {
				return true
			}
		}
	}
	return false
}

// slide fills one row of a state in the making from the same row of the board before.
func (s *State) slide(steps []game.Step, row []int, before *layout.Ranks) []game.Step {
	tiles := slices.DeleteFunc(append(make([]int, 0, MaxSide), row...), func(cell int) bool { return before[cell] == 0 })
	for place := 0; len(tiles) > 0; place++ {
		from, to, rank := tiles[0], row[place], before[tiles[0]]
		if len(tiles) > 1 && before[tiles[1]] == rank {
			merged := tile(rank + 1)
			steps = append(steps,
				game.Step{Kind: game.Merged, Beat: travelBeat, From: from, To: to, Piece: tile(rank)},
				game.Step{Kind: game.Merged, Beat: travelBeat, From: tiles[1], To: to, Piece: tile(rank)},
				game.Step{Kind: game.Appeared, Beat: appearBeat, From: to, To: to, Piece: merged},
				game.Step{Kind: game.Scored, Beat: appearBeat, From: to, To: to, Piece: merged, Points: merged.Value})
			s.ranks[to], tiles = rank+1, tiles[2:]
			continue
		}
		if from != to {
			steps = append(steps, game.Step{Kind: game.Moved, Beat: travelBeat, From: from, To: to, Piece: tile(rank)})
		}
		s.ranks[to], tiles = rank, tiles[1:]
	}
	return steps
}

// spawn adds the new tiles to a state in the making.
func (s *State) spawn(steps []game.Step) []game.Step {
	var room [layout.MaxCells]int
	for _, cell := range s.layout.Spawn(room[:0], &s.ranks, &s.source) {
		steps = append(steps, game.Step{Kind: game.Appeared, Beat: appearBeat, From: cell, To: cell, Piece: s.Piece(cell)})
	}
	return steps
}

// Rows returns the board as a record writes it.
func (s *State) Rows() []string {
	pieces := make([]game.Piece, s.Board().Len())
	for cell := range pieces {
		pieces[cell] = s.Piece(cell)
	}
	return notation.Format(s.Board(), pieces)
}

func tile(rank uint8) game.Piece {
	if rank == 0 {
		return game.Piece{}
	}
	return game.Piece{Value: 1 << rank}
}
