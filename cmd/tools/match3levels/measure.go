package main

import (
	"errors"
	"fmt"
	"slices"

	"tetrad/cmd/internal/play/challenge"
)

// What the levels promise, over measuredGames seeds each.
const (
	measuredGames = 50
	// edge is how many levels count as the first, and as the last.
	edge                = 30
	firstEasy, lastEasy = 0.8, 0.4
	leastStrong         = 0.3
)

// measure prints how often each built-in level is passed, and fails if that breaks a promise.
func measure(seed uint64) error {
	var easyRates, strongRates []float64
	for _, p := range challenge.Builtin().Of("match3") {
		for _, level := range p.Challenges {
			easyWins, easyErr := wins(level.Record, easy, seed, measuredGames)
			strongWins, strongErr := wins(level.Record, strong, seed, measuredGames)
			if err := errors.Join(easyErr, strongErr); err != nil {
				return fmt.Errorf("%s: %w", level.Place, err)
			}
			easyRate, strongRate := float64(len(easyWins))/measuredGames, float64(len(strongWins))/measuredGames
			easyRates, strongRates = append(easyRates, easyRate), append(strongRates, strongRate)
			fmt.Printf("%-11s easy %3.0f%%  max %3.0f%%\n", level.ID(), 100*easyRate, 100*strongRate)
		}
	}
	first, last, least := mean(easyRates[:edge]), mean(easyRates[len(easyRates)-edge:]), slices.Min(strongRates)
	fmt.Printf("easy passes %.0f%% of the first %d levels and %.0f%% of the last %[2]d; max passes %.0[4]f%% of all, and %.0f%% of its worst\n",
		100*first, edge, 100*last, 100*mean(strongRates), 100*least)
	if first < firstEasy || last >= lastEasy || least < leastStrong {
		return errors.New("the levels miss their targets")
	}
	return nil
}

func mean(rates []float64) (m float64) {
	for _, rate := range rates {
		m += rate / float64(len(rates))
	}
	return m
}
