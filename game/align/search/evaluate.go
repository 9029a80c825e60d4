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
	// Within nearlyDecided of a certain result, a further marginShare of the budget finds the margin of each move.
	nearlyDecided, marginShare = 0.15, 0.15
)

// appraised is a move with what the position after it is worth to the other player.
type appraised struct {
	move  game.Move
	state *align.State
	reply engine.Appraisal
	// margin is 0 unless the match is nearly decided.
	margin float64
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
	if _, challenge := match.Goal(); !challenge && !played.move.IsForfeit() {
		played, best = a.withMargins(ctx, match, played, best, engine.Part(budget, marginShare))
	}
	if err := ctx.Err(); err != nil {
		return game.Comparison{}, err
	}
	c := game.Comparison{Played: played.evaluation(match), Best: best.evaluation(match)}
	if !played.move.IsForfeit() {
		if c = c.Ordered(); c.Best.Move == played.move {
			return c, nil
		}
	}
	against := faults(match, played, best)
	for i := range against {
		against[i].Against = true
	}
	c.Played.Reasons = append(against, c.Played.Reasons...)
	return c, nil
}

// withMargins gives two moves their margins if the match is nearly decided. Where it is lost, the search
// sees little between the moves, so one that goes for points may take the place of its choice.
func (a adviser) withMargins(ctx context.Context, state *align.State, played, best appraised, each game.Budget) (_, _ appraised) {
	lost := max(best.value(), played.value()) < nearlyDecided
	if !lost && played.value() < 1-nearlyDecided {
		return played, best
	}
	measure := func(move *appraised) { move.margin = -engine.Margin(ctx, move.state, move.reply.Chance, each) }
	if measure(&played); best.move == played.move {
		best = played
	} else {
		measure(&best)
	}
	if !lost {
		return played, best
	}
	greedy := appraised{move: a.greedyMove(ctx, state, each)}
	if greedy.move == best.move || greedy.move == played.move {
		return played, best
	}
	greedy.state, _ = play(state, greedy.move) // it is legal
	greedy.reply = engine.Appraise(ctx, greedy.state, each)
	measure(&greedy)
	if (game.Comparison{Played: best.worth(), Best: greedy.worth()}).Ordered().Best.Move == greedy.move && greedy.margin > best.margin {
		return played, greedy
	}
	return played, best
}

// greedyMove returns the move that earns the most or, if none earns anything, the best at a glance.
func (a adviser) greedyMove(ctx context.Context, state *align.State, budget game.Budget) game.Move {
	gain := func(cell int) int { return state.Gain(cell, state.Turn()+1) }
	if richest := slices.MaxFunc(state.Allowed(), func(a, b int) int { return gain(a) - gain(b) }); gain(richest) > 0 {
		return game.Move(state.Lattice().Cell(richest).String())
	}
	return engine.Normal.Choose(ctx, state, budget, a.seed).Move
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
	e := a.worth()
	e.Line, e.Reasons = seen.line, explain(before, a.move, seen)
	return e
}

// worth is an evaluation without its line and reasons.
func (a appraised) worth() game.Evaluation {
	return game.Evaluation{Move: a.move, Value: a.value(), Proved: a.reply.Proved, Margin: a.margin, LosesAtOnce: losesAtOnce(a.state)}
}

// losesAtOnce reports whether the move that led to a position lost the match, or lets the next one win it.
func losesAtOnce(state *align.State) bool {
	seat, target := state.Turn(), state.TargetOf(state.Turn())
	if state.Over() {
		return state.Winner() == seat+1
	}
	return target > 0 && slices.ContainsFunc(state.Allowed(), func(cell int) bool { return state.Score(seat)+state.Gain(cell, seat+1) >= target })
}
