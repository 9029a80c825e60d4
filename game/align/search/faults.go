package search

import (
	"slices"

	"tetrad/game"
	"tetrad/game/align"
)

// faults says why a move is worse than the best, the weightiest first. Unless it is a forfeit, one of them has rows to look at.
func faults(before *align.State, played, best appraised) []game.Reason {
	own := before.Turn() + 1
	var found []game.Reason
	if moves := best.winsIn(before); moves > 0 && played.value() < 1 {
		found = append(found, game.Reason{Kind: MissesWin, Number: moves, Groups: scoringRows(before, best.line(), own)})
	}
	if moves := played.reply.Moves; played.value() == 0 && moves > 0 && (best.value() > 0 || best.reply.Moves > moves) {
		found = append(found, game.Reason{Kind: AllowsWin, Number: moves, Groups: scoringRows(before, played.line(), otherOwner(own))})
	}
	switch {
	case played.move.IsForfeit():
		return found
	case best.move == align.Swap:
		return append(found, firstSphere(MissesSwap, before))
	case played.move == align.Swap:
		return append(found, firstSphere(SwapsBadly, before))
	case slices.Contains(played.reply.Line, align.Swap):
		return append(found, firstSphere(AllowsSwap, played.state))
	}
	found = slices.Concat(found, allowed(played, best), missed(before, played, best))
	if slices.ContainsFunc(found, func(r game.Reason) bool { return len(r.Groups) > 0 }) {
		return found
	}
	return append(found, quietFault(before, played, best))
}

// allowed returns the points or the fork that the played move leaves to the opponent, if the best move would have lessened them.
// They are on the sphere of the expected reply or, if a threat only puts them off, on that of the best move.
func allowed(played, best appraised) []game.Reason {
	other, replies := played.state.Turn()+1, played.reply.Line
	for _, move := range slices.Concat(replies[:min(len(replies), 1)], []game.Move{best.move}) {
		cell, ok := cellOf(played.state, move)
		if !ok || !played.state.Allows(cell) {
			continue
		}
		denied := !best.state.Allows(cell)
		if r := points(AllowsPoints, played.state, cell, other); r.Number > 0 && (denied || r.Number > best.state.Gain(cell, other)) {
			return []game.Reason{r}
		}
		r := threats(AllowsFork, played.state, cell, other)
		if r.Number >= 2 && (denied || threats(AllowsFork, best.state, cell, other).Number < r.Number) {
			return []game.Reason{r}
		}
	}
	return nil
}

// missed returns the points or the fork of the best move, if the played one has less.
func missed(before *align.State, played, best appraised) []game.Reason {
	own := before.Turn() + 1
	cell, _ := cellOf(before, best.move)
	playedCell, _ := cellOf(before, played.move)
	if r := points(MissesPoints, before, cell, own); r.Number > before.Gain(playedCell, own) {
		return []game.Reason{r}
	}
	if r := threats(MissesFork, before, cell, own); r.Number >= 2 && r.Number > threats(MakesFork, before, playedCell, own).Number {
		return []game.Reason{r}
	}
	return nil
}

// quietFault names what the best move does for the rows on the board, and the played one does not.
func quietFault(before *align.State, played, best appraised) game.Reason {
	own, other := before.Turn()+1, otherOwner(before.Turn()+1)
	cell, _ := cellOf(before, best.move)
	playedCell, _ := cellOf(before, played.move)
	if r, ok := plane(before, cell, playedCell, other); ok {
		return r
	}
	type option struct {
		kind               game.ReasonKind
		cell, owner, worth int
	}
	options := []option{
		{MissesRows, cell, own, promise(before, cell, own) - promise(before, playedCell, own)},
		{LeavesRows, cell, other, promise(before, cell, other) - promise(before, playedCell, other)},
	}
	if replies := played.reply.Line; before.Follows() && len(replies) > 0 {
		if reply, ok := cellOf(before, replies[0]); ok && !best.state.Allows(reply) {
			options = append(options, option{SendsToRows, reply, other, promise(played.state, reply, other)})
		}
	}
	// With no open row to show, the better sphere itself is the thing to look at.
	fault, most := game.Reason{Kind: MissesSphere, Groups: [][]int{{cell}}}, 0
	for _, o := range options {
		if rows := fullestRows(before, o.cell, o.owner); len(rows) > 0 && (fault.Kind == MissesSphere || o.worth > most) {
			fault, most = game.Reason{Kind: o.kind, Groups: rows}, o.worth
		}
	}
	return fault
}

// promise sums up an owner's open windows through a free cell. Each sphere in one makes it count four times as much.
func promise(state *align.State, cell, owner int) (sum int) {
	for _, w := range openWindows(state, cell, owner) {
		sum += 1 << (2 * (len(w.cells) - 1 - len(w.free)))
	}
	return sum
}
