package parts

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/rating"
)

// Rating words a rating, with a question mark while it is provisional.
func Rating(c *widget.Context, r rating.Rating) string {
	digits := c.Digits(int(math.Round(r.Value)))
	if r.Provisional() {
		// Translators: a rating that is still uncertain, as chess sites write it.
		return c.T("{rating}?", i18n.Text("rating", digits))
	}
	return digits
}

// Change words what a game added to a rating or took from it.
func Change(c *widget.Context, points float64) string {
	size := i18n.Int("points", int(math.Round(math.Abs(points))))
	if points < 0 {
		return c.T("−{points}", size)
	}
	return c.T("+{points}", size)
}
