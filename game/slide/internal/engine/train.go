package engine

import (
	"math/bits"
	"slices"

	"tetrad/game/internal/chance"
)

const (
	// horizon is how many moves ahead a value looks: each later move counts 1/horizon less.
	horizon = 500
	// episodeMoves is the longest stretch of play that is learned from at once.
	episodeMoves = 600
	// The learning rate falls from the first to the last, in thousandths.
	firstRate, lastRate = 200, 5
	// Every other episode opens with up to mostSlips random moves, so that untidy positions get true values too.
	mostSlips = 24
)

// Train teaches the network of a stage by temporal differences, TD(0.5), in so many moves
// of self-play. Games begin inside the stage: from an empty board few would ever get there.
// It counts in whole numbers, so the result is the same on every machine.
func (all *Networks) Train(stage int, moves int64) {
	n, slides, source := &all[stage], slideTables(), chance.Deal(uint64(stage))
	var path []packed
	for played := int64(0); played < moves; played += int64(len(path)) {
		p, rest := slides.opening(stage, &source), int32(0)
		for path = path[:0]; ; {
			after, value := n.bestMove(slides, p)
			if after == 0 {
				break
			}
			if len(path) == episodeMoves {
				rest = oneMoveEarlier(value)
				break
			}
			path, p = append(path, after), after.withNewTile(&source)
		}
		rate := firstRate + (lastRate-firstRate)*played/moves
		for _, after := range slices.Backward(path) {
			value := n.value(after)
			change := int32(int64(rest-value) * rate / 1000)
			n.add(after, change)
			rest = oneMoveEarlier((rest + value + change) / 2)
		}
	}
}

func oneMoveEarlier(value int32) int32 { return value + (certain-value)/horizon }

// add raises the value of a position, and that of its mirror image to match.
func (n *Network) add(p packed, change int32) {
	weights := int32(4 * fourPatterns)
	if n.sixes != nil {
		weights += 8 * sixPatterns
	}
	change /= weights
	for _, image := range [...]packed{p, p.transposed()} {
		turned := image.transposed().flipped()
		for _, view := range [...]packed{image, image.halfTurned(), turned, turned.halfTurned()} {
			n.fours[edgeRow][uint16(view)] += change
			n.fours[middleRow][uint16(view>>16)] += change
			n.fours[cornerSquare][view.square()] += change
			n.fours[sideSquare][(view >> 4).square()] += change
			if n.sixes != nil {
				n.sixes[slot(edgeAxe, view.axe())] += change
				n.sixes[slot(middleAxe, (view>>16).axe())] += change
				n.sixes[slot(edgeBlock, view.block())] += change
				n.sixes[slot(middleBlock, (view>>16).block())] += change
			}
		}
	}
}

// bestMove returns the board after the move of the highest value, or 0 if none is legal.
func (n *Network) bestMove(s *slides, p packed) (best packed, most int32) {
	for _, after := range s.moves(p) {
		if after == 0 {
			continue
		}
		if value := n.value(after); best == 0 || value > most {
			best, most = after, value
		}
	}
	return best, most
}

// opening returns a position of a stage, with its large tiles laid out in order.
func (s *slides) opening(stage int, source *chance.Source) (p packed) {
	const step, usualEnd, rareEnd, rareOneIn = 256, 16384, 36864, 4
	from, to := 0, lateSum
	if stage > 0 {
		if from, to = lateSum, usualEnd; source.IntN(rareOneIn) == 0 {
			from, to = usualEnd, rareEnd
		}
	}
	sum := uint(from + step*source.IntN((to-from)/step))
	for _, cell := range [...]int{0, 1, 2, 3, 7, 6, 5, 4} {
		if rank := bits.Len(sum) - 1; rank > 0 {
			p, sum = p|packed(rank)<<(4*cell), sum-1<<rank
		}
	}
	p = p.withNewTile(source)
	for range source.IntN(2) * source.IntN(mostSlips) {
		if after := s.moves(p)[source.IntN(packedWays)]; after != 0 {
			p = after.withNewTile(source)
		}
	}
	return p
}

func (p packed) withNewTile(source *chance.Source) packed {
	const fourOdds = 10
	empties := p.empties()
	for range source.IntN(bits.OnesCount64(uint64(empties))) {
		empties &= empties - 1
	}
	two := empties & -empties
	if source.IntN(fourOdds) == 0 {
		return p | two<<1
	}
	return p | two
}
