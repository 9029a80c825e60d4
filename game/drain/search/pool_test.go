package search

import "testing"

func TestALineThatNearlyClearsIsTriedUntilItsPromiseFades(t *testing.T) {
	found := func(score int, clears bool) lead { return lead{line: line{outcome: outcome{score, clears}}} }
	var p pool
	p.learn(nil, found(3000, true))
	p.learn(nil, found(2600, false))
	nearly, tries := p[1], 0
	for ; p.mostPromising() == nearly && tries < 100; tries++ {
		p.learn(nearly, found(2000, false))
	}
	if tries < 2 || tries > 10 || nearly.score != 2600 {
		t.Errorf("it was tried %d times, and now scores %d", tries, nearly.score)
	}
	if p.learn(nearly, found(3500, true)); len(p) != 2 || p.mostPromising().score != 3500 {
		t.Errorf("after it cleared, the most promising of %d leads scores %d", len(p), p.mostPromising().score)
	}
}
