package search

// Values are for the player to move. Short of a win they estimate the log-odds of one.
const (
	evens = 1024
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
type stakes struct {
	own, other threats
	// pressing is the most appealing move that takes or blocks points.
	pressing spot
}

func (b *board) findStakes(k *stakes) {
	most := -infinity
	for s := range b.scoring.among(&b.free) {
		own, other := b.gain(s, b.turn), b.gain(s, b.turn^1)
		k.own.add(s, own)
		k.other.add(s, other)
		if appeal := pointsAppeal(own, other) + shapeAppeal(b.tallies[s].of(b.turn)); appeal > most {
			k.pressing, most = s, appeal
		}
	}
}

// quiet reports whether no more than single links are at stake.
func (k *stakes) quiet() bool { return max(k.own.best, k.other.best) <= 1 }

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

func (p prospects) plus(t tally) prospects {
	return prospects{p.potential + t.potential(), p.crossing + t.potential()*t.potential(), p.forks + count(t&forkingBits != 0)}
}

func (b *board) survey() (own, other prospects) {
	for s := range b.free.all() {
		t := b.tallies[s]
		own, other = own.plus(t), other.plus(t.other())
	}
	if b.turn == 1 {
		return other, own
	}
	return own, other
}

var EW = [...]int{60, 30, 40, 150, 30, 100, -30, -35, -60, -25, -70}

var estimateHook func(b *board, k *stakes, own, other prospects) int

func (b *board) estimate(k *stakes) int {
	own, other := b.survey()
	if own.potential+other.potential+k.own.total+k.other.total == 0 {
		return b.finalValue()
	}
	if estimateHook != nil {
		return estimateHook(b, k, own, other)
	}
	w := &EW
	return 256*b.lead() + w[0] +
		(own.potential*w[1]+other.potential*w[6])>>10 + (own.crossing*w[2]+other.crossing*w[7])>>18 +
		min(own.forks, 1)*w[3] + own.forks*w[4] + k.own.total*w[5] +
		min(other.forks, 1)*w[8] + other.forks*w[9] + k.other.total*w[10]
}
