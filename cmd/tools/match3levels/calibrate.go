package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/game"
	"tetrad/game/match3"
)

const (
	easyGames, strongGames = 120, 30
	// longest is the most moves that a level may allow. One that needs more has to be redrawn.
	longest = 45
	// strongFloor is the share of games that the strong player must win, with room for chance above the promised 30%.
	strongFloor = 0.6
	// The strong player's wins earn the second and the third star this often.
	twoStarRate, threeStarRate = 0.9, 0.5
	starStep                   = 100
	// period is how many levels it is from one harder level to the next.
	period = 5
)

// isHard says whether a level is marked as hard: the harder fifth ones, unless they teach something.
func isHard(d design) bool { return d.number%period == 0 && d.Text == "" }

// passRate returns how often the easy player should pass a level. It falls from
// the first level to the last, and every fifth is harder and the next one easier.
func passRate(d design) float64 {
	const (
		opening, closing = 30, 170
		lesson           = 0.8
	)
	var rate, swing float64
	switch n := float64(d.number); {
	case n <= opening:
		rate, swing = 0.97-0.06*n/opening, 0.04
	case n <= closing:
		rate, swing = 0.82-0.42*(n-opening)/(closing-opening), 0.15
	default:
		rate, swing = 0.23, 0.09
	}
	switch d.number % period {
	case 0:
		rate -= swing
	case 1:
		rate += swing
	}
	if d.Text != "" {
		rate = max(rate, lesson)
	}
	return min(rate, 0.99)
}

// easyLimit returns the fewest moves in which the easy player passes as often as it should.
// That player takes no notice of the limit, so one long game on each seed serves for every limit.
func easyLimit(d design, seed uint64) (int, error) {
	record, err := d.record(longest)
	if err != nil {
		return 0, err
	}
	won, err := wins(record, easy, seed, easyGames)
	if err != nil {
		return 0, err
	}
	needed := int(math.Round(passRate(d) * easyGames))
	if len(won) < needed {
		return 0, fmt.Errorf("easy wins %d of %d games in %d moves, and should win %d", len(won), easyGames, longest, needed)
	}
	slices.SortFunc(won, func(a, b attempt) int { return cmp.Compare(len(a.moves), len(b.moves)) })
	return len(won[needed-1].moves), nil
}

// calibrate gives a design its limit, its stars and a winning line.
func calibrate(d design, seed uint64) (challengefile.Challenge, error) {
	limit, err := easyLimit(d, seed)
	if err != nil {
		return challengefile.Challenge{}, err
	}
	for limit += d.Spare; limit <= longest; limit += 2 {
		record, err := d.record(limit)
		if err != nil {
			return challengefile.Challenge{}, err
		}
		won, err := wins(record, strong, seed, strongGames)
		if err != nil {
			return challengefile.Challenge{}, err
		}
		if float64(len(won)) >= strongFloor*strongGames {
			return finish(d, record, won)
		}
	}
	return challengefile.Challenge{}, fmt.Errorf("the level needs more than %d moves", longest)
}

// finish sets the stars by the strong player's wins, and keeps the best as the solution.
func finish(d design, record game.Record, won []attempt) (challengefile.Challenge, error) {
	slices.SortStableFunc(won, func(a, b attempt) int { return cmp.Compare(b.score, a.score) })
	reachedBy := func(share float64) int { return won[int(share*float64(len(won)))].score / starStep * starStep }
	three := reachedBy(threeStarRate)
	record.Challenge.Stars, record.Seed = []int{min(reachedBy(twoStarRate), three-starStep), three}, won[0].seed
	_, normalised, err := match3.Start(record)
	// The pack gets the layout with its colours dealt, and none of the options that follow from it.
	record.Challenge = normalised.Challenge
	return challengefile.Challenge{Record: record, Text: d.Text, Hard: isHard(d), Solution: won[0].moves}, err
}
