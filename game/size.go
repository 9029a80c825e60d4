package game

import (
	"fmt"
	"strconv"
	"strings"

	"tetrad/lattice/usererr"
)

// Size is a puzzle board's width, height and depth in cells. A flat board is one deep.
type Size struct{ W, H, D int }

// String returns "WxH", or "WxHxD" for a deep board.
func (s Size) String() string {
	if s.D > 1 {
		return fmt.Sprintf("%dx%dx%d", s.W, s.H, s.D)
	}
	return fmt.Sprintf("%dx%d", s.W, s.H)
}

// MarshalText writes the size as String does.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "WxH" or "WxHxD".
func (s *Size) UnmarshalText(text []byte) error {
	sides := [3]int{2: 1}
	parts := strings.SplitN(strings.ReplaceAll(strings.ToLower(string(text)), "×", "x"), "x", len(sides)+1)
	bad := usererr.New("a size is written WxH or WxHxD in whole numbers from 1, not %.40q", text)
	if len(parts) < 2 || len(parts) > len(sides) {
		return bad
	}
	for i, part := range parts {
		n, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil || n < 1 {
			return bad
		}
		sides[i] = n
	}
	*s = Size{sides[0], sides[1], sides[2]}
	return nil
}
