package engine

import (
	"math"
	"slices"

	"tetrad/game/drain"
)

const (
	// maxSolved bounds the table of an Exact search to about 20 MB.
	maxSolved = 800_000
	// exactNodeCost is how many of a beam's nodes take as long as one position here.
	exactNodeCost = 2
	// cannotClear stands for the score of a clearing line where there is none.
	cannotClear = math.MinInt32 / 2
)

// optimum is the most that a position can earn, by any line and by one that clears the board.
type optimum struct{ best, clearing int32 }

func (o optimum) result(goal Goal) Result {
	if o.clearing > 0 && (goal.MustClear || o.clearing == o.best) {
		return Result{Score: int(o.clearing), Clears: true}
	}
	return Result{Score: int(o.best)}
}

// Exact tries every line of a small position. It remembers the positions that it
// has solved, so a search that ran out of budget goes further the next time.
type Exact struct {
	layout *layout
	solved map[uint64]optimum
	// plies holds a finder and a board for each depth of the search.
	plies []ply
	spend Spender
	// unreported counts nodes that spend has not been told of. Once it refuses, stopped is true.
	unreported int64
	stopped    bool
}

type ply struct {
	*Finder
	child Board
}

// NewExact returns an exact search for the boards of a finder.
func NewExact(f *Finder) *Exact { return &Exact{layout: f.layout, solved: map[uint64]optimum{}} }

// Solve returns the best line for a goal. It fails if spend stops it first, or if its table fills.
func (e *Exact) Solve(start Board, goal Goal, spend Spender) (Line, bool) {
	if len(e.solved) >= maxSolved {
		clear(e.solved)
	}
	e.spend, e.stopped = spend, false
	want := e.search(start, start.Tally(), goal, 1)
	if e.stopped {
		return NoLine, false
	}
	line, p := Line{Result: want.result(goal)}, e.ply(0)
	position := slices.Clone(start)
	for points := 0; goal.Moves > 0 && p.findJoints(position); goal = goal.After(1) {
		// Every position after this one is in the table, so these searches cost nothing.
		var next Spot
		e.eachMove(position, position.Tally(), goal, 0, func(s Spot, o optimum) {
			if rest := o.result(goal); points+rest.Score == line.Score && rest.Clears == line.Clears {
				next = s
			}
		})
		points += p.Play(position, next)
		line.Spots = append(line.Spots, next)
	}
	return line, true
}

func (e *Exact) ply(depth int) ply {
	for len(e.plies) <= depth {
		e.plies = append(e.plies, ply{newFinder(e.layout), make(Board, e.layout.blocks)})
	}
	return e.plies[depth]
}

func (e *Exact) search(position Board, left Tally, goal Goal, depth int) optimum {
	if left[0] == 0 {
		return optimum{drain.ClearBonus, drain.ClearBonus}
	}
	if goal.Moves == 0 || !e.ply(depth).findJoints(position) {
		return optimum{int32(left.bonus()), cannotClear}
	}
	key := position.Key() + uint64(goal.Moves)
	if known, ok := e.solved[key]; ok {
		return known
	}
	most := optimum{math.MinInt32, cannotClear}
	e.eachMove(position, left, goal, depth, func(_ Spot, o optimum) {
		most = optimum{max(most.best, o.best), max(most.clearing, o.clearing)}
		e.unreported += exactNodeCost
	})
	if !e.stopped {
		e.solved[key] = most
	}
	if e.unreported >= nodesPerReport {
		e.stopped, e.unreported = e.stopped || !e.spend(e.unreported) || len(e.solved) >= maxSolved, 0
	}
	return most
}

// eachMove reports the optimum of each move of a position whose joints the ply at this depth has found.
func (e *Exact) eachMove(position Board, left Tally, goal Goal, depth int, report func(Spot, optimum)) {
	p := e.ply(depth)
	for i := range position {
		for s, ok := p.next(i); ok && !e.stopped; s, ok = p.next(i) {
			rest, points := left, int32(drain.Points(p.group.size))
			rest.remove(position.colourAt(s), p.group.size)
			copy(p.child, position)
			p.remove(p.child, &p.group)
			o := e.search(p.child, rest, goal.After(1), depth+1)
			report(s, optimum{points + o.best, points + o.clearing})
		}
	}
}
