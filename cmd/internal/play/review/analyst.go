package review

import (
	"context"
	"slices"

	"tetrad/game"
)

// lineMemory bounds the moves that all lines of a review hold together.
const lineMemory = 200_000

// Game is what a review needs of a game.
type Game struct {
	Rules        game.Rules
	NewEvaluator func(game.Record) game.Evaluator
	Measure      Measure
}

// analyst searches the positions of one game, and keeps what it finds.
type analyst struct {
	measure   Measure
	session   *game.Session
	evaluator game.Evaluator
	// found holds the moves as their searches left them, not yet settled.
	found       []Move
	longestLine int
}

func newAnalyst(g Game, record game.Record) (*analyst, error) {
	record.Redo, record.Elapsed = nil, 0
	session, err := game.Open(g.Rules, record)
	if err != nil {
		return nil, err
	}
	evaluator := g.NewEvaluator(session.Record())
	moves, points := session.Record().Moves, session.Points()
	a := &analyst{
		measure: g.Measure, session: session, evaluator: evaluator, found: make([]Move, len(moves)),
		longestLine: min(max(lineMemory/max(2*len(moves), 1), 4), 400),
	}
	session.Seek(0)
	first, seats := session.State().Turn(), len(session.State().Scores())
	for i, move := range moves {
		a.found[i] = Move{Seat: (first + i) % seats, Earned: points[i]}
		a.found[i].Played.Move = move
		if loser, ok := move.Forfeits(a.found[i].Seat); ok {
			a.found[i].Seat = loser
		}
	}
	return a, nil
}

// review returns the findings so far, settled.
func (a *analyst) review() Review {
	moves := slices.Clone(a.found)
	settle(a.measure, moves, a.longestLine)
	return Review{Measure: a.measure, Moves: moves}
}

// search judges one move.
func (a *analyst) search(ctx context.Context, i int, budget game.Budget) error {
	a.session.Seek(i)
	m := &a.found[i]
	if m.Seat != a.session.State().Turn() { // a resignation out of turn has no other move to be compared with
		return nil
	}
	c, err := Compare(ctx, a.evaluator, a.session.State(), m.Played.Move, budget)
	if err != nil {
		return err
	}
	if m.Judged {
		c.Played, c.Best = a.moreReliable(m.Played, c.Played), a.moreReliable(m.Best, c.Best)
	}
	c.Played.Line, c.Best.Line = a.shorten(c.Played.Line), a.shorten(c.Best.Line)
	m.Comparison, m.Judged = c, true
	m.order()
	return nil
}

// moreReliable chooses between an earlier finding and a deeper one. A proof stands, and so does a line that scores more.
func (a *analyst) moreReliable(earlier, deeper game.Evaluation) game.Evaluation {
	if earlier.Proved && !deeper.Proved || a.measure == FinalScore && earlier.Value > deeper.Value {
		return earlier
	}
	return deeper
}

func (a *analyst) shorten(line []game.Move) []game.Move {
	return slices.Clone(line[:min(len(line), a.longestLine)])
}

// checkBest searches the position after the better move as the one after the played
// move has been, so that a move is not blamed where the other would have lost as well.
func (a *analyst) checkBest(ctx context.Context, i int, budget game.Budget) error {
	m := &a.found[i]
	if a.measure != WinChance || m.Best.Proved || m.Best.Move == m.Played.Move {
		return nil
	}
	a.session.Seek(i)
	after, _, err := a.session.State().Play(m.Best.Move)
	if err != nil || after.Over() {
		return err
	}
	reply, err := BestMove(ctx, a.evaluator, after, budget)
	if err != nil {
		return err
	}
	m.Best.Value = chance(1-reply.Value, reply.Proved && reply.Value == 0)
	m.Best.Proved = m.Best.Value == 1
	m.Best.Line = a.shorten(append([]game.Move{m.Best.Move}, reply.Line...))
	m.order()
	return nil
}

// Compare sets any legal move beside the best one. To forfeit is to lose.
func Compare(ctx context.Context, e game.Evaluator, state game.State, move game.Move, budget game.Budget) (game.Comparison, error) {
	if !move.IsForfeit() {
		return e.Evaluate(ctx, state, move, budget)
	}
	best, err := BestMove(ctx, e, state, budget)
	return game.Comparison{Played: game.Evaluation{Move: move, Proved: true, Line: []game.Move{move}}, Best: best}, err
}

// BestMove returns the best move in a position, with its value.
func BestMove(ctx context.Context, e game.Evaluator, state game.State, budget game.Budget) (game.Evaluation, error) {
	moves := state.Moves()
	if len(moves) == 0 {
		return game.Evaluation{}, game.ErrOver
	}
	c, err := e.Evaluate(ctx, state, moves[0], budget)
	return c.Best, err
}
