// Package par sets the score against which a game of Drain earns its stars.
//
// It is a small beam search in integers, bounded by the positions that it looks at, so that a board has one par on
// every machine and in every release. It shares nothing with the solver, which may improve: this must never be retuned.
package par

import (
	"bytes"
	"cmp"
	"math"
	"slices"

	"tetrad/game"
	"tetrad/game/drain"
)

const (
	// work is roughly the cells that a search looks at.
	work = 27_000_000
	// fewestTries and mostTries bound the moves that are tried for each number of bricks.
	fewestTries, mostTries = 4, 4000
	// Below lateGame other bricks it counts that the saved colour is in pieces, and below endGame those may go.
	lateGame, endGame = 160, 80
)

// Of returns the par of a free game's starting board.
func Of(setup game.Record) (score int, ok bool) {
	state, _, err := drain.Start(setup)
	if err != nil || setup.Challenge != nil {
		return 0, false
	}
	puzzle := state.(*drain.State)
	s, start := newSearch(puzzle)
	cells := puzzle.Board().Len()
	// Positions compete with those that have as many bricks.
	beams := make([][]position, puzzle.Remaining()+1)
	beams[puzzle.Remaining()], score = []position{start}, math.MinInt
	for bricks := len(beams) - 1; bricks >= 0; bricks-- {
		beam, tried := beams[bricks], 0
		tries := min(max(work/cells/(bricks+cells/8+1), fewestTries), mostTries)
		slices.SortFunc(beam, func(a, b position) int {
			return cmp.Or(b.worth-a.worth, bytes.Compare(a.bricks, b.bricks), b.points-a.points)
		})
		for i := 0; i < len(beam) && tried < tries; i++ {
			if i > 0 && bytes.Equal(beam[i].bricks, beam[i-1].bricks) {
				continue
			}
			next := s.expand(beam[i], tries)
			if tried += len(next); len(next) == 0 {
				score = max(score, beam[i].finalScore())
			}
			for _, p := range next {
				beams[p.count] = append(beams[p.count], p)
			}
		}
		beams[bricks] = nil
	}
	return score, true
}

// position holds the bricks column by column, each from the floor up. An empty cell follows each column, and an empty column each slice.
type position struct {
	bricks []byte
	// left counts the bricks by colour, and count all of them.
	left                 [10]int16
	count, points, worth int
}

func (p position) finalScore() int {
	if p.count == 0 {
		return p.points + drain.ClearBonus
	}
	for _, n := range p.left {
		if n > 0 {
			p.points -= drain.Points(int(n))
		}
	}
	return p.points
}

type search struct {
	// column and slice are the distances to the next of each.
	column, slice int
	// saved is the commonest colour, which is kept for one large group.
	saved byte
	// group and unlisted are scratch space.
	group    []int
	unlisted []byte
}

func newSearch(state *drain.State) (*search, position) {
	board := state.Board()
	s := &search{column: board.Size().H + 1}
	s.slice = s.column * (board.Size().W + 1)
	start := position{bricks: make([]byte, s.slice*board.Size().D), count: state.Remaining()}
	for cell := range board.Len() {
		if c, colour := board.Cell(cell), state.Piece(cell).Value; colour != 0 {
			start.bricks[c.Z*s.slice+c.X*s.column+c.Y] = byte(colour)
			start.left[colour]++
		}
	}
	s.saved = byte(slices.Index(start.left[:], slices.Max(start.left[:])))
	return s, start
}

// expand returns at most so many of the positions that follow one. Early on, it takes the saved colour only if nothing else can go.
func (s *search) expand(p position, most int) (next []position) {
	s.unlisted = append(s.unlisted[:0], p.bricks...)
	others, largest := p.count-int(p.left[s.saved]), 2
	for _, saved := range [...]bool{false, true} {
		for at := len(p.bricks) - 1; at >= 0 && len(next) < most; at-- {
			if colour := s.unlisted[at]; colour != 0 && (colour == s.saved) == saved {
				if s.findGroup(at); saved {
					largest = max(largest, len(s.group))
				}
				if len(s.group) > 1 && (!saved || others <= endGame || len(next) == 0) {
					next = append(next, s.play(p))
				}
			}
		}
	}
	// A saved colour that is still in pieces costs the more, the fewer other bricks are left.
	split := drain.Points(max(int(p.left[s.saved]), 2)) - drain.Points(largest)
	for i := range next {
		next[i].worth -= 7 * split * max(lateGame-others, 0) / lateGame / 5
	}
	return next
}

