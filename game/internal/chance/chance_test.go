package chance

import (
	"fmt"
	"testing"
)

// Every saved game depends on these numbers. If one of these tests fails, mend the code, never the test.
func TestStreamsArePinned(t *testing.T) {
	for name, c := range map[string]struct {
		source Source
		want   [2]uint64
	}{
		"SplitMix64 from 0": {0, [2]uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4}},
		"deal":              {Deal(7), [2]uint64{0x338ddd2959d3db21, 0xff727c0dee32f4c2}},
		"play":              {Play(7), [2]uint64{0xd7ad62d525d21df7, 0x718619e0b143e45c}},
	} {
		if got := [2]uint64{c.source.Uint64(), c.source.Uint64()}; got != c.want {
			t.Errorf("%s: got %#x, want %#x", name, got, c.want)
		}
	}
}

func TestDrawsArePinned(t *testing.T) {
	play := Play(7)
	if got := [3]int{play.IntN(1000), play.IntN(1000), play.IntN(1000)}; got != [3]int{842, 443, 27} {
		t.Errorf("IntN gives %v", got)
	}
	deal, items := Deal(7), [8]int{0, 1, 2, 3, 4, 5, 6, 7}
	if Shuffle(&deal, items[:]); items != [8]int{2, 4, 0, 7, 5, 3, 6, 1} {
		t.Errorf("Shuffle gives %v", items)
	}
}

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	source, counts := Play(1), map[string]int{}
	for range 6000 {
		items := []int{1, 2, 3}
		Shuffle(&source, items)
		counts[fmt.Sprint(items)]++
	}
	for order, count := range counts {
		if count < 900 || count > 1100 {
			t.Errorf("%s came %d times in 6,000", order, count)
		}
	}
}
