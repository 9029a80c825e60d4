package engine

import (
	"cmp"
	"slices"

	"tetrad/game/align"
	"tetrad/game/internal/chance"
)

// ordinaryShare is the part of a challenge's budget that goes to the move played if nothing is proved.
const ordinaryShare = 0.05

func (s *searcher) proverFor(goal align.Goal) *prover {
	return &prover{searcher: s, attacker: goal.Attacker, leadWins: goal.Kind != align.GoalScore}
}

// playChallenge goes for the goal as the attacker, and holds out as long as it can as the defender.
func (s *searcher) playChallenge(goal align.Goal, source *chance.Source) Choice {
	ordinary := s.searchRoot(rootOptions{share: ordinaryShare, source: source})
	choice := Choice{Move: s.move(ordinary.spot)}
	p := s.proverFor(goal)
	s.allow(1)
	if s.turn != goal.Attacker {
		if pressure, _ := s.pressure(); pressure != unforced {
			return choice // it wins, or blocks as it must
		}
		move, holds := p.stubbornDefence(goal.Moves, ordinary.spot)
		choice.Move, choice.Holds = s.move(move), holds && s.complete
	} else if win := p.quickWin(goal.Moves); win.moves > 0 {
		return p.choose(win)
	}
	return choice
}

// choose plays a forced win, and claims it unless the board leaves out answers.
func (p *prover) choose(win forcedWin) Choice {
	if win.moves > 1 && !p.seesEveryAnswer() {
		return Choice{Move: p.move(win.first)}
	}
	return Choice{Move: p.move(win.first), WinsIn: win.moves, Line: p.lineFrom(win)}
}

// anyWin returns the moves in which the attacker wins, up to a limit, or 0. They are the fewest unless the budget ends.
func (p *prover) anyWin(limit int) int {
	if p.turn == p.attacker {
		return p.shortenProof(p.quickWin(limit).moves)
	}
	if pressure, _ := p.pressure(); pressure != unforced && p.wins(limit) {
		return p.shortenProof(min(limit, len(p.cells)))
	}
	return p.shortest(limit)
}

// shortenProof lowers the moves of a proved win for as long as it can prove fewer.
func (p *prover) shortenProof(moves int) int {
	for moves > 1 && p.wins(moves-1) {
		moves--
	}
	return moves
}

// quickWin finds a win within a limit for the attacker, who is to move: by
// threats alone if there is one, and otherwise the shortest.
func (p *prover) quickWin(limit int) forcedWin {
	limit = min(limit, len(p.cells))
	if win := p.shorten(p.force(limit)); win.moves > 0 {
		return win
	}
	for moves := 1; moves <= limit && !p.stopped; moves++ {
		if first := p.attack(moves); first != noSpot {
			return forcedWin{first, moves}
		}
	}
	return forcedWin{}
}

// shortest returns the fewest moves, up to a limit, in which the attacker wins, or 0.
func (p *prover) shortest(limit int) int {
	for moves := 1; moves <= min(limit, len(p.cells)) && !p.stopped; moves++ {
		if p.wins(moves) {
			return moves
		}
	}
	return 0
}

// stubbornDefence returns a move that is proved to hold for so many of the attacker's, or else the
// one that holds longest as far as the budget shows. Among equals it prefers the given move.
func (p *prover) stubbornDefence(limit int, preferred spot) (best spot, holds bool) {
	if winning, ok := p.winningMove(); ok {
		return winning, true
	}
	limit = min(limit, len(p.cells))
	moves := p.defences(limit, preferred)
	// A move that loses within some number of moves loses within any more, so it is never tried again.
	best = moves[0]
	for within := 1; within <= limit; within++ {
		for len(moves) > 0 && p.winsAfter(moves[0], within) {
			moves = moves[1:]
		}
		if len(moves) == 0 {
			return best, false
		}
		if best = moves[0]; p.stopped {
			return best, false
		}
	}
	return best, true
}

// defences lists the defender's moves by how long they hold against threats alone, which is quick to find.
func (p *prover) defences(limit int, preferred spot) []spot {
	var moves []spot
	var losesIn [maxSpots + 1]int
	for _, c := range p.everyMove(func(s spot) int { return p.defencePriority(s) + oneIf(s == preferred)<<16 }) {
		move := c.spot()
		p.play(move)
		losesIn[move] = cmp.Or(p.shorten(p.force(limit)).moves, limit+1)
		p.undo(move)
		moves = append(moves, move)
	}
	slices.SortStableFunc(moves, func(a, b spot) int { return losesIn[b] - losesIn[a] })
	return moves
}
