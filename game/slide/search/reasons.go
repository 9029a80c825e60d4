package search

import "tetrad/game"

// The kinds of reason. Groups holds the cells of the tiles in question, before the move.
const (
	// OnlyMove: no other move is legal.
	OnlyMove game.ReasonKind = "only-move"
	// MeetsGoal: the move meets a challenge's goal.
	MeetsGoal game.ReasonKind = "meets-goal"
	// Merges: Number is the largest tile that the move makes.
	Merges game.ReasonKind = "merges"
	// LinesUp: the move brings two equal tiles together. Number is the tile that they can then make.
	LinesUp game.ReasonKind = "lines-up"
	// ReturnsToCorner: the move puts the largest tile, Number, in a corner.
	ReturnsToCorner game.ReasonKind = "returns-to-corner"
	// KeepsCorner: the move leaves the largest tile, Number, in its corner.
	KeepsCorner game.ReasonKind = "keeps-corner"
	// KeepsOrder: nothing more particular speaks for the move.
	KeepsOrder game.ReasonKind = "keeps-order"

	// RisksEnd: the new tile may end the game at once. Number is the chance, in percent.
	RisksEnd game.ReasonKind = "risks-end"
	// LeavesCorner: the move pulls the largest tile, Number, out of its corner.
	LeavesCorner game.ReasonKind = "leaves-corner"
	// MissesMerge: the best move makes the tile Number, and this one makes none as large.
	MissesMerge game.ReasonKind = "misses-merge"
	// TrapsTile: the move shuts the small tile Number in between much larger ones.
	TrapsTile game.ReasonKind = "traps-tile"
	// BreaksOrder: nothing more particular speaks against the move. Groups holds the large tiles that it shifts, if any.
	BreaksOrder game.ReasonKind = "breaks-order"
)
