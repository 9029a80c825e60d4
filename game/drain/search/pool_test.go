package search

import (
	"testing"

	"tetrad/game/drain/internal/engine"
)

func TestALineThatNearlyClearsIsTriedUntilItHasFailedOften(t *testing.T) {
	found := func(score int, clears bool) lead {
		return *new(solver).leadOf(nil, engine.Line{Result: engine.Result{Score: score, Clears: clears}}, 0)
	}
	var p pool
	p.update(nil, found(3000, true))
	p.update(nil, found(2600, false))
	nearly, tries := p[1], 0
	for ; p.first() == nearly && tries < 100; tries++ {
		p.update(nearly, found(2000, false))
	}
	if tries < 2 || tries > 10 || nearly.Score != 2600 {
		t.Errorf("it was tried %d times, and now scores %d", tries, nearly.Score)
	}
	if p.update(nearly, found(3500, true)); len(p) != 2 || p.first().Score != 3500 {
		t.Errorf("after it cleared, the most promising of %d leads scores %d", len(p), p.first().Score)
	}
}
