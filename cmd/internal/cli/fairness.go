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
	Rule    string   `placeholder:"RULE" help:"Their rule: free (default) or follow."`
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
	Rule             string  `json:"rule"`
	MeanMoves        float64 `json:"mean_moves"`
	ThreatsAnswered  float64 `json:"threats_answered"`
}

func (o fairnessOptions) test(w *world, board *lattice.Lattice) (*fairness, error) {
	match := game.Record{Lattice: board, Target: align.Defaults().Target, Opening: o.Opening, Rule: o.Rule}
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
	return &fairness{
		match.Target, r.Games, r.FirstWins, r.SecondWins, r.Draws, r.MeanMargin, r.MeanWinningScore,
		cmp.Or(match.Opening, "plain"), cmp.Or(match.Rule, align.FreeRule), r.MeanMoves(), r.AnsweredShare(),
	}, nil
}

func (f *fairness) lines() []string {
	rule := fmt.Sprintf("first to %d", f.Target)
	if f.Target == 0 {
		rule = "played out"
	}
	if f.Opening == align.SwapOpening {
		rule += ", with the swap"
	}
	if f.Rule == align.FollowRule {
		rule += ", under the follow rule"
	}
	return []string{
		"",
		fmt.Sprintf("In %s of self-play, %s:", count(f.Games, "game"), rule),
		fmt.Sprintf("first wins     %d", f.FirstWins),
		fmt.Sprintf("second wins    %d", f.SecondWins),
		fmt.Sprintf("draws          %d", f.Draws),
		fmt.Sprintf("mean margin    %.1f", f.MeanMargin),
		fmt.Sprintf("mean top score %.1f", f.MeanWinningScore),
		fmt.Sprintf("mean moves     %.1f", f.MeanMoves),
		fmt.Sprintf("threats met    %.0f%%", 100*f.ThreatsAnswered),
	}
}

// recommend gives a normalised match its recommended set-up. For a board of the player's own it searches for one.
func recommend(w *world, match game.Record) (game.Record, error) {
	found, ok := search.Recommended(match.Lattice, match.Rule)
	if !ok {
		const steps = 100
		bar := newProgress(w.stderr, steps)
		defer bar.end()
		ctx, cancel := context.WithTimeout(context.Background(), search.QuickSetupTime)
		defer cancel()
		finder := search.QuickSetupSearch(match.Lattice, match.Rule)
		finder.Progress = func(_ search.Recommendation, done float64) { bar.show(int(steps*done), "Trying set-ups") }
		var err error
		if found, err = finder.Best(ctx); err != nil {
			return match, err
		}
	}
	if !found.Fair() {
		w.warn(match.Lattice.Name(), []error{errors.New("no fair set-up is known for this board under this rule")})
	}
	_, match, err := align.Start(found.On(match))
	return match, err
}
