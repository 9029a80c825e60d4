package engine

import (
	"math"
	"math/bits"
	"slices"

	"tetrad/game/drain"
)

const (
	// openStages is how many stages exist at once, and so how far one move can advance.
	openStages = 16
	// nodesPerReport is how much work passes between checks of the budget.
	nodesPerReport = 256
	// moveCost steers a game with a limit of moves toward larger groups.
	moveCost = 40
	// MaxBreadth is more moves than a position of the default size has.
	MaxBreadth = 64
)

// Pass is the settings of one beam search.
type Pass struct {
	Goal
	Width   int // positions kept in a stage
	Breadth int // moves tried in a position
	Saved   int // the colour to save for one large group, or 0
	Weights Weights
	// Least, if positive, is the fewest bricks that the large group may have. No move then leaves it fewer.
	Least int
	// Careful scales points down to what a board of the usual size offers. They grow with
	// the square of a group, and on a large board would outweigh all care for lone bricks.
	Careful bool
	// Foundation is the number of rows at the bottom that are left whole until the large group has been taken.
	Foundation int
	// Window, if positive, keeps the moves on a flat board to about so many columns on the right.
	Window int
	Salt   uint64 // varies which positions compete for a slot
}

// Spender is told how many nodes, or positions, a search has made, and says whether it may go on.
type Spender func(nodes int64) bool

// step is a move, and the index in the beam's trail of the step before it.
type step struct {
	before int32
	spot   Spot
}

// node is how a position in the beam came about.
type node struct {
	step
	left  Tally
	moves int16
}

// slot is what a position competes with. It is small and apart from the node,
// since most positions lose and read nothing else.
type slot struct {
	hash  uint64 // of the board; 0 marks a free slot
	score int32
	value float32 // the score plus the estimate of what is to come
}

// stage holds positions that are equally far into the game. Each competes only
// for the slot that it hashes to. That needs no sorting, merges the many orders
// of the same moves, and keeps more variety than taking the best overall would.
type stage struct {
	slots  []slot
	nodes  []node
	boards []block
	taken  []int32
}

// Beam searches with a bounded number of positions at each stage of the game.
// A move advances one stage for each plain brick that it takes, so competing
// positions have about as much left to do. A Beam reuses its memory from pass to pass.
type Beam struct {
	*Finder
	pass      Pass
	estimator estimator
	children  childMaker
	moves     []candidate // of the position being expanded
	// spentBelow is half the saved bricks at the start: with fewer, the large group has been taken.
	spentBelow int16
	stages     [openStages]stage
	now        int // the stage being expanded
	furthest   int // the last stage with a position
	trail      []step

	best Result
	last step // of the best game
	// Exhaustive says that the last pass left out no position and no move.
	Exhaustive bool
}

// NewBeam returns a beam for the boards of a finder, which it does not share.
func NewBeam(f *Finder) *Beam {
	b := &Beam{Finder: newFinder(f.layout), moves: make([]candidate, 0, MaxBreadth)}
	b.children = newChildMaker(b.Finder, &b.estimator)
	return b
}

// PassOf returns a pass over so many bricks that takes about so many nodes, and at most so many bytes.
func (l *layout) PassOf(goal Goal, bricks int, nodes int64, bytes int) Pass {
	const (
		leastBreadth, bricksPerMove       = 8, 12
		blockBytes, entryBytes, stepBytes = 32, 52, 8
	)
	bytesPerWidth := openStages*(l.blocks*blockBytes+entryBytes) + (bricks+1)*stepBytes
	perStage := int(min(nodes/int64(bricks+1), math.MaxInt32))
	moves := min(bricks/bricksPerMove+2, MaxBreadth)
	p := Pass{Goal: goal, Width: min(perStage/moves, bytes/bytesPerWidth), Breadth: MaxBreadth, Weights: Scoring}
	if p.Width < 1 {
		p.Width, p.Breadth = 1, min(max(perStage, leastBreadth), MaxBreadth)
	}
	return p
}

// Run returns the best game that a pass finds. It fails if spend stops it first.
func (b *Beam) Run(start Board, p Pass, spend Spender) (Line, bool) {
	b.reset(start, p)
	var unreported int64
	for ; b.now <= b.furthest; b.now++ {
		s := &b.stages[b.now%openStages]
		for _, i := range s.taken {
			unreported += 1 + b.expand(s.boards[int(i)*b.blocks:][:b.blocks], &s.nodes[i], s.slots[i])
			s.slots[i].hash = 0
			if unreported >= nodesPerReport {
				if !spend(unreported) {
					return NoLine, false
				}
				unreported = 0
			}
		}
		s.taken = s.taken[:0]
	}
	spend(unreported)
	found := Line{Result: b.best}
	for at := b.last; at.before >= 0; at = b.trail[at.before] {
		found.Spots = append(found.Spots, at.spot)
	}
	slices.Reverse(found.Spots)
	return found, true
}

