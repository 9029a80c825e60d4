package cli

import (
	"fmt"
	"strconv"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/lattice/textfile"
)

// The values of options. They are checked as they are read, so a zero value
// can stand for an option that was not given. Numbers are always decimal:
// kong's own reader would take a seed of 0042 for octal.
type (
	natural    int
	positive   int
	seed       uint64
	duration   time.Duration
	level      uint8 // a game.Strength, or after game.Max an opponent of Align's ladder
	projection string
	windowSize struct{ width, height int }
)

const (
	minWindowSide = 64
	maxWindowSide = 8192
)

func (n *natural) UnmarshalText(text []byte) error {
	value, err := readNumber(text, 0, 31)
	*n = natural(value)
	return err
}

func (n *positive) UnmarshalText(text []byte) error {
	value, err := readNumber(text, 1, 31)
	*n = positive(value)
	return err
}

func (s *seed) UnmarshalText(text []byte) error {
	value, err := readNumber(text, 0, 64)
	*s = seed(value)
	return err
}

func readNumber(text []byte, least uint64, bits int) (uint64, error) {
	value, err := strconv.ParseUint(string(text), 10, bits)
	if err != nil && value > 0 {
		return 0, fmt.Errorf("%.40q is past the limit of %d", text, value)
	}
	if err != nil || value < least {
		return 0, fmt.Errorf("%.40q is not a whole number from %d up", text, least)
	}
	return value, nil
}

func (d *duration) UnmarshalText(text []byte) error {
	value, err := time.ParseDuration(string(text))
	if err != nil || value <= 0 {
		return fmt.Errorf("a time is above zero and has a unit, such as 250ms, 10s or 2m, not %.40q", text)
	}
	*d = duration(value)
	return nil
}

func (l *level) UnmarshalText(text []byte) error {
	if rung, err := strconv.Atoi(string(text)); err == nil {
		if rung < 1 || rung > align.Rungs {
			return fmt.Errorf("the ladder's opponents are 1 to %d, not %d", align.Rungs, rung)
		}
		*l = level(game.Max) + level(rung)
		return nil
	}
	var names []string
	for computer := game.Easy; computer <= game.Max; computer++ {
		names = append(names, computer.String())
	}
	i, err := textfile.Choose("level", string(text), names)
	*l = level(game.Easy) + level(i)
	return err
}

// rung returns the place on the ladder, or 0 for a named level.
func (l level) rung() int { return max(int(l)-int(game.Max), 0) }

// strength returns the level, or the one nearest to an opponent of the ladder.
func (l level) strength() game.Strength {
	if l.rung() > 0 {
		return search.LevelOf(l.rung())
	}
	return game.Strength(l)
}

func (p *projection) UnmarshalText(text []byte) error {
	names := []string{"ortho", "perspective"}
	i, err := textfile.Choose("projection", string(text), names)
	*p = projection(names[i])
	return err
}

func (w *windowSize) UnmarshalText(text []byte) error {
	var size game.Size
	err := size.UnmarshalText(text)
	if err != nil || size.D != 1 || min(size.W, size.H) < minWindowSide || max(size.W, size.H) > maxWindowSide {
		return fmt.Errorf("a window is WxH with sides from %d to %d, not %.40q", minWindowSide, maxWindowSide, text)
	}
	*w = windowSize{size.W, size.H}
	return nil
}
