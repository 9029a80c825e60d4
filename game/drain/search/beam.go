package search

import (
	"math/bits"
	"slices"

	"tetrad/game/drain"
)

const (
	// stagesAhead is how many stages are open at once, and so bounds a move's stride.
	stagesAhead = 16
	// nodesPerReport is how much work passes between looks at the budget.
	nodesPerReport = 256
	// endGame is the number of plain bricks from which any move is worth a look.
	endGame = 106
)

// pass is the settings of one beam search.
type pass struct {
	width   int // positions kept in a stage
	breadth int // moves tried in a position
	saved   int // the colour to save, or 0
	weights weights
	salt    uint64 // varies which positions are rivals
}

// spender is told of nodes, or positions made, and says whether a search may go on.
type spender func(nodes int64) bool

// step is a move and the place in the beam's trail of the step before it.
type step struct {
	before int32
	spot   spot
}

// node is a position in the beam, less its board.
type node struct {
	step
	left  tally
	score int32
	value float32 // the score and the judge's estimate
	hash  uint64  // of the board; 0 marks a free slot
}

// stage holds positions that are equally far into the game. Each competes only
// for the slot that it hashes to. That needs no sorting, merges the many orders
// of the same moves, and keeps more variety than taking the best overall would.
type stage struct {
	nodes  []node
	boards []block
	taken  []int32
}

// beam searches with a bounded number of positions at each stage of the game.
// A move goes on one stage for each plain brick that it takes, so rivals have
// about as much left to do. A beam reuses its memory from pass to pass.
type beam struct {
	*finder
	pass
	mustClear bool
	judge     judge
	// cashedBelow is half the saved bricks at the start of the pass.
	cashedBelow int16
	stages      [stagesAhead]stage
	now         int // the stage being expanded
	furthest    int // the last stage with a position
	trail       []step
	rift        rift // of the position being expanded
	child       board

	best outcome
	last step // of the best game
	// thorough stays true while no position or move has been left out.
	thorough bool
}

func newBeam(l *layout, mustClear bool) *beam {
	return &beam{finder: newFinder(l), mustClear: mustClear, child: make(board, l.blocks)}
}

// bytesPerWidth bounds a beam's memory, for each unit of width, on a board with so many bricks.
func (l *layout) bytesPerWidth(bricks int) int {
	const blockBytes, slotBytes, stepBytes = 32, 52, 8
	return stagesAhead*(l.blocks*blockBytes+slotBytes) + (bricks+1)*stepBytes
}

// run returns the best game that a pass finds. It fails if spend stops it first.
func (b *beam) run(start board, p pass, spend spender) (line, bool) {
	b.reset(start, p)
	var unreported int64
	for ; b.now <= b.furthest; b.now++ {
		s := &b.stages[b.now%stagesAhead]
		for _, slot := range s.taken {
			unreported += 1 + b.expand(s.boards[int(slot)*b.blocks:][:b.blocks], &s.nodes[slot])
			s.nodes[slot].hash = 0
			if unreported >= nodesPerReport {
				if !spend(unreported) {
					return line{}, false
				}
				unreported = 0
			}
		}
		s.taken = s.taken[:0]
	}
	spend(unreported)
	found := line{outcome: b.best}
	for at := b.last; at.before >= 0; at = b.trail[at.before] {
		found.spots = append(found.spots, at.spot)
	}
	slices.Reverse(found.spots)
	return found, true
}

func (b *beam) reset(start board, p pass) {
	root := node{step: step{before: -1}, left: start.tally()}
	b.pass, b.judge = p, newJudge(b.layout, root.left, p.saved, p.weights)
	b.cashedBelow = root.left[p.saved] / 2
	b.now, b.furthest, b.best, b.thorough = 0, 0, noOutcome, true
	for i := range b.stages {
		s := &b.stages[i]
		s.nodes, s.boards = resized(s.nodes, p.width), resized(s.boards, p.width*b.blocks)
		s.taken = resized(s.taken, p.width)[:0]
		clear(s.nodes)
	}
	b.trail = resized(b.trail, p.width*int(root.left[0]+1))[:0]

	first := &b.stages[0]
	first.nodes[0], first.taken = root, append(first.taken, 0)
	copy(first.boards, start)
}

