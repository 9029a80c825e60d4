package engine

// A value is for the player to move: the log-odds of winning, times valueScale.
const (
	valueScale = 1000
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

// bothThreats are the points on offer to the mover and to the other player.
type bothThreats struct{ own, other threats }

func (b *board) findThreats(k *bothThreats) {
	for s := range b.scoring.all() {
		k.own.add(s, b.gain(s, b.turn))
		k.other.add(s, b.gain(s, b.turn^1))
	}
}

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

// decided reports whether a value is a win or a loss that the search has seen to its end.
func decided(value int) bool { return max(value, -value) > won/2 }

// evaluate judges a position as it stands, even with points on offer. Playing
// those out first makes the search weaker, as it is often best to leave them.
func (s *searcher) evaluate(k *bothThreats) int {
	var features Features
	if !s.measure(&features, k) {
		return s.finalValue()
	}
	return int(min(max(valueScale*s.network.LogOdds(&features), -won/4), won/4))
}
