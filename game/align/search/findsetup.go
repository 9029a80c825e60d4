package search

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

const (
	// A set-up is chosen for doing better than it must, since its figures are noisy and flatter the one that is chosen.
	aimedBias, aimedDraws, aimedAnswered = 0.03, 0.10, 0.5
	// aimedMoves is the longest that a match should take.
	aimedMoves = 48
	// firstSearchSeed keeps these games apart from those of a FairnessTest, whose seeds usually count from 0.
	firstSearchSeed = 1 << 32
)

// Round is a stage of a SetupSearch.
type Round struct {
	// Setups is how many of the best so far take part, or 0 for all.
	Setups int
	// Games are those that each has played by the end, at each budget.
	Games []int
}

// SetupSearch looks for the fairest set-up by successive halving: all play a few games, and the better ones play more.
type SetupSearch struct {
	Board *lattice.Lattice
	Rule  string
	// Nodes are the budgets of a move, the smallest first.
	Nodes  []int64
	Rounds []Round
	// Progress, if not nil, is called after each game with the best set-up so far and the part of the search that is done.
	Progress func(best Recommendation, done float64)
}

// QuickSetupTime is how long a QuickSetupSearch should be given.
const QuickSetupTime = 30 * time.Second

// QuickSetupSearch takes some seconds on a board of the usual size.
func QuickSetupSearch(board *lattice.Lattice, rule string) SetupSearch {
	return SetupSearch{Board: board, Rule: rule, Nodes: []int64{150}, Rounds: []Round{{0, []int{10}}, {6, []int{40}}, {3, []int{150}}}}
}

// Run returns the set-ups of the last round, the best first. The same search gives the same result. If the
// context ends first, it returns that error together with the ranking so far.
func (s SetupSearch) Run(ctx context.Context) ([]Recommendation, error) {
	var field []Recommendation
	for _, setup := range candidates(s.Board.Align() - 1) {
		field = append(field, Recommendation{setup, make([]Result, len(s.Nodes))})
	}
	rank := func() {
		slices.SortStableFunc(field, func(a, b Recommendation) int { return cmp.Compare(s.fault(a), s.fault(b)) })
	}
	for number, round := range s.Rounds {
		field = field[:min(cmp.Or(round.Setups, len(field)), len(field))]
		for i, entry := range field {
			if err := s.play(ctx, entry, round, func() {
				best := Recommendation{field[0].Setup, slices.Clone(field[0].Results)}
				s.Progress(best, (float64(number)+float64(i)/float64(len(field)))/float64(len(s.Rounds)))
			}); err != nil {
				rank()
				return field, err
			}
		}
		rank()
	}
	return field, nil
}

// Best is Run's first set-up. A deadline is no error: the best so far is returned, or the usual one if no game has ended.
func (s SetupSearch) Best(ctx context.Context) (Recommendation, error) {
	ranking, err := s.Run(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		err = nil
	}
	return ranking[0], err
}

// play adds a round's games to a set-up's results.
func (s SetupSearch) play(ctx context.Context, entry Recommendation, round Round, report func()) (err error) {
	test := FairnessTest{Match: entry.On(game.Record{Lattice: s.Board, Rule: s.Rule}), Seed: firstSearchSeed}
	if s.Progress != nil {
		test.Progress = func(Result) { report() }
	}
	for i := 0; i < len(round.Games) && err == nil; i++ {
		test.Games, test.Nodes = round.Games[i], s.Nodes[i]
		entry.Results[i], err = test.resume(ctx, entry.Results[i])
	}
	return err
}

// usualTarget takes more than two first rows, each of which earns so many points.
func usualTarget(row int) int { return 2*row + 1 }

// candidates lists the set-ups to try, the most wanted first.
func candidates(row int) []Setup {
	usual := usualTarget(row)
	var setups []Setup
	for _, target := range []int{usual, usual - 1, usual + 1, row + 2, row + 1, 1, 3*row + 1} {
		for _, opening := range []string{align.SwapOpening, ""} {
			if s := (Setup{target, opening}); !slices.Contains(setups, s) {
				setups = append(setups, s)
			}
		}
	}
	return setups
}

// fault says how far a set-up is from what is wanted, in about the points of a percentage.
// Among those that are fair it prefers the usual target and the swap.
func (s SetupSearch) fault(r Recommendation) float64 {
	row, misses, budgets := s.Board.Align()-1, 0.0, 0
	for _, result := range r.Results {
		if result.Games == 0 {
			continue
		}
		// Half of a standard error is put down to chance, so that a few unlucky games rule nothing out.
		luck := 0.25 / math.Sqrt(float64(result.Games))
		misses += 100 * max(math.Abs(result.FirstShare()-0.5)-aimedBias-luck, 0)
		misses += 150*max(result.DrawShare()-aimedDraws, 0) + 50*max(aimedAnswered-result.AnsweredShare(), 0) + 0.5*max(result.MeanMoves()-aimedMoves, 0)
		budgets++
	}
	if budgets == 0 {
		return math.Inf(1)
	}
	fault := misses/float64(budgets) + 1.5*math.Abs(float64(max(r.Target, row)-usualTarget(row)))/float64(row)
	if r.Opening == "" {
		fault += 3
	}
	return fault
}
