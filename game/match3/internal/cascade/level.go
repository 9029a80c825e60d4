package cascade

import (
	"cmp"
	"slices"

	"tetrad/game"
)

// level is what follows from a level's goals, holes and stones.
type level struct {
	goals []Counter
	// upward lists the cells that are no holes, the lowest first.
	upward []int
	// above and below hold the next cell of a cell's column, past any holes, or none.
	above, below []int
	// slants holds the cells aslant above a cell, on its left and right, or none.
	slants [][2]int
	// exits are the lowest cells that a key can reach in each column.
	exits []int
}

// NewLevelRules studies a level. Of its pieces only the holes and stones matter, which never change.
func NewLevelRules(board *game.Board, colours int, pieces []game.Piece, goals []Counter) *Rules {
	r := NewRules(board, colours, true)
	hole := func(cell int) bool { return pieces[cell].Kind == game.Hole }
	dead := func(cell int) bool { return hole(cell) || pieces[cell].Kind == game.Stone }
	l := &level{goals: goals, above: slices.Repeat([]int{none}, board.Len()), below: slices.Repeat([]int{none}, board.Len())}
	for i, column := range r.columns {
		column = slices.DeleteFunc(slices.Clone(column), hole)
		for j := 1; j < len(column); j++ {
			l.above[column[j-1]], l.below[column[j]] = column[j], column[j-1]
		}
		if foot := slices.IndexFunc(column, func(cell int) bool { return !dead(cell) }); foot >= 0 {
			l.exits = append(l.exits, column[foot])
		}
		r.columns[i], l.upward = column, append(l.upward, column...)
	}
	height := func(cell int) float64 { return board.Place(board.Cell(cell))[1] }
	slices.SortStableFunc(l.upward, func(a, b int) int { return cmp.Compare(height(a), height(b)) })
	for cell := range pieces {
		l.slants = append(l.slants, slantsAbove(board, cell))
		r.partners[cell] = slices.DeleteFunc(r.partners[cell], func(pair [2]int) bool { return dead(pair[0]) || dead(pair[1]) })
	}
	r.swaps = slices.DeleteFunc(r.swaps, func(s Swap) bool { return dead(s.A) || dead(s.B) })
	r.level = l
	return r
}

func slantsAbove(board *game.Board, cell int) [2]int {
	left, right := board.Cell(cell), board.Cell(cell)
	left.X, left.Y = left.X-1, left.Y+1
	// On the hex mesh a step along +X already rises half a cell.
	if right.X++; board.Outline() == game.Box {
		right.Y++
	}
	slants := [2]int{none, none}
	if from, ok := board.Index(left); ok {
		slants[0] = from
	}
	if from, ok := board.Index(right); ok {
		slants[1] = from
	}
	return slants
}

// Goals returns what a level asks for. The plain game has none.
func (r *Rules) Goals() []Counter {
	if r.level == nil {
		return nil
	}
	return r.level.goals
}

// Exit reports whether keys leave the board from a cell.
func (r *Rules) Exit(cell int) bool {
	return slices.Contains(r.Goals(), Keys) && slices.Contains(r.level.exits, cell)
}

// Below returns the cell of a level that a piece would fall to next, if there is one.
func (r *Rules) Below(cell int) (below int, ok bool) {
	return r.level.below[cell], r.level.below[cell] != none
}

// Met reports whether a position meets all the goals of a level.
func (r *Rules) Met(p *Position) bool {
	return r.level != nil && !slices.ContainsFunc(r.level.goals, func(goal Counter) bool { return p.Left[goal] > 0 })
}

// Won reports whether the field has met all the goals of its level.
func (f *Field) Won() bool { return f.Met(&f.Position) }
