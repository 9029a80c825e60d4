package search

import "math"

// Values are for the player to move. An early point of lead is worth about 200.
const (
	// won is past any estimate.
	won      = 1 << 30
	infinity = won + won/2
)

// threats is what one player could score at once.
type threats struct {
	// best and second are the two highest gains, and total is the sum of all.
	best, second, total int
	bestSpot            spot
}

func (t *threats) add(s spot, gain int) {
	t.total += gain
	t.second = max(t.second, min(t.best, gain))
	if gain > t.best {
		t.best, t.bestSpot = gain, s
	}
}

// stakes are the points on offer to the mover and to the other player.
type stakes struct{ own, other threats }

func (b *board) findStakes(k *stakes) {
	for s := range b.scoring.all() {
		k.own.add(s, b.gain(s, b.turn))
		k.other.add(s, b.gain(s, b.turn^1))
	}
}

func (b *board) lead() int { return b.scores[b.turn] - b.scores[b.turn^1] }

// finalValue is the value of a position in which nobody can score.
func (b *board) finalValue() int {
	switch lead := b.lead(); {
	case lead > 0:
		return won - maxSpots + min(lead, maxSpots/2)
	case lead < 0:
		return -won + maxSpots + max(lead, -maxSpots/2)
	}
	return 0
}

// winIn is the value of reaching the target with the last of so many more moves.
func (b *board) winIn(plies int) int { return won - b.ply - plies }

func decided(value int) bool { return max(value, -value) > won/2 }

// prospects is what the free spots promise one player.
type prospects struct {
	// potential and crossing add up the spots' potentials and their squares.
	// The squares favour windows that meet, which is where double threats come from.
	potential, crossing int
	// forks counts the spots that would threaten in two windows or more.
	forks int
}

func (b *board) survey() (own, other prospects) {
	const potentials, ones = 0xffff<<32 | 0xffff, 1<<32 | 1
	// The sums of potentials and forks are kept as tallies are, for both seats at once.
	var sums, forks tally
	var crossing0, crossing1 int
	for i := range b.cells {
		t := b.tally(spot(i))
		sums += t & potentials
		// Adding 254 to a count of two or more carries into the bit above it.
		forks += (t/twoShort&(0xff*ones) + 0xfe*ones) >> 8 & ones
		crossing0 += t.potential() * t.potential()
		crossing1 += t.other().potential() * t.other().potential()
	}
	bySeat := [2]prospects{{int(uint32(sums)), crossing0, int(uint32(forks))}, {int(sums >> 32), crossing1, int(forks >> 32)}}
	return bySeat[b.turn], bySeat[b.turn^1]
}

// The weights of an estimate were fitted to the outcomes of self-play, and then
// tuned by matches, together with those of a move's appeal.
const (
	tempoWeight = 280
	// A point of lead counts for more as the board runs out of room, and as the target nears.
	leadWeight, crampedLeadWeight, lateLeadWeight = 197, 1310, 470
	crossingWeight                                = 620 // in 2,048ths
	forkWeight                                    = 41
	// A point on offer counts again if the mover can take it now, or if a block would leave another as good.
	threatWeight = 87
	// exchangeWeight is for points that the mover can take only by letting the other player score too.
	exchangeWeight = -46
	// brinkWeight is for being one line from the target.
	brinkWeight = 400
)

// cramped is the potential left on the board at which crampedLeadWeight counts half.
const cramped = 4096

// lateWithin points of the target, a match begins to count as late.
const lateWithin = 20

// estimate judges a position as it stands, even with points on offer. Playing
// those out first makes the search weaker, as it is often best to leave them.
func (b *board) estimate(k *stakes) int {
	own, other := b.survey()
	room := own.potential + other.potential
	if room+k.own.total+k.other.total == 0 {
		return b.finalValue()
	}
	late := max(lateWithin-min(b.lacks(0), b.lacks(1)), 0)
	value := tempoWeight +
		b.lead()*(leadWeight+crampedLeadWeight*cramped/(cramped+room)+lateLeadWeight*late/lateWithin) +
		b.promise(b.turn, own, &k.own) - b.promise(b.turn^1, other, &k.other) +
		threatWeight*max(k.own.best-1, 0) + exchangeWeight*max(min(k.own.best, k.other.best)-1, 0)
	return min(max(value, -won/2), won/2)
}

func (b *board) promise(seat int, p prospects, t *threats) int {
	return crossingWeight*int(math.Sqrt(float64(p.crossing)))/2048 + forkWeight*p.forks +
		threatWeight*(t.total+max(t.second-1, 0)) + brinkWeight*oneIf(b.lacks(seat) < b.align)
}
