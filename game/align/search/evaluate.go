package search

// Values are for the player to move, in parts of a point of the final margin.
const (
	point = 256
	// won is past any margin that a lattice has room for.
	won      = 1 << 29
	infinity = 2 * won
)

// prospects is what the free spots offer one player.
type prospects struct {
	// potential and crossing add up the spots' potentials and their squares.
	// The squares favour windows that meet, which is where double threats come from.
	potential, crossing int
	// forks counts the spots that would threaten in two windows or more.
	forks int
	// best and second are the two highest gains, and gains is the sum of all.
	best, second, gains int
	bestSpot            spot
}

// outlook is one pass over the free spots.
type outlook struct {
	own, other prospects
	// open is false once nobody can score.
	open bool
}

func (b *board) survey(o *outlook) {
	*o = outlook{}
	var all tally
	var own, other, ownSquares, otherSquares int
	for _, s := range b.free() {
		t := b.tallies[s].of(b.turn)
		all |= t
		p, q := t.potential(), t.other().potential()
		own, ownSquares = own+p, ownSquares+p*p
		other, otherSquares = other+q, otherSquares+q*q
		if t&((scoringBits|forkingBits)*bothSeats) != 0 {
			o.own.note(b, s, b.turn)
			o.other.note(b, s, b.turn^1)
		}
	}
	o.own.potential, o.own.crossing = own, ownSquares
	o.other.potential, o.other.crossing = other, otherSquares
	o.open = all != 0
}

func (p *prospects) note(b *board, s spot, seat int) {
	if b.tallies[s].of(seat).threats() >= 2 {
		p.forks++
	}
	gain := b.gain(s, seat)
	p.gains += gain
	p.second = max(p.second, min(p.best, gain))
	if gain > p.best {
		p.best, p.bestSpot = gain, s
	}
}

// quiet reports whether no more than single links are at stake.
func (o *outlook) quiet() bool { return max(o.own.best, o.other.best) <= 1 }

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
func (b *board) winIn(plies int) int { return won - b.ply() - plies }

func decided(value int) bool { return max(value, -value) > won/2 }

var EW = [...]int{60, 30, 40, 150, 30, 100, -30, -35, -60, -25, -70}

func (b *board) estimate(o *outlook) int {
	w := &EW
	return point*b.lead() + w[0] +
		(o.own.potential*w[1]+o.other.potential*w[6])>>10 + (o.own.crossing*w[2]+o.other.crossing*w[7])>>18 +
		min(o.own.forks, 1)*w[3] + o.own.forks*w[4] + o.own.gains*w[5] +
		min(o.other.forks, 1)*w[8] + o.other.forks*w[9] + o.other.gains*w[10]
}