func (b *Beam) reset(start Board, p Pass) {
	root := node{step: step{before: -1}, left: start.Tally()}
	b.pass, b.estimator = p, newEstimator(b.layout, root.left, p)
	b.children.reset()
	b.spentBelow = root.left[p.Saved] / 2
	b.now, b.furthest, b.best, b.Exhaustive = 0, 0, NoLine.Result, true
	for i := range b.stages {
		s := &b.stages[i]
		s.slots, s.nodes = resized(s.slots, p.Width), resized(s.nodes, p.Width)
		s.boards, s.taken = resized(s.boards, p.Width*b.blocks), resized(s.taken, p.Width)[:0]
		clear(s.slots)
	}
	b.trail = resized(b.trail, p.Width*int(root.left[0]+1))[:0]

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

// expand offers the children of a position to later stages, and returns how many there were.
func (b *Beam) expand(position Board, parent *node, at slot) int64 {
	if int(parent.moves) == b.pass.Moves || !b.findJoints(position) {
		b.finish(parent.step, at.score, &parent.left)
		return 0
	}
	b.trail = append(b.trail, parent.step)
	largestSaved := b.listMoves(position, &parent.left, at.hash)
	b.children.measure(position, b.moves)

	counts := b.estimator.weighCounts(&parent.left)
	pointWorth := b.estimator.pointWorth
	common := pointWorth * float32(at.score)
	split := b.estimator.splitCost(&parent.left, largestSaved)
	var movesHash uint64 // under a limit, the same board after more moves is another position
	if b.pass.Moves != Unlimited {
		common, movesHash = common-moveCost*float32(parent.moves), uint64(parent.moves)<<40
	}
	for i := range b.moves {
		m := &b.moves[i]
		points := drain.Points(m.size)
		child := slot{hash: (m.hash + movesHash) | 1, score: at.score + int32(points)}
		child.value = common + pointWorth*float32(points) + b.estimator.estimate(counts, &parent.left, m)
		if m.colour != b.pass.Saved || m.size < largestSaved {
			child.value -= split
		}
		b.offer(i, child, parent)
	}
	return int64(len(b.moves))
}

// offer keeps the child made by move i if it wins its slot.
func (b *Beam) offer(i int, child slot, parent *node) {
	m := &b.moves[i]
	next, saved := b.now+min(m.size, openStages-1), parent.left[b.pass.Saved]
	if m.colour == b.pass.Saved {
		next, saved = b.now+1, saved-int16(m.size)
	}
	taken := step{int32(len(b.trail) - 1), m.spot}
	if int(parent.left[0]) == m.size {
		b.finish(taken, child.score, &Tally{})
		return
	}
	to, index := &b.stages[uint(next)%openStages], b.slotOf(child.hash, saved)
	switch rival := &to.slots[index]; rival.hash {
	case 0:
		to.taken, b.furthest = append(to.taken, int32(index)), max(b.furthest, next)
	case child.hash:
		if child.score <= rival.score {
			return
		}
	default:
		if b.Exhaustive = false; child.value <= rival.value {
			return
		}
	}
	to.slots[index] = child
	n := &to.nodes[index]
	n.step, n.left, n.moves = taken, parent.left, parent.moves+1
	n.left.remove(m.colour, m.size)
	b.children.write(i, to.boards[index*b.blocks:][:b.blocks])
}

// slotOf returns the slot that a position with so many saved bricks competes for.
// Those that have taken their large group get a quarter of the slots to themselves,
// or their points would crowd out those that are waiting for a larger one.
func (b *Beam) slotOf(hash uint64, saved int16) int {
	first, count := 0, b.pass.Width
	if quarter := count / 4; b.pass.Saved != 0 && quarter > 0 {
		if first, count = quarter, count-quarter; saved < b.spentBelow {
			first, count = 0, quarter
		}
	}
	index, _ := bits.Mul64((hash^b.pass.Salt)*0x9e3779b97f4a7c15, uint64(count))
	return first + int(index)
}

func (b *Beam) finish(last step, score int32, left *Tally) {
	if end := (Result{Score: int(score) + left.bonus(), Clears: left[0] == 0}); b.pass.Prefers(end, b.best) {
		b.best, b.last = end, last
	}
}
