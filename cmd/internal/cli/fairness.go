package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/lattice"
)

const fairnessGames = 100

// fairnessOptions are the flags that only --fairness takes.
type fairnessOptions struct {
	Games   positive `placeholder:"N" help:"How many matches --fairness plays (default 100)."`
	Target  *natural `placeholder:"N" help:"Their winning score (default 20); 0 plays out."`
	Opening string   `placeholder:"KIND" help:"Their opening: plain (default) or swap."`
	Time    duration `placeholder:"D" help:"Stop after this long, such as 30s, and count the matches that have ended."`
}

type fairness struct {
	Target           int     `json:"target"`
	Games            int     `json:"games"`
	FirstWins        int     `json:"first_wins"`
	SecondWins       int     `json:"second_wins"`
	Draws            int     `json:"draws"`
	MeanMargin       float64 `json:"mean_margin"`
	MeanWinningScore float64 `json:"mean_winning_score"`
	Opening          string  `json:"opening"`
}

func (o fairnessOptions) test(w *world, board *lattice.Lattice) (*fairness, error) {
	match := game.Record{Lattice: board, Target: align.Defaults().Target, Opening: o.Opening}
	if o.Target != nil {
		match.Target = int(*o.Target)
	}
	_, match, err := align.Start(match)
	if err != nil {
		return nil, err
	}
	ctx := context.Background()
	if o.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(o.Time))
		defer cancel()
	}
	games := cmp.Or(int(o.Games), fairnessGames)
	bar := newProgress(w.stderr, games)
	defer bar.end()
	bar.show(0, "Playing")
	r, err := search.FairnessTest{Match: match, Games: games, Progress: func(r search.Result) {
		bar.show(r.Games, fmt.Sprintf("First %d, second %d, drawn %d", r.FirstWins, r.SecondWins, r.Draws))
	}}.Run(ctx)
	switch late := errors.Is(err, context.DeadlineExceeded); {
	case late && r.Games == 0:
		return nil, fmt.Errorf("no match ended within %v; allow more --time", time.Duration(o.Time))
	case err != nil && !late:
		return nil, err
	}
	return &fairness{match.Target, r.Games, r.FirstWins, r.SecondWins, r.Draws, r.MeanMargin, r.MeanWinningScore, cmp.Or(match.Opening, "plain")}, nil
}

func (f *fairness) lines() []string {
	rule := fmt.Sprintf("first to %d", f.Target)
	if f.Target == 0 {
		rule = "played out"
	}
	if f.Opening == align.SwapOpening {
		rule += ", with the swap"
	}
	return []string{
		"",
		fmt.Sprintf("In %s of self-play, %s:", count(f.Games, "game"), rule),
		fmt.Sprintf("first wins     %d", f.FirstWins),
		fmt.Sprintf("second wins    %d", f.SecondWins),
		fmt.Sprintf("draws          %d", f.Draws),
		fmt.Sprintf("mean margin    %.1f", f.MeanMargin),
		fmt.Sprintf("mean top score %.1f", f.MeanWinningScore),
	}
}
