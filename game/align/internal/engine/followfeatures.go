package engine

import "tetrad/game/align/internal/network"

// The extra features of a spot under the follow rule.
const (
	// freeFeature keeps a spot in no open window in play, and allowedFeature marks the mover's choices.
	freeFeature = iota
	allowedFeature
	// answersFeature is high if few spots could answer it. escapesFeature, which only a
	// choice has, is high if few of those would keep the mover from scoring next.
	answersFeature
	escapesFeature
	// The rest are a pair for each seat, the mover's first: the most that it
	// could score in answer to this spot, in points and as a share of what it lacks.
	answerGainFeature
	answerGoalFeature
)

// describeFollowing fills in where each spot sends the next player.
func (b *board) describeFollowing(spots []network.Spot) {
	clear(spots)
	for s := range b.open.all() {
		spots[s][freeFeature], spots[s][answersFeature] = network.SpotUnit/2, scarcity(b.answers(s).len())
	}
	var exposed spotSet // the spots that the mover could answer with points
	for scoring := range b.scoring.all() {
		for i, seat := range [2]int{b.turn, b.turn ^ 1} {
			gain, lacks := b.gain(scoring, seat), max(b.lacks(seat), 1)
			if gain == 0 {
				continue
			}
			points, share := level(network.SpotUnit*gain/(b.align-1)), level(2*network.SpotUnit*min(gain, lacks)/lacks)
			for s := range b.inLine[scoring].and(b.open).all() {
				features := spots[s][2*i:]
				features[answerGainFeature] = max(features[answerGainFeature], points)
				features[answerGoalFeature] = max(features[answerGoalFeature], share)
			}
			if seat == b.turn {
				exposed = exposed.or(b.inLine[scoring])
			}
		}
	}
	for s := range b.choices().all() {
		spots[s][allowedFeature] = network.SpotUnit
		spots[s][escapesFeature] = scarcity(b.answers(s).without(exposed.or(b.exposedBy(s))).len())
	}
}

// exposedBy returns the spots in line with those on which the mover would newly threaten by taking one.
func (b *board) exposedBy(s spot) (exposed spotSet) {
	if b.tallies[s].of(b.turn).threats() == 0 {
		return exposed
	}
	for _, i := range b.through[s] {
		if w := &b.windows[i]; b.worths[w.fill].of(b.turn).threats() > 0 {
			for _, other := range w.spots[:b.align] {
				if other != s && b.free[other] != 0 {
					exposed = exposed.or(b.inLine[other])
				}
			}
		}
	}
	return exposed
}

// scarcity falls from 3 units, for none, toward 0.
func scarcity(count int) uint8 { return level(9 * network.SpotUnit / (count + 3)) }
