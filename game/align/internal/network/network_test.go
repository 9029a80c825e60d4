package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

// randomPosition has a fifth of its spots out of play.
func randomPosition(random *rand.Rand, spots, windows int) *Position {
	p := &Position{Spots: make([]Spot, spots), Windows: make([]Window, windows)}
	for i := range p.Spots {
		for k := range len(Spot{}) * min(i%5, 1) {
			p.Spots[i][k] = uint8(random.IntN(2 * SpotUnit))
		}
	}
	for i := range p.Windows {
		w := &p.Windows[i]
		w.Count, w.Kind = uint8(1+4*i/windows), uint8(random.IntN(Kinds))
		for k, spot := range random.Perm(spots)[:w.Count] {
			w.Spots[k] = uint8(spot)
		}
	}
	for i := range 2 * Width {
		p.Match[i/Width][i%Width] = random.Float32()
	}
	return p
}

// learn returns a learner that holds the gradient of the log-odds plus the logit of spot 1.
func learn(n *Network, p *Position) *Learner {
	l := new(Learner)
	l.Begin(n)
	l.Evaluate(n, p)
	l.Learn(p, 1, []float32{0, 1})
	return l
}

func TestTheGradientIsTheSlopeOfTheOutputs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	n, p := Random(random), randomPosition(random, 23, 40)
	p.Extra = randomPosition(random, 23, 0).Spots
	n.Value[0], n.Policy[0] = n.Value[0].plus(2), n.Policy[0].plus(0.5)
	l := learn(n, p)
	output := func() float64 { return float64(l.Evaluate(n, p) + l.Logit(n, 1)) }
	gradient := l.Gradient.Rows()
	// Each part is moved along its own gradient. A step that crosses the bend of a rectifier is a little off.
	for part, rows := range n.Rows() {
		var length float64
		for _, row := range gradient[part] {
			length += float64(row.dot(&row))
		}
		length = math.Sqrt(length)
		const step = 5e-4
		saved, before := *n, output()
		for i := range rows {
			rows[i].addScaled(&gradient[part][i], float32(step/max(length, 1e-9)))
		}
		if measured := (output() - before) / step; math.Abs(measured-length) > 0.02*length+0.005 {
			t.Errorf("part %d has a slope of %v, not %v", part, measured, length)
		}
		*n = saved
	}
}

func TestTheNumberingOfSpotsDoesNotMatter(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	n, p := Random(random), randomPosition(random, 30, 50)
	order := random.Perm(len(p.Spots))
	renumbered := &Position{Spots: make([]Spot, len(p.Spots)), Match: p.Match}
	for i, spot := range p.Spots {
		renumbered.Spots[order[i]] = spot
	}
	for _, w := range p.Windows {
		for k, spot := range w.Spots {
			w.Spots[k] = uint8(order[spot])
		}
		renumbered.Windows = append(renumbered.Windows, w)
	}
	var a, b Pass
	miss := math.Abs(float64(a.Evaluate(n, p) - b.Evaluate(n, renumbered)))
	for i := range p.Spots {
		miss = max(miss, math.Abs(float64(a.Logit(n, i)-b.Logit(n, order[i]))))
	}
	if miss > 1e-5 {
		t.Errorf("an output moved by %v", miss)
	}
}

func BenchmarkEvaluate(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	n, p, pass := Random(random), randomPosition(random, 110, 230), new(Pass)
	for b.Loop() {
		pass.Evaluate(n, p)
	}
}