// findGroup moves the group of a brick from unlisted to group.
func (s *search) findGroup(at int) {
	colour := s.unlisted[at]
	s.group, s.unlisted[at] = append(s.group[:0], at), 0
	for i := 0; i < len(s.group); i++ {
		for _, step := range [...]int{1, -1, s.column, -s.column, s.slice, -s.slice} {
			if n := s.group[i] + step; holds(s.unlisted, n, colour) {
				s.group, s.unlisted[n] = append(s.group, n), 0
			}
		}
	}
}

func holds(bricks []byte, at int, colour byte) bool {
	return uint(at) < uint(len(bricks)) && bricks[at] == colour
}

// play takes the group away.
func (s *search) play(p position) position {
	p.left[p.bricks[s.group[0]]] -= int16(len(s.group))
	p.count -= len(s.group)
	p.bricks, p.points = slices.Clone(p.bricks), p.points+drain.Points(len(s.group))
	slices.Sort(s.group)
	for _, at := range slices.Backward(s.group) { // from the top right, so that no brick of the group moves
		top := at - at%s.column + s.column
		copy(p.bricks[at:top], p.bricks[at+1:top])
		if at%s.column == 0 && p.bricks[at] == 0 {
			copy(p.bricks[at:at-at%s.slice+s.slice], p.bricks[top:at-at%s.slice+s.slice])
		}
	}
	p.worth = s.worth(p)
	return p
}

// weight is what a feature is worth in tenths of a point: late in the game, and early.
type weight struct{ late, early int }

func (w *weight) add(late, early int) { w.late, w.early = w.late+late, w.early+early }

// worth rates a position by its points, those that the saved colour promises, and how well the bricks hang together.
func (s *search) worth(p position) int {
	const midGame = 50 // the other bricks at which late and early count alike
	b, saved := p.bricks, int(p.left[s.saved])
	var w weight
	for foot := 0; foot < len(b); foot += s.column {
		if b[foot] == 0 {
			continue
		}
		across := 8*(foot%s.slice)/s.slice - 4
		w.add(-260, -130) // a column
		for at := foot; b[at] != 0; at++ {
			s.weighBrick(&w, b, foot, at, across)
		}
	}
	for colour, n := range p.left {
		if n > 2 && byte(colour) != s.saved {
			w.add(4*drain.Points(int(n)), drain.Points(int(n))) // as one group
		}
		if n == 1 {
			w.add(-7900, -11000) // the board cannot be cleared
		}
	}
	others := p.count - saved
	return 10*p.points + 8*drain.Points(max(saved, 2)) + (w.late*midGame+w.early*others)/(midGame+others)
}

// weighBrick adds the features of one brick. Its column begins at foot, and lies so many eighths across from the middle.
func (s *search) weighBrick(w *weight, b []byte, foot, at, across int) {
	colour, height := b[at], 8*(at-foot)/s.column
	up, right := b[at+1] == colour, b[at+s.column] == colour
	behind := holds(b, at+s.slice, colour)
	bridge := right && (!up || b[at+s.column+1] != colour) || behind
	if b[at+s.column] != 0 {
		w.add(78, 63) // a compact heap
	}
	if colour == s.saved {
		if !up {
			w.add(-390, -84) // a run
		}
		if bridge {
			w.add(440, 44) // two runs that touch
		}
		return
	}
	w.add(-13*height+43*across, 38*height-56*across) // so that competing positions clear the same corner first
	if !up {
		w.add(-86, -75)
	}
	if bridge {
		w.add(30, 61)
	} else if !up && !right && !holds(b, at-1, colour) && !holds(b, at-s.column, colour) && !holds(b, at-s.slice, colour) {
		w.add(-260+9*height, -180+44*height) // a lone brick
		if at == foot {
			w.add(-266, 56)
		}
	}
}
