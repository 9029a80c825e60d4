package network

import (
	"math/rand/v2"
	"testing"
)

// Package browsertest runs this in Chromium.
func TestTheKernelGivesTheVerySameNumbers(t *testing.T) {
	if !vector {
		t.Fatal("the kernel is not loaded")
	}
	defer func() { vector = true }()
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []struct{ spots, windows int }{{0, 0}, {1, 0}, {4, 1}, {5, 10}, {125, 250}, {MaxSpots, 2 * MaxSpots}} {
		n, p := Random(random), randomPosition(random, size.spots, size.windows)
		var quick, plain Pass
		vector = true
		value := quick.Evaluate(n, p)
		vector = false
		if want := plain.Evaluate(n, p); value != want || quick.held != plain.held || quick.summaries != plain.summaries {
			t.Errorf("with %+v: the value is %v, not %v; the same rows: %v", size, value, want, quick.held == plain.held)
		}
	}
}
