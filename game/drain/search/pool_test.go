package search

import (
	"testing"

	"tetrad/game/drain/internal/engine"
)

func TestALineThatNearlyClearsIsTriedUntilItHasFailedOften(t *testing.T) {
	found := func(score int, clears bool) *lead {
		return &lead{Line: engine.Line{Result: engine.Result{Score: score, Clears: clears}}}
	}
	p := pool{solver: new(solver)}
	p.record(nil, found(3000, true))
	p.record(nil, found(2600, false))
	clears, nearly, tries := p.leads[0], p.leads[1], 0
	for ; p.priority(nearly) > p.priority(clears) && tries < 100; tries++ {
		p.record(nearly, found(2000, false))
	}
	if tries < 2 || tries > 10 || nearly.Score != 2600 {
		t.Errorf("it was tried %d times, and now scores %d", tries, nearly.Score)
	}
	if p.record(nearly, found(3500, true)); len(p.leads) != 2 || nearly.Score != 3500 || p.priority(nearly) <= p.priority(clears) {
		t.Errorf("after it cleared it scores %d, among %d leads", nearly.Score, len(p.leads))
	}
}
