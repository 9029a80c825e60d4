package main

import (
	"flag"
	"slices"
	"testing"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

var proveEvery = flag.Int("every", 48, "prove one in so many of the short puzzles again")

// slowBoard is a position for a prover that shares nothing with the search, and counts links by walking the lines.
type slowBoard struct {
	lattice *lattice.Lattice
	owners  []int
	// lacks is the points that each owner needs, by owner.
	lacks              [3]int
	attacker, defender int
	// threatsOnly has the attacker try only moves that threaten to win, which proves wins but refutes nothing.
	threatsOnly bool
	// follows has each move follow the last cell.
	follows bool
	last    int
}

func newSlowBoard(state *align.State) *slowBoard {
	goal, _ := state.Goal()
	b := &slowBoard{lattice: state.Lattice(), attacker: goal.Attacker + 1, defender: 2 - goal.Attacker, follows: state.Follows()}
	b.last, _ = state.Last()
	for cell := range b.lattice.Len() {
		b.owners = append(b.owners, state.Owner(cell))
	}
	for seat := range 2 {
		if b.lacks[seat+1] = state.TargetOf(seat) - state.Score(seat); state.TargetOf(seat) == 0 {
			b.lacks[seat+1] = 1 << 20
		}
	}
	if goal.Kind == score {
		b.lacks[b.attacker] = goal.Score - state.Score(goal.Solver)
	}
	return b
}

func (b *slowBoard) links(run int) int {
	if run < b.lattice.Align() {
		return 0
	}
	return run - 1
}

func (b *slowBoard) gain(cell, owner int) (points int) {
	for _, crossing := range b.lattice.Crossings(cell) {
		line, at := b.lattice.Lines()[crossing.Line], int(crossing.At)
		before, after := 0, 0
		for at-before > 0 && b.owners[line[at-before-1]] == owner {
			before++
		}
		for at+after+1 < len(line) && b.owners[line[at+after+1]] == owner {
			after++
		}
		points += b.links(before+1+after) - b.links(before) - b.links(after)
	}
	return points
}

// moves lists the cells that may be taken.
func (b *slowBoard) moves() (cells []int) {
	for _, line := range b.lattice.Lines() {
		if b.follows && slices.Contains(line, b.last) {
			cells = append(cells, slices.DeleteFunc(slices.Clone(line), func(cell int) bool { return b.owners[cell] != 0 })...)
		}
	}
	if len(cells) > 0 {
		return cells
	}
	for cell, taken := range b.owners {
		if taken == 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// winningCell returns a cell that may be taken, with which an owner gets all the points that they lack, or -1.
func (b *slowBoard) winningCell(owner int) int {
	for _, cell := range b.moves() {
		if b.gain(cell, owner) >= b.lacks[owner] {
			return cell
		}
	}
	return -1
}

// winsAfter takes a cell, and reports whether the attacker then wins. The moves are those that it has before.
func (b *slowBoard) winsAfter(cell, owner, moves int) bool {
	gain, last := b.gain(cell, owner), b.last
	b.owners[cell], b.lacks[owner], b.last = owner, b.lacks[owner]-gain, cell
	defer func() { b.owners[cell], b.lacks[owner], b.last = 0, b.lacks[owner]+gain, last }()
	switch {
	case b.lacks[owner] <= 0:
		return owner == b.attacker
	case owner == b.defender:
		return b.attackerWins(moves)
	}
	return b.defenderLoses(moves - 1)
}

func (b *slowBoard) attackerWins(moves int) bool {
	if b.winningCell(b.attacker) >= 0 {
		return true
	}
	return moves > 1 && slices.ContainsFunc(b.moves(), func(cell int) bool { return b.winsAfter(cell, b.attacker, moves) })
}

func (b *slowBoard) defenderLoses(moves int) bool {
	threat := b.winningCell(b.attacker)
	switch {
	case moves == 0 || b.winningCell(b.defender) >= 0:
		return false
	case b.follows:
	case threat < 0 && (moves == 1 || b.threatsOnly):
		return false
	case threat >= 0:
		return b.winsAfter(threat, b.defender, moves) // any other move loses at once
	}
	return !slices.ContainsFunc(b.moves(), func(cell int) bool { return !b.winsAfter(cell, b.defender, moves) })
}

// rightMoves returns the solver's first moves that meet the goal.
func (b *slowBoard) rightMoves(solver, within int) (right []game.Move) {
	for _, cell := range b.moves() {
		if b.winsAfter(cell, solver, within) == (solver == b.attacker) {
			right = append(right, game.Move(b.lattice.Cell(cell).String()))
		}
	}
	return right
}

func TestASlowProverAgreesOnShortPuzzles(t *testing.T) {
	short := slices.DeleteFunc(shipped(t), func(c challengefile.Challenge) bool { return c.Record.Challenge.Within > 3 })
	for i := 0; i < len(short); i += *proveEvery {
		c, state := short[i], startOf(t, short[i].Record)
		b, goal := newSlowBoard(state), c.Record.Challenge
		if right := b.rightMoves(state.Turn()+1, goal.Within); !slices.Equal(right, c.Solution[:1]) {
			t.Errorf("%s: the right first moves are %v, not %v", c.ID(), right, c.Solution[0])
		}
		if goal.Goal != defend && b.attackerWins(goal.Within-1) {
			t.Errorf("%s has a shorter solution", c.ID())
		}
	}
}

func TestASlowProverFollowsTheThreatsOfLongPuzzles(t *testing.T) {
	proved := 0
	for _, c := range shipped(t) {
		within := c.Record.Challenge.Within
		if within < longWin {
			continue
		}
		state := startOf(t, c.Record)
		b := newSlowBoard(state)
		b.threatsOnly = true
		if b.attackerWins(within - 1) {
			t.Errorf("%s has a shorter solution", c.ID())
		}
		if right := b.rightMoves(state.Turn()+1, within); len(right) > 2 {
			t.Errorf("%s has the first moves %v", c.ID(), right)
		} else if slices.Contains(right, c.Solution[0]) {
			proved++
		}
	}
	if proved < 20 {
		t.Errorf("only %d long puzzles are won by threats", proved)
	}
}
