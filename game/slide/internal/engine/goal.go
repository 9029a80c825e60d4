package engine

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game/internal/chance"
	"tetrad/game/internal/effort"
	"tetrad/game/slide/internal/layout"
)

const (
	// maxWays is the most directions that a board has.
	maxWays = 6
	// maxVisited bounds the search's tree to about 40 MB.
	maxVisited = 100_000
	// exploration is the constant of UCB1.
	exploration = 0.5
	// Each move to the goal takes this share off the reward, since stars go to short solutions.
	delayCost = 0.02
	// One move in so many of a playout is random.
	randomMoveOdds = 8
)

// Goal is what a challenge asks for, with so many moves left: a tile of a rank, or else so many free cells.
type Goal struct {
	Rank        uint8
	Free, Moves int
}

// Prospect is a legal move with what playing for a goal found out about it.
type Prospect struct {
	Choice
	// Chance is the share of the trials after the move that met the goal.
	Chance float64
	// Meets says that the move itself meets the goal.
	Meets  bool
	reward float64
}

// trials sums up the playouts through one move.
type trials struct{ count, reward float32 }

type goalPosition struct {
	ranks layout.Ranks
	moves int
}

// goalSearch is a Monte Carlo tree search. Expectimax would need an estimate of
// how far a goal is, where this needs only to see it met.
type goalSearch struct {
	*Engine
	goal    Goal
	visited map[goalPosition]*[maxWays]trials
	source  chance.Source
	played  int // moves that the meter has not been told of
}

// Pursue returns the choices with their prospects, best first. It tries each as
// often, until the budget or a limit of trials is used. Equal ones keep their order.
func (e *Engine) Pursue(choices []Choice, goal Goal, meter *effort.Meter, limit int) []Prospect {
	s := goalSearch{Engine: e, goal: goal, visited: map[goalPosition]*[maxWays]trials{}}
	prospects, total := make([]Prospect, len(choices)), 0.0
	for round := 1; ; round++ {
		// Later trials follow better lines, so they count for more.
		weight := float64(round)
		total += weight
		for i, c := range choices {
			reward := s.afterMove(c.After, goal.Moves-1, true)
			if prospects[i].reward += weight * float64(reward); reward > 0 {
				prospects[i].Chance += weight
			}
		}
		if !meter.Spend(int64(s.played*len(e.Ways)*e.Board.Len())) || round >= limit {
			break
		}
		s.played = 0
	}
	for i, c := range choices {
		p := &prospects[i]
		p.Choice, p.Chance, p.Meets = c, p.Chance/total, s.met(&c.After)
	}
	slices.SortStableFunc(prospects, func(a, b Prospect) int { return cmp.Compare(b.reward, a.reward) })
	return prospects
}

// met reports whether the goal will be met once the new tiles have come.
func (s *goalSearch) met(after *layout.Ranks) bool {
	if s.goal.Free > 0 {
		return s.Empty(after)-s.Spawns >= s.goal.Free
	}
	return slices.Max(after[:s.Board.Len()]) >= s.goal.Rank
}

// afterMove plays on from a position that awaits its new tiles, and returns the reward: 0 if the goal is missed.
func (s *goalSearch) afterMove(ranks layout.Ranks, moves int, inTree bool) float32 {
	if s.played++; s.met(&ranks) {
		return 1
	}
	if moves == 0 {
		return 0
	}
	var room [layout.MaxCells]int
	s.Spawn(room[:0], &ranks, &s.source)
	var known *[maxWays]trials
	if inTree {
		key := goalPosition{ranks, moves}
		if known = s.visited[key]; known == nil && len(s.visited) < maxVisited {
			s.visited[key] = new([maxWays]trials)
		}
	}
	way, after, ok := s.choose(&ranks, known)
	if !ok {
		return 0
	}
	reward := (1 - delayCost) * s.afterMove(after, moves-1, known != nil)
	if known != nil {
		known[way].count++
		known[way].reward += reward
	}
	return reward
}

// choose picks a move that meets the goal, or else by UCB1 where trials are known, and by worth where not.
func (s *goalSearch) choose(ranks *layout.Ranks, known *[maxWays]trials) (chosen int, result layout.Ranks, ok bool) {
	random, most := known == nil && s.source.IntN(randomMoveOdds) == 0, math.Inf(-1)
	for i, way := range s.Ways {
		after := slid(ranks, way)
		var priority float64
		switch {
		case after == *ranks:
			continue
		case s.met(&after):
			return i, after, true
		case random:
			priority = float64(s.source.Uint64())
		case known == nil:
			priority = float64(s.worth(&after))
		case known[i].count == 0:
			priority = math.MaxInt32 + float64(s.worth(&after))
		default:
			priority = upperBound(known, i)
		}
		if priority > most {
			chosen, result, most, ok = i, after, priority, true
		}
	}
	return chosen, result, ok
}

func upperBound(known *[maxWays]trials, way int) float64 {
	var all float32
	for _, t := range known {
		all += t.count
	}
	count := float64(known[way].count)
	return float64(known[way].reward)/count + exploration*math.Sqrt(math.Log(float64(all))/count)
}
