package rating

import (
	"math"
	"time"
)

const (
	// scale turns the points of a rating into the units of the formulas.
	scale = 173.7178
	// tau bounds how fast the volatility may change.
	tau = 0.5
	// period is the time away in which a deviation grows by one volatility.
	period = 5 * 24 * time.Hour
	// A rating is provisional while its deviation is above provisional.
	provisional = 130
)

// Rating is a Glicko-2 rating (Glickman, "Example of the Glicko-2 system").
type Rating struct {
	Value float64
	// Deviation is the uncertainty of Value, and Volatility how much Value is expected to drift in a period.
	Deviation, Volatility float64
}

// newcomer starts low, since the first opponents and puzzles are easy ones.
var newcomer = Rating{Value: 800, Deviation: 350, Volatility: 0.06}

// Provisional reports whether too little has been played lately for the rating to be trusted.
func (r Rating) Provisional() bool { return r.Deviation > provisional }

// encounter is a game against an opponent or a puzzle. The score is 1 for a win, a half for a draw and 0 for a loss.
type encounter struct {
	against Rating
	score   float64
}

// after returns the rating at the end of a period with some games.
func (r Rating) after(games ...encounter) Rating {
	var information, surprise float64
	for _, e := range games {
		weight := 1 / math.Sqrt(1+3*square(e.against.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-e.against.Value)/scale))
		information += square(weight) * expected * (1 - expected)
		surprise += weight * (e.score - expected)
	}
	r.Volatility = r.nextVolatility(1/information, surprise/information)
	variance := 1 / (1/(square(r.Deviation/scale)+square(r.Volatility)) + information)
	r.Value, r.Deviation = r.Value+scale*variance*surprise, scale*math.Sqrt(variance)
	return r
}

// nextVolatility finds the root of the paper's step 5 by bisection. It lies within a few tau of the last one.
func (r Rating) nextVolatility(variance, change float64) float64 {
	last, spread := math.Log(square(r.Volatility)), square(r.Deviation/scale)+variance
	low, high := last-8*tau, last+8*tau
	for range 40 {
		x := (low + high) / 2
		if e := math.Exp(x); e*(square(change)-spread-e)/(2*square(spread+e)) > (x-last)/square(tau) {
			low = x
		} else {
			high = x
		}
	}
	return math.Exp(low / 2)
}

// rested returns the rating after some time without a game.
func (r Rating) rested(away time.Duration) Rating {
	growth := square(scale*r.Volatility) * float64(max(away, 0)) / float64(period)
	r.Deviation = min(math.Sqrt(square(r.Deviation)+growth), newcomer.Deviation)
	return r
}

func square(x float64) float64 { return x * x }
