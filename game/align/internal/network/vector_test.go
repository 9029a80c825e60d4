//go:build amd64 || arm64

package network

import (
	"math/rand/v2"
	"testing"
)

func TestVectorInstructionsGiveTheVerySameNumbers(t *testing.T) {
	if !vector {
		t.Skip("this processor has no AVX2")
	}
	defer func() { vector = true }()
	random := rand.New(rand.NewPCG(1, 1))
	for _, spots := range []int{4, 5, 6, 7, 125, MaxSpots} {
		n, p := Random(random), randomPosition(random, spots, 2*spots)
		vector = true
		quick := learn(n, p)
		vector = false
		if plain := learn(n, p); quick.held != plain.held || quick.Gradient != plain.Gradient {
			t.Errorf("with %d spots: the same rows %v, the same gradient %v", spots, quick.held == plain.held, quick.Gradient == plain.Gradient)
		}
	}
}

func BenchmarkPlainEvaluate(b *testing.B) {
	defer func(was bool) { vector = was }(vector)
	vector = false
	BenchmarkEvaluate(b)
}
