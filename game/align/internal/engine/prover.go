package engine

import "slices"

// provingKey keeps the prover's entries apart from others in the table. Each attacker has its own.
var provingKey = [2]uint64{0xc2b2ae3d27d4eb4f, 0x165667b19e3779f9}

// prover decides whether the attacker can win within a number of its own moves,
// against every defence. Unlike the tree search it leaves out no move that could
// matter. A "no" counts only if the searcher has not stopped, and any answer
// only on a complete board.
type prover struct {
	*searcher
	attacker int
	// leadWins says that being ahead when nobody can score is a win. It is not when the goal is points.
	leadWins bool
	// refutations counts how often each of the defender's moves has held, to try those first.
	refutations [maxSpots + 1]int
}

// wins is attack or defend, whoever is to move.
func (p *prover) wins(moves int) bool {
	if p.turn == p.attacker {
		return p.attack(moves) != noSpot || p.wonOnLead()
	}
	return p.defend(moves)
}

// winsAfter is wins after a move. The moves are those that the attacker has before it.
func (p *prover) winsAfter(move spot, moves int) bool {
	moves -= oneIf(p.turn == p.attacker)
	p.play(move)
	wins := p.lacks(p.attacker) <= 0 || p.lacks(p.attacker^1) > 0 && p.wins(moves)
	p.undo(move)
	return wins
}

// attack returns a move that wins within so many, or noSpot.
func (p *prover) attack(moves int) spot {
	if winning, ok := p.winningMove(); ok {
		return winning
	}
	mayEnd := moves > 2 || p.mayEndWithin(2*moves-1)
	if moves == 1 && !mayEnd || !p.spend(1) {
		return noSpot
	}
	key := p.key() ^ provingKey[p.attacker]
	known := p.table.load(key)
	switch {
	case known.winsIn > 0 && known.winsIn <= moves:
		return known.first
	case known.notIn >= moves:
		return noSpot
	}
	first := p.findAttack(moves, mayEnd)
	switch {
	case first != noSpot:
		known.winsIn, known.first = moves, first
	case !p.stopped:
		known.notIn = moves
	}
	p.table.store(key, known)
	return first
}

func (p *prover) findAttack(moves int, anyMove bool) spot {
	if moves > 2 {
		// Wins by threats alone are the commonest, and far cheaper to find.
		if win := p.threaten(moves); win.moves > 0 {
			return win.first
		}
	}
	var list []candidate
	switch pressure, block := p.pressure(); {
	case pressure == hopeless:
		return noSpot
	case pressure == forced:
		list = append(p.moveList(), newCandidate(block, 0))
	case anyMove:
		list = p.everyMove(p.priority)
	case p.follows():
		list = p.threatMoves()
	default:
		list = p.possibleForks()
	}
	for _, c := range list {
		if p.winsAfter(c.spot(), moves) {
			return c.spot()
		}
		if p.stopped {
			break
		}
	}
	return noSpot
}

// defend reports whether every move of the defender's loses within so many of the attacker's.
func (p *prover) defend(moves int) bool {
	if _, ok := p.winningMove(); ok {
		return false
	}
	if p.wonOnLead() {
		return true
	}
	switch pressure, block := p.pressure(); {
	case moves == 0 || !p.spend(1):
		return false
	case pressure == hopeless:
		return true
	case pressure == forced:
		return p.winsAfter(block, moves)
	case moves <= 2 && !p.follows() && !p.mayEndWithin(2*moves) && !p.winsAfterPass(moves):
		return false // under the free rule a sphere never harms its owner, so any move does as well as a pass
	}
	list := p.everyMove(p.defencePriority)
	for _, c := range list {
		if !p.winsAfter(c.spot(), moves) {
			p.refutations[c.spot()]++
			return false
		}
	}
	return len(list) > 0
}

func (p *prover) winsAfterPass(moves int) bool {
	p.pass()
	defer p.pass()
	return p.attack(moves) != noSpot
}

// everyMove lists the choices, the highest priority first. Under the free rule the spots in no open
// window are all alike, so it adds one of them. If nobody can score, the match is over and it lists none.
func (p *prover) everyMove(priority func(spot) int) []candidate {
	list, choices := p.moveList(), p.choices()
	for s := range choices.all() {
		list = append(list, newCandidate(s, -priority(s)))
	}
	slices.Sort(list)
	if idle := p.open.without(choices); !p.follows() && !idle.empty() && len(list) > 0 {
		list = append(list, newCandidate(idle.first(), 0))
	}
	return list
}

// defencePriority puts first the threats to win, since each uses up one of the
// attacker's moves, and then the spots that the attacker wants most.
func (p *prover) defencePriority(s spot) int {
	defender := p.attacker ^ 1
	threatens := p.tallies[s].of(defender).threats() > 0 && p.lacks(defender)-p.gain(s, defender) < p.align
	return 4096*oneIf(threatens) + 8*min(p.refutations[s], 16) +
		priorityOf(p.tallies[s].of(p.attacker), p.gain(s, p.attacker), p.gain(s, defender))
}

// possibleForks lists the attacker's moves that could leave two ways to win. A sphere raises the
// gain of another only by completing a window with it, by two rows' links less their ends at most.
func (p *prover) possibleForks() []candidate {
	k := p.findThreats()
	list, lacks := p.moveList(), p.lacks(p.attacker)
	for i := range p.cells {
		s := spot(i)
		t := p.tally(s).of(p.attacker)
		if t&(scoringBits|threatenBits) == 0 {
			continue
		}
		still := lacks - p.gain(s, p.attacker)
		ways := oneIf(k.own.best >= still) + oneIf(k.own.second >= still)
		if k.own.best+2*(p.align-1) >= still {
			ways += t.threats()
		}
		if ways >= 2 {
			list = append(list, newCandidate(s, 0))
		}
	}
	return list
}

// wonOnLead reports whether nobody can score, with the attacker ahead.
func (p *prover) wonOnLead() bool {
	lead := p.lead()
	if p.turn != p.attacker {
		lead = -lead
	}
	return lead > 0 && p.mayEndWithin(0)
}

// mayEndWithin reports whether a lead could win after so many more moves, because no window would
// be left open. It cannot while more open windows than that have no free spot in common.
func (p *prover) mayEndWithin(plies int) bool {
	if !p.leadWins {
		return false
	}
	var used spotSet
	apart := 0
	for i := 1; i < len(p.windows)-1 && apart <= plies; i++ {
		w := &p.windows[i]
		if p.worths[w.fill] == 0 || slices.ContainsFunc(w.spots[:p.align], used.has) {
			continue
		}
		for _, s := range w.spots[:p.align] {
			used.put(s, p.free[s] != 0)
		}
		apart++
	}
	return apart <= plies
}
