package engine

import (
	"slices"
	"sync"
)

const (
	// playoutNodes is what a playout costs, counted in nodes of the search for forced wins.
	playoutNodes = 6
	// maxChildren is how many replies to a move are searched, until all of those are seen to lose.
	maxChildren = 16
	// leafThreats is the longest forced win that a playout looks for.
	leafThreats = 4
)

// growTree searches some moves of the position until a share of the budget is spent.
func (s *searcher) growTree(children []node, whole bool, share float64) *tree {
	chance, _ := s.evaluate()
	t := &tree{nodes: []node{{sum: 1 - chance, visits: 1}}}
	t.expand(0, children, whole)
	grow := func(s *searcher) {
		s.allow(share)
		for s.spend(playoutNodes) {
			if !s.playout(t) {
				return
			}
		}
	}
	var group sync.WaitGroup
	for range s.meter.Workers() - 1 {
		helper := s.helper()
		group.Go(func() { grow(helper) })
	}
	grow(s)
	group.Wait()
	return t
}

// playout follows the most promising line to its end, values that, gives it children, and reports whether to go on.
func (s *searcher) playout(t *tree) bool {
	t.Lock()
	if t.done() {
		t.Unlock()
		return false
	}
	s.path, s.line = t.descend(s.path[:0]), s.line[:0]
	for _, at := range s.path[1:] {
		s.line = append(s.line, t.nodes[at].spot)
	}
	at := s.path[len(s.path)-1]
	leaf := t.nodes[at]
	t.Unlock()

	var children []node
	var whole bool
	chance, v := float32(oneIf(leaf.verdict == loses)), -leaf.verdict
	if v == unknown {
		for _, move := range s.line {
			s.play(move)
		}
		if chance, v = s.evaluate(); v == unknown {
			children, whole = s.childrenFor(&leaf)
		}
		for _, move := range slices.Backward(s.line) {
			s.undo(move)
		}
	}

	t.Lock()
	defer t.Unlock()
	// Another goroutine may have expanded the leaf meanwhile.
	if len(children) > 0 && t.nodes[at].first == leaf.first {
		t.expand(at, children, whole)
	}
	t.record(s.path, 1-chance, -v)
	return true
}

// childrenFor returns the likeliest moves after a leaf that was just evaluated, and whether they are all.
// If it has children already they have all lost, and the rest deserve a try.
func (s *searcher) childrenFor(leaf *node) (children []node, whole bool) {
	if pressure, block := s.pressure(); pressure != unforced {
		return append(s.children[:0], node{spot: block, prior: 1}), true
	}
	return s.likelyMoves(leaf.count > 0)
}

// evaluate returns the mover's chance, and a verdict if the result is certain. It judges a position as it
// stands, even with points on offer, as it is often best to leave them; only a threat to win is answered first.
func (s *searcher) evaluate() (chance float32, v verdict) {
	if _, ok := s.winningMove(); ok {
		return 1, wins
	}
	switch pressure, block := s.pressure(); {
	case pressure == hopeless:
		return 0, loses
	case pressure == forced:
		s.play(block)
		chance, v = s.evaluate()
		s.undo(block)
		return 1 - chance, -v
	case s.lacks(s.turn) < s.align && s.threaten(leafThreats).moves > 0:
		return 1, wins
	}
	switch chance, open := s.consult(); {
	case open:
		return chance, unknown
	case s.lead() > 0:
		return 1, wins
	case s.lead() < 0:
		return 0, loses
	}
	return 0.5, unknown
}
