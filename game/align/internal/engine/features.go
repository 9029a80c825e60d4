package engine

import (
	"math"

	"tetrad/game/align"
	"tetrad/lattice"
)

const (
	seatFeatures   = 21
	sharedFeatures = 6
	// pointHeat is what a point on offer adds to a spot's heat, where a window that lacks two spheres adds 512.
	pointHeat = 256
	// crampedRoom is the potential left on the board at which a lead counts half as much as on a full one.
	crampedRoom = 4096
)

// PositionFeatures describe a position by sums over its spots and windows, so
// that one network serves every lattice. The mover's come first, then the other
// player's, then those of both. Each is scaled to be about 1 in a usual match.
type PositionFeatures [2*seatFeatures + sharedFeatures]float32

// Describe returns the features of a position. It reports false for one that
// the search never evaluates, because a player is about to win or it is over.
func Describe(state *align.State) (features PositionFeatures, ok bool) {
	b := pack(state)
	k := b.findThreats()
	ok = k.own.best < b.lacks(b.turn) && k.other.best < b.lacks(b.turn^1) && b.describePosition(&features, &k)
	return features, ok
}

// heatMap says how much each spot promises each seat: its potential and its points, in the two halves of a tally.
type heatMap [maxSpots + 1]tally

func (b *board) findHeat(heat *heatMap) {
	const potentials = 0xffff<<32 | 0xffff
	for i := range b.cells {
		heat[i] = b.tally(spot(i)) & potentials
	}
	for s := range b.scoring.all() {
		heat[s] += pointHeat * (tally(b.gain(s, 0)) + tally(b.gain(s, 1)).other())
	}
}

// windowHeat adds up the heat of a window's free spots.
func (b *board) windowHeat(w *window, heat *heatMap) tally {
	sum := heat[w.spots[0]] + heat[w.spots[1]] + heat[w.spots[2]] + heat[w.spots[3]]
	for i := 4; i < b.align; i++ {
		sum += heat[w.spots[i]]
	}
	return sum
}

// prospects is what the free spots promise one player.
type prospects struct {
	// These are of the spots' potentials. Squares favour windows that meet, which is where forks come from.
	potential, squares, peak int
	// These are of the threats that a sphere would make on each spot, and of the potential that comes with them.
	threats, forks, threatSquares, threatPotential int
	// These count the spots that score, and add up what taking or blocking them would also build.
	scoring, scoringPotential, blockPotential int
	// clusters adds up the squared heat of the open windows that lack two, three and four spheres. It is
	// high when open windows cross others that do the same, as in a plane, where each sphere feeds the next.
	clusters [3]int
}

func (b *board) survey(seat int, p *prospects) {
	var sum prospects
	for i := range b.cells {
		t := b.tally(spot(i)).of(seat)
		potential, threats := t.potential(), t.threats()
		sum.potential += potential
		sum.squares += potential * potential
		sum.peak = max(sum.peak, potential)
		sum.threats += threats
		sum.forks += t.forks()
		sum.threatSquares += threats * threats
		sum.threatPotential += threats * potential
	}
	for s := range b.scoring.all() {
		if t := b.tallies[s].of(seat); t.scores() {
			sum.scoring++
			sum.scoringPotential += t.potential()
			sum.blockPotential += t.other().potential()
		}
	}
	*p = sum
}

func (b *board) surveyClusters(p *[2]prospects) (contested int) {
	var heat heatMap
	b.findHeat(&heat)
	for _, h := range heat[:len(b.cells)] {
		contested += h.low() * h.other().low()
	}
	var byFill [lattice.MaxAlign*0x11 + 1][2]int
	for i := range b.windows {
		w := &b.windows[i]
		sum := b.windowHeat(w, &heat)
		byFill[w.fill][0] += sum.low() * sum.low()
		byFill[w.fill][1] += sum.other().low() * sum.other().low()
	}
	for seat := range p {
		for i := range min(len(p[seat].clusters), b.align-1) {
			p[seat].clusters[i] = byFill[fill(b.align-2-i)*oneSphere(seat)][seat]
		}
	}
	return contested
}

// describePosition reports false if nobody can score.
func (b *board) describePosition(f *PositionFeatures, k *bothThreats) bool {
	var p [2]prospects
	b.survey(0, &p[0])
	b.survey(1, &p[1])
	room := p[0].potential + p[1].potential
	if room+k.own.total+k.other.total == 0 {
		return false
	}
	contested := b.surveyClusters(&p)
	*(*[seatFeatures]float32)(f[:]) = b.describeSeat(b.turn, &p[b.turn], &k.own)
	*(*[seatFeatures]float32)(f[seatFeatures:]) = b.describeSeat(b.turn^1, &p[b.turn^1], &k.other)
	lead, cramped := b.rows(b.lead()), crampedRoom/float32(crampedRoom+room)
	*(*[sharedFeatures]float32)(f[2*seatFeatures:]) = [...]float32{
		1, lead / 2, 2 * cramped, 2 * lead * cramped, root(contested) / 2048, b.rows(min(k.own.best, k.other.best)),
	}
	return true
}

func (b *board) describeSeat(seat int, p *prospects, t *threats) [seatFeatures]float32 {
	lacks := b.lacks(seat)
	return [...]float32{
		root(p.potential) / 128, root(p.squares) / 4096, float32(p.peak) / 1024,
		root(p.threats) / 4, root(p.forks) / 2, root(p.threatSquares) / 4, root(p.threatPotential) / 128,
		root(p.clusters[0]) / 8192, root(p.clusters[1]) / 8192, root(p.clusters[2]) / 8192,
		b.rows(t.best), b.rows(t.second), b.rows(t.total) / 2,
		float32(p.scoring) / 2, float32(p.scoringPotential) / 1024, float32(p.blockPotential) / 1024,
		max(2-b.rows(lacks)/4, 0), b.nearness(lacks - t.total),
		flag(lacks == 1), flag(b.rows(lacks) <= 1), flag(b.rows(lacks) <= 2),
	}
}

// rows converts points to first rows' worths, which mean the same for any length of row.
func (b *board) rows(points int) float32 { return float32(points) / float32(b.align-1) }

// nearness falls from 2, for a player who lacks nothing, toward 0 for one with no target.
func (b *board) nearness(lacks int) float32 { return 4 / (b.rows(max(lacks, 0)) + 2) }

func root(n int) float32 { return float32(math.Sqrt(float64(n))) }

func flag(condition bool) float32 { return float32(oneIf(condition)) }
