// Package chance is the rules' random generator: SplitMix64, a plain value that
// a state can own. Records depend on its output, which must never change.
package chance

import "math/bits"

// Source is a stream of random numbers. A copy goes on from the same place.
type Source uint64

// Deal returns the stream of a seed that deals the starting board.
func Deal(seed uint64) Source { return Source(mix(seed ^ 0x6465616c)) }

// Play returns the stream of a seed that is drawn on during play.
func Play(seed uint64) Source { return Source(mix(seed ^ 0x706c6179<<32)) }

// Uint64 returns the next number.
func (s *Source) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	return mix(uint64(*s))
}

// IntN returns a number from 0 to n-1.
func (s *Source) IntN(n int) int {
	scaled, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(scaled)
}

// Shuffle puts items in a random order.
func Shuffle[T any](s *Source, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