func resized[T any](items []T, n int) []T {
	if cap(items) < n {
		return make([]T, n)
	}
	return items[:n]
}

// expand offers the moves of a position to later stages, and returns how many it tried.
func (b *beam) expand(position board, n *node) (tried int64) {
	if !b.look(position) {
		b.finish(n)
		return 0
	}
	b.trail = append(b.trail, n.step)
	b.judge.study(position)
	b.rift = b.findRift(position, &n.left)
	// Where breadth cuts the list short, each position starts it somewhere else.
	i := int(n.hash >> 32 * uint64(b.blocks) >> 32)
	for range b.blocks {
		if i++; i == b.blocks {
			i = 0
		}
		for s, ok := b.next(i); ok; s, ok = b.next(i) {
			if tried == int64(b.breadth) {
				b.thorough = false
				return tried
			}
			colour := position.colourAt(s)
			if b.wasteful(n, colour) {
				b.thorough = false
				continue
			}
			b.try(position, n, s, colour)
			tried++
		}
	}
	return tried
}

// wasteful reports whether the group just found is a small part of the saved
// colour, early in the game, when the pass has other ways to go on.
func (b *beam) wasteful(n *node, colour int) bool {
	return colour == b.saved && 2*b.group.size < int(n.left[colour]) &&
		int(n.left[0]-n.left[colour]) > endGame && b.furthest > b.now
}

// try plays the group just found, and keeps the result if it wins its slot.
func (b *beam) try(position board, parent *node, s spot, colour int) {
	size := b.group.size
	n := node{step: step{int32(len(b.trail) - 1), s}, left: parent.left, score: parent.score + int32(drain.Points(size))}
	n.left.remove(colour, size)
	if n.left[0] == 0 {
		b.finish(&n)
		return
	}
	copy(b.child, position)
	first, last := b.remove(b.child, &b.group)
	n.hash = b.child.hash() | 1

	next := b.now + min(size, stagesAhead-1)
	if colour == b.saved {
		next = b.now + 1
	}
	to := &b.stages[next%stagesAhead]
	slot := b.slotOf(&n)
	rival := &to.nodes[slot]
	if rival.hash == n.hash && rival.score >= n.score {
		return
	}
	n.value = float32(n.score) + b.judge.worth(b.child, &n.left, first, last)
	if colour != b.saved || size < b.rift.largest {
		n.value -= b.rift.cost
	}
	if rival.hash == 0 {
		to.taken, b.furthest = append(to.taken, int32(slot)), max(b.furthest, next)
	} else {
		b.thorough = b.thorough && rival.hash == n.hash
		if n.value <= rival.value {
			return
		}
	}
	*rival = n
	copy(to.boards[slot*b.blocks:], b.child)
}

// slotOf returns the slot that a position competes for. Those that have cashed
// in the saved colour have slots of their own, or they would crowd out those
// that are waiting for a larger group.
func (b *beam) slotOf(n *node) int {
	first, count := 0, b.width
	if cashed := b.width / 4; b.saved != 0 && cashed > 0 {
		if first, count = cashed, b.width-cashed; n.left[b.saved] < b.cashedBelow {
			first, count = 0, cashed
		}
	}
	slot, _ := bits.Mul64((n.hash^b.salt)*0x9e3779b97f4a7c15, uint64(count))
	return first + int(slot)
}

func (b *beam) finish(n *node) {
	end := outcome{score: int(n.score) + n.left.bonus(), clears: n.left[0] == 0}
	if end.beats(b.best, b.mustClear) {
		b.best, b.last = end, n.step
	}
}
