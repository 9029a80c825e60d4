package engine

// threats is what one player could score at once.
type threats struct {
	// best and second are the two highest gains, and total is the sum of all.
	best, second, total int
}

func (t *threats) add(gain int) {
	t.total += gain
	t.second = max(t.second, min(t.best, gain))
	t.best = max(t.best, gain)
}

// bothThreats are the points on offer to the mover and to the other player.
type bothThreats struct{ own, other threats }

func (b *board) findThreats() (k bothThreats) {
	for s := range b.scoring.all() {
		k.own.add(b.gain(s, b.turn))
		k.other.add(b.gain(s, b.turn^1))
	}
	return k
}
