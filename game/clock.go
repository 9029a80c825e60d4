package game

import (
	"strconv"
	"strings"
	"time"

	"tetrad/lattice/usererr"
)

// The limits of a clock.
const (
	day          = 24 * time.Hour
	maxClockDays = 30
	maxIncrement = time.Hour
)

// Clock is the time that a match allows. The zero value is no clock. The rules know no time:
// whoever keeps the clock ends the match with Timeout.
type Clock struct {
	// Time is each seat's for the whole match, and Increment what a move adds.
	Time, Increment time.Duration
	// Days, if not zero, is the time for every move instead.
	Days int
}

// Initial returns the time with which each seat begins.
func (c Clock) Initial() time.Duration { return c.Time + time.Duration(c.Days)*day }

// AfterMove returns the time of a seat that has moved with some left.
func (c Clock) AfterMove(left time.Duration) time.Duration {
	if c.Days > 0 {
		return c.Initial()
	}
	return left + c.Increment
}

// String writes a clock as "5m+3s" or "3d".
func (c Clock) String() string {
	switch {
	case c == Clock{}:
		return "none"
	case c.Days > 0:
		return strconv.Itoa(c.Days) + "d"
	case c.Time%time.Minute == 0:
		return strconv.Itoa(int(c.Time.Minutes())) + "m+" + seconds(c.Increment)
	default:
		return seconds(c.Time) + "+" + seconds(c.Increment)
	}
}

func seconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64) + "s"
}

// MarshalText is String.
func (c Clock) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what String writes. The increment may be left out, and "3+2" is minutes and seconds.
func (c *Clock) UnmarshalText(text []byte) error {
	word := strings.ToLower(strings.ReplaceAll(string(text), " ", ""))
	if word == "" || word == "none" {
		*c = Clock{}
		return nil
	}
	if days, err := strconv.Atoi(strings.TrimSuffix(word, "d")); err == nil && strings.HasSuffix(word, "d") {
		if days < 1 || days > maxClockDays {
			return usererr.New("the clock gives %d days a move; it must be from 1 to %d", days, maxClockDays)
		}
		*c = Clock{Days: days}
		return nil
	}
	first, second, added := strings.Cut(word, "+")
	if !added {
		second = "0"
	}
	total, okTotal := readDuration(first, "m")
	increment, okIncrement := readDuration(second, "s")
	switch {
	case !okTotal || !okIncrement:
		return usererr.New("a clock is each seat's time and what a move adds, as 5m+3s, or days a move, as 3d; not %.40q", string(text))
	case total <= 0 || total > day || increment < 0 || increment > maxIncrement:
		return usererr.New("the clock %.40q is out of range: a seat has some time, up to 24h, and a move adds up to 1h", string(text))
	}
	*c = Clock{Time: total, Increment: increment}
	return nil
}

// readDuration gives a bare number a unit.
func readDuration(text, unit string) (time.Duration, bool) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += unit
	}
	d, err := time.ParseDuration(text)
	return d.Truncate(time.Millisecond), err == nil
}
