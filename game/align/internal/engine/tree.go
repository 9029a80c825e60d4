package engine

import (
	"math"
	"sync"
)

const (
	// maxTree bounds the nodes of a tree, which then takes 40 MB.
	maxTree = 2_000_000
	// exploration weighs a move's prior against its value, and an untried move is taken to be
	// untriedPenalty worse than the mean. Both were set by matches, and are for an even position.
	exploration, untriedPenalty = 0.35, 0.03
	// minSpread keeps some exploration in a position that looks decided.
	minSpread = 0.05
)

// verdict says whether a move is known to win or to lose.
type verdict int8

const (
	loses verdict = iota - 1
	unknown
	wins
)

// node is a move in the tree, with what the playouts through it found for the player who makes it.
type node struct {
	// sum adds up the chances of the visits that have ended. One still under way
	// thus counts as a loss, which sends other goroutines down other lines.
	sum, visits float32
	// prior is the policy's probability that this is the best move.
	prior float32
	// Its children are count nodes from first on.
	first int32
	count uint8
	// whole says that the children are every reply that matters, not just the likeliest.
	whole   bool
	spot    spot
	verdict verdict
}

func (n *node) chance() float64 {
	if n.verdict != unknown {
		return float64(oneIf(n.verdict == wins))
	}
	return float64(n.sum / n.visits)
}

// tree is a Monte Carlo search tree with priors (PUCT, as in AlphaZero) that also
// backs up wins and losses. Goroutines lock it only to choose a line and to record its value.
type tree struct {
	sync.Mutex
	// nodes[0] stands for the move that led to the position.
	nodes []node
}

func (t *tree) childrenOf(n *node) []node { return t.nodes[n.first:][:n.count] }

// done reports whether more playouts would be of no use, or would not fit.
func (t *tree) done() bool { return t.nodes[0].verdict != unknown || len(t.nodes) >= maxTree }

// descend appends the nodes of the most promising line to an empty path, and counts a visit to each.
func (t *tree) descend(path []int32) []int32 {
	for at := int32(0); at >= 0; {
		n := &t.nodes[at]
		path, at = append(path, at), t.pick(n)
		n.visits++
	}
	return path
}

// pick returns the child with the best balance of its value and its prior, or -1 if there is none to try.
func (t *tree) pick(n *node) int32 {
	best, most := int32(-1), float32(-1)
	if n.verdict != unknown || n.count == 0 {
		return best
	}
	// Near a sure win or loss the chances of moves differ less, so the other terms shrink with them.
	mean := 1 - n.sum/n.visits
	spread := 4*mean*(1-mean) + minSpread
	weight := exploration * spread * float32(math.Sqrt(float64(n.visits)))
	for i, child := range t.childrenOf(n) {
		if child.verdict == loses {
			continue
		}
		value := mean - untriedPenalty*spread
		if child.visits > 0 {
			value = child.sum / child.visits
		} else if n == &t.nodes[0] {
			return n.first + int32(i) // every move of the root gets one look, whatever the policy thinks of it
		}
		if value += weight * child.prior / (1 + child.visits); value > most {
			best, most = n.first+int32(i), value
		}
		if child.visits == 0 {
			break // the rest are untried too, and less likely
		}
	}
	return best
}

// expand gives a node new children in place of any that it had.
func (t *tree) expand(at int32, children []node, whole bool) {
	n := &t.nodes[at]
	n.first, n.count, n.whole = int32(len(t.nodes)), uint8(len(children)), whole
	t.nodes = append(t.nodes, children...)
}

// record adds the chance of the last move of a path to each node on it, and passes a verdict up as far as it holds.
func (t *tree) record(path []int32, chance float32, v verdict) {
	for i := len(path) - 1; i >= 0; i-- {
		n := &t.nodes[path[i]]
		if v != unknown {
			n.verdict = v
		}
		n.sum += chance
		chance = 1 - chance
		if v = unknown; i > 0 && n.verdict == wins {
			v = loses
		} else if i > 0 && n.verdict == loses && t.allLose(&t.nodes[path[i-1]]) {
			v = wins
		}
	}
}

// allLose reports whether every reply to a move is known to lose.
func (t *tree) allLose(n *node) bool {
	for _, child := range t.childrenOf(n) {
		if child.verdict != loses {
			return false
		}
	}
	return n.whole
}

// bestChild returns a winning child if there is one, and otherwise the one whose playouts won the most. It returns nil if the node has none.
func (t *tree) bestChild(n *node) *node {
	var best *node
	children := t.childrenOf(n)
	for i := range children {
		if child := &children[i]; best == nil || child.verdict > best.verdict || child.verdict == best.verdict && child.merit() > best.merit() {
			best = child
		}
	}
	return best
}

// merit is mostly the wins. The visits decide when every chance is close to nothing, and the prior when there are no visits.
func (n *node) merit() float32 { return n.sum + (n.visits+n.prior)/100 }
