package engine

import (
	"math"

	"tetrad/lattice"
)

const (
	spotFeatures = 8
	// temperature flattens the policy, so that the search can overrule it.
	temperature = 1.3
)

// MoveFeatures describe a move: what its spot is to the mover, what it is to the other player, and how the match stands.
type MoveFeatures [3 * spotFeatures]float32

// describeMatch fills in the features that all moves of a position share.
func (b *board) describeMatch(f *MoveFeatures, heat *heatMap) {
	k := b.findThreats()
	var peaks [2]int
	for _, h := range heat[:len(b.cells)] {
		peaks[0], peaks[1] = max(peaks[0], h.low()), max(peaks[1], h.other().low())
	}
	*(*[spotFeatures]float32)(f[2*spotFeatures:]) = [...]float32{
		1, min(max(b.rows(b.lead())/2, -2), 2),
		b.nearness(b.lacks(b.turn)), b.nearness(b.lacks(b.turn ^ 1)),
		b.rows(k.own.total) / 2, b.rows(k.other.total) / 2,
		root(peaks[b.turn]) / 32, root(peaks[b.turn^1]) / 32,
	}
}

// describeMove fills in the features of one move.
func (b *board) describeMove(f *MoveFeatures, s spot, heat *heatMap) {
	// around is the heat of the other spots in the windows through this one, by the spheres that those windows hold.
	var around [lattice.MaxAlign*0x11 + 1]tally
	for _, i := range b.through[s] {
		w := &b.windows[i]
		around[w.fill] += b.windowHeat(w, heat) - heat[s]
	}
	for i, seat := range [2]int{b.turn, b.turn ^ 1} {
		t, gain := b.tallies[s].of(seat), b.gain(s, seat)
		lacking := func(spheres int) int { return around[fill(b.align-spheres)*oneSphere(seat)].of(seat).low() }
		*(*[spotFeatures]float32)(f[i*spotFeatures:]) = [...]float32{
			b.rows(gain), flag(gain > 0), float32(t.threats()) / 2, float32(t.forks()),
			float32(t.potential()-t.threats()*int(windowPotential[2])) / 512,
			root(lacking(2)) / 32, root(lacking(3)) / 64,
			flag(t.threats() > 0 && b.lacks(seat)-gain < b.align),
		}
	}
}

// weighMoves returns a new node for each move, with the policy's prior, the likeliest first.
func (s *searcher) weighMoves(moves []candidate) []node {
	s.children = s.children[:0]
	if len(moves) <= 1 {
		for _, c := range moves {
			s.children = append(s.children, node{spot: c.spot(), prior: 1})
		}
		return s.children
	}
	var heat heatMap
	s.findHeat(&heat)
	s.describeMatch(&s.moveRoom, &heat)
	for _, c := range moves {
		s.describeMove(&s.moveRoom, c.spot(), &heat)
		child := node{spot: c.spot(), prior: s.weights.Policy.Output(s.moveRoom[:])}
		// An insertion sort, since this is the search's inner loop and the list is short.
		at := len(s.children)
		for s.children = append(s.children, child); at > 0 && s.children[at-1].prior < child.prior; at-- {
			s.children[at] = s.children[at-1]
		}
		s.children[at] = child
	}
	highest, total := s.children[0].prior, float32(0)
	for i := range s.children {
		child := &s.children[i]
		child.prior = float32(math.Exp(float64(child.prior-highest) / temperature))
		total += child.prior
	}
	for i := range s.children {
		s.children[i].prior /= total
	}
	return s.children
}
