package engine

import (
	"math"

	"tetrad/game/align"
)

const (
	seatFeatures   = 22
	sharedFeatures = 4
	// Inputs is the number of features of a position.
	Inputs = 2*seatFeatures + sharedFeatures
)

// Features describe a position by sums over its spots and windows, so that one
// network serves every lattice. The mover's come first, then the other
// player's, then those of both. Each is scaled to be about 1 in a usual match.
type Features [Inputs]float32

// Measure returns the features of a position. It reports false for one that
// the search never evaluates, because a player is about to win or it is over.
func Measure(state *align.State) (features Features, ok bool) {
	b := pack(state)
	var k bothThreats
	b.findThreats(&k)
	ok = k.own.best < b.lacks(b.turn) && k.other.best < b.lacks(b.turn^1) && b.measure(&features, &k)
	return features, ok
}

// prospects is what the free spots promise one player.
type prospects struct {
	potential, squares, peak                  int
	twos, forks, twoSquares, twoPotential     int
	scoring, scoringPotential, blockPotential int
	cluster                                   [3]int
}

func (p *prospects) add(t tally) {
	potential, twos := t.potential(), t.threats()
	p.potential += potential
	p.squares += potential * potential
	p.peak = max(p.peak, potential)
	p.twos += twos
	p.forks += t.forks()
	p.twoSquares += twos * twos
	p.twoPotential += twos * potential
}

func (b *board) measure(f *Features, k *bothThreats) bool {
	var p [2]prospects
	var heat [maxSpots + 1]tally
	contested := 0
	for i := range b.cells {
		t := b.tally(spot(i))
		p[0].add(t)
		p[1].add(t.other())
		contested += t.potential() * t.other().potential()
		heat[i] = t & (0xffff<<32 | 0xffff)
	}
	for s := range b.scoring.all() {
		for seat := range p {
			if gain := b.gain(s, seat); gain > 0 {
				t := b.tallies[s].of(seat)
				p[seat].scoring++
				p[seat].scoringPotential += t.potential()
				p[seat].blockPotential += t.other().potential()
				heat[s] += tally(gain * 256).of(seat)
			}
		}
	}
	room := p[0].potential + p[1].potential
	if room+k.own.total+k.other.total == 0 {
		return false
	}
	var sums [2][256]int
	for i := range b.windows {
		w := &b.windows[i]
		sum := heat[w.spots[0]] + heat[w.spots[1]] + heat[w.spots[2]] + heat[w.spots[3]]
		for j := 4; j < b.align; j++ {
			sum += heat[w.spots[j]]
		}
		sums[0][w.fill] += int(uint32(sum)) * int(uint32(sum))
		sums[1][w.fill] += int(sum>>32) * int(sum>>32)
	}
	for seat := range p {
		for i := range 3 {
			if held := b.align - 2 - i; held >= 0 {
				p[seat].cluster[i] = sums[seat][fill(held)*oneSphere(seat)]
			}
		}
	}
	b.describe(f[:seatFeatures], b.turn, &p[b.turn], &k.own)
	b.describe(f[seatFeatures:], b.turn^1, &p[b.turn^1], &k.other)
	line := float32(b.align - 1)
	lead := float32(b.lead()) / line
	cramped := 4096 / float32(4096+room)
	shared := f[2*seatFeatures:]
	shared[0] = lead / 2
	shared[1] = lead * cramped * 2
	shared[2] = root(contested) / 2048
	shared[3] = float32(min(k.own.best, k.other.best)) / line
	return true
}

func root(n int) float32 { return float32(math.Sqrt(float64(n))) }

func (b *board) describe(f []float32, seat int, p *prospects, t *threats) {
	line := float32(b.align - 1)
	lacks := b.lacks(seat)
	*(*[seatFeatures]float32)(f) = [seatFeatures]float32{
		root(p.potential) / 128,
		root(p.squares) / 4096,
		float32(p.peak) / 1024,
		root(p.twos) / 4,
		root(p.forks) / 2,
		root(p.twoSquares) / 4,
		root(p.twoPotential) / 128,
		root(p.cluster[0]) / 8192,
		root(p.cluster[1]) / 8192,
		root(p.cluster[2]) / 8192,
		float32(t.best) / line,
		float32(t.second) / line,
		float32(t.total) / line / 2,
		float32(p.scoring) / 2,
		float32(p.scoringPotential) / 1024,
		float32(p.blockPotential) / 1024,
		max(2-float32(lacks)/line/4, 0),
		2 * line / (float32(max(lacks-t.total, 0)) + 2*line) * 2,
		float32(oneIf(lacks == 1)),
		float32(oneIf(lacks < b.align)),
		float32(oneIf(lacks < 2*b.align-1)),
		float32(oneIf(lacks < 3*b.align-2)),
	}
}
