package search

import (
	"context"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
)

const (
	// choosingShare of an evaluation's budget finds the best move. The rest values it and the played one.
	choosingShare = 0.4
	// A move is given a fault only if it loses at least this much of the chance to win.
	faultMargin = 0.03
)

// appraised is a move with what the position after it is worth to the other player.
type appraised struct {
	move  game.Move
	state *align.State
	reply engine.Appraisal
}

// Evaluate gives the mover's chance to win, from 0 to 1, a draw counting half. It is 0 or 1 only when proved.
func (a adviser) Evaluate(ctx context.Context, state game.State, move game.Move, budget game.Budget) (game.Comparison, error) {
	match, err := inPlay(ctx, state)
	if err != nil {
		return game.Comparison{}, err
	}
	played := appraised{move: match.Spell(move)}
	if played.state, err = play(match, move); err != nil {
		return game.Comparison{}, err
	}
	best := appraised{move: engine.Max.Choose(ctx, match, engine.Part(budget, choosingShare), a.seed).Move}
	if best.state, err = play(match, best.move); err != nil {
		return game.Comparison{}, err
	}
	switch rest := engine.Part(budget, 1-choosingShare); {
	case played.move.IsForfeit():
		played.reply, best.reply = engine.Appraisal{Chance: 1, Proved: true}, engine.Appraise(ctx, best.state, rest)
		if played.state.Winner() == match.Turn()+1 { // the other seat has resigned
			played.reply.Chance = 0
		}
	case played.move == best.move:
		played.reply = engine.Appraise(ctx, played.state, rest)
		best = played
	default:
		each := engine.Part(rest, 0.5)
		played.reply, best.reply = engine.Appraise(ctx, played.state, each), engine.Appraise(ctx, best.state, each)
	}
	if best.value() == 0 {
		best = lastResort(ctx, match, best, engine.Part(budget, choosingShare))
	}
	if err := ctx.Err(); err != nil {
		return game.Comparison{}, err
	}
	c := game.Comparison{Played: played.evaluation(match), Best: best.evaluation(match)}
	if c.Played.Value >= c.Best.Value && !played.move.IsForfeit() {
		c.Best = c.Played
		return c, nil
	}
	against := faults(match, played, best)
	for i := range against {
		against[i].Against = true
	}
	c.Played.Reasons = append(against, c.Played.Reasons...)
	return c, nil
}

// lastResort is for a best move that turned out to lose by force. A best value of 0 claims
// that every move loses, so unless that is proved too, it returns one that is not known to.
func lastResort(ctx context.Context, state *align.State, lost appraised, budget game.Budget) appraised {
	move, escapes := engine.Escape(ctx, state, budget)
	if !escapes {
		return lost
	}
	other := appraised{move: move}
	other.state, _ = play(state, move) // the engine's moves are legal
	if other.reply = engine.Appraise(ctx, other.state, budget); other.value() == 0 {
		other.reply = engine.Appraisal{Chance: 1 - engine.MinDoubt}
	}
	return other
}

func (a appraised) value() float64 { return 1 - a.reply.Chance }

func (a appraised) line() []game.Move { return append([]game.Move{a.move}, a.reply.Line...) }

// winsIn counts the mover's moves in a proved win or a met goal, this one included. It is 0 if there is none.
func (a appraised) winsIn(before *align.State) int {
	if goal, _ := before.Goal(); a.value() < 1 || goal.Moves > 0 && goal.Attacker != before.Turn() {
		return 0
	}
	return a.reply.Moves + 1
}

func (a appraised) evaluation(before *align.State) game.Evaluation {
	seen := foresight{winsIn: a.winsIn(before), line: a.line()}
	seen.holds = a.value() == 1 && seen.winsIn == 0
	return game.Evaluation{Move: a.move, Value: a.value(), Proved: a.reply.Proved, Line: seen.line, Reasons: explain(before, a.move, seen)}
}

// faults says why a move is worse than the best, the weightiest first.
func faults(before *align.State, played, best appraised) []game.Reason {
	own := before.Turn() + 1
	var found []game.Reason
	if moves := best.winsIn(before); moves > 0 {
		found = append(found, game.Reason{Kind: MissesWin, Number: moves, Groups: scoringRows(before, best.line(), own)})
	}
	if moves := played.reply.Moves; played.value() == 0 && moves > 0 {
		found = append(found, game.Reason{Kind: AllowsWin, Number: moves, Groups: scoringRows(before, played.line(), otherOwner(own))})
	}
	switch {
	case best.value()-played.value() < faultMargin || played.move.IsForfeit():
		return found
	case best.move == align.Swap:
		return append(found, firstSphere(MissesSwap, before))
	case slices.Contains(played.reply.Line, align.Swap):
		return append(found, firstSphere(AllowsSwap, played.state))
	}
	found = append(found, allowed(played, best)...)
	return append(found, missed(before, played, best)...)
}

// allowed returns the points or the fork that the played move leaves to the opponent, if the best move would have lessened them.
// They are on the sphere of the expected reply or, if a threat only puts them off, on that of the best move.
func allowed(played, best appraised) []game.Reason {
	other, replies := played.state.Turn()+1, played.reply.Line
	for _, move := range slices.Concat(replies[:min(len(replies), 1)], []game.Move{best.move}) {
		cell, ok := cellOf(played.state, move)
		if !ok {
			continue
		}
		if r := points(AllowsPoints, played.state, cell, other); r.Number > best.state.Gain(cell, other) {
			return []game.Reason{r}
		}
		r := threats(AllowsFork, played.state, cell, other)
		if r.Number >= 2 && (best.state.Owner(cell) != 0 || threats(AllowsFork, best.state, cell, other).Number < r.Number) {
			return []game.Reason{r}
		}
	}
	return nil
}

// missed returns the points or the fork of the best move, if the played one has less.
func missed(before *align.State, played, best appraised) []game.Reason {
	own := before.Turn() + 1
	cell, _ := cellOf(before, best.move)
	gained, threatened := 0, 0
	if playedCell, ok := cellOf(before, played.move); ok {
		gained, threatened = before.Gain(playedCell, own), threats(MakesFork, before, playedCell, own).Number
	}
	if r := points(MissesPoints, before, cell, own); r.Number > gained {
		return []game.Reason{r}
	}
	if r := threats(MissesFork, before, cell, own); r.Number >= 2 && r.Number > threatened {
		return []game.Reason{r}
	}
	return nil
}
