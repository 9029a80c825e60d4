package worker

import (
	"context"
	"slices"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/play/search"
	"tetrad/game"
)

// mostIdle is enough for a game and a review over it.
const mostIdle = 2

// adviser is the computer player of one series of requests, with the game as they have shown it.
type adviser struct {
	game.Adviser
	rules  game.Rules
	series int64
	// session is nil until a request has to be replayed.
	session *game.Session
	// line is the session's moves, with those that can be redone.
	line []game.Move
}

// take returns the adviser of a request's series, or else a new one.
func (w *Worker) take(g games.Game, r search.Request) *adviser {
	w.mu.Lock()
	defer w.mu.Unlock()
	i := slices.IndexFunc(w.idle, func(idle *adviser) bool { return idle.series == r.Series })
	if i < 0 || r.Series == 0 {
		return &adviser{rules: g.Rules, series: r.Series, Adviser: g.NewAdviser(game.Record(r.Record))}
	}
	a := w.idle[i]
	w.idle = slices.Delete(w.idle, i, i+1)
	return a
}

func (w *Worker) keep(a *adviser) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.idle = append(w.idle, a); len(w.idle) > mostIdle {
		w.idle = slices.Delete(w.idle, 0, 1)
	}
}

// replay returns the position after a record's moves, and plays only those that are new.
func (a *adviser) replay(record game.Record) (state game.State, err error) {
	if a.session == nil {
		if a.session, err = game.Open(a.rules, record.Restarted()); err != nil {
			return nil, err
		}
	}
	moves, known := record.Moves, 0
	for known < min(len(moves), len(a.line)) && moves[known] == a.line[known] {
		known++
	}
	a.session.Seek(known)
	for _, move := range moves[known:] {
		if _, err := a.session.Play(move); err != nil {
			a.session, a.line = nil, nil
			return nil, err
		}
		a.line = moves
	}
	return a.session.State(), nil
}

func (a *adviser) answer(ctx context.Context, r search.Request) (result search.Result, err error) {
	state := r.Position
	if state == nil || r.Kind == search.Defend {
		if state, err = a.replay(game.Record(r.Record)); err != nil {
			return result, err
		}
	}
	if r.Kind == search.Compare {
		result.Comparison, err = review.Compare(ctx, a.Adviser.(game.Evaluator), state, r.Move, r.Budget)
		return result, err
	}
	if last := len(r.Record.Moves) - 1; r.Kind == search.Defend && last >= 0 {
		a.session.Seek(last)
		if result.Refutes, result.Advice.Line = a.judge(ctx, r.Record.Moves[last], r.Budget); len(result.Advice.Line) > 0 {
			return result, nil
		}
	}
	result.Advice, err = a.Advise(ctx, state, r.Budget)
	return result, err
}

// judge reports whether a solver's move is proved to miss the goal. If the best play
// after it ends in the defender's win, it also returns those moves.
func (a *adviser) judge(ctx context.Context, move game.Move, budget game.Budget) (misses bool, punishment []game.Move) {
	state := a.session.State()
	defender := 2 - state.Turn()
	comparison, err := a.Adviser.(game.Evaluator).Evaluate(ctx, state, move, budget)
	played := comparison.Played
	if err != nil || !played.Proved || played.Value > 0 {
		return false, nil
	}
	for _, next := range played.Line {
		if state, _, err = state.Play(next); err != nil {
			return true, nil
		}
	}
	if state.Outcome().Winner == defender {
		return true, played.Line[1:]
	}
	return true, nil
}
