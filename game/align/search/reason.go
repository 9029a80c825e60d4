package search

import "tetrad/game"

// The kinds of reason in Align. A reason's Groups are rows, each in the order of its line.
const (
	// WinsMatch ends the match in the mover's favour. Groups are the rows that it completes.
	WinsMatch game.ReasonKind = "wins-match"
	// WinsIn forces a win in Number of the mover's moves, this one included. Groups are the rows that win.
	WinsIn game.ReasonKind = "wins-in"
	// BlocksWin takes the sphere with which the other player would have won, in the rows of Groups.
	BlocksWin game.ReasonKind = "blocks-win"
	// Scores earns Number points in the rows of Groups.
	Scores game.ReasonKind = "scores"
	// Blocks denies the other player Number points in the rows of Groups.
	Blocks game.ReasonKind = "blocks"
	// MakesFork threatens to score on Number spheres, two or more, in the rows of Groups.
	MakesFork game.ReasonKind = "makes-fork"
	// PreventsFork takes the sphere on which the other player would have made Number threats.
	PreventsFork game.ReasonKind = "prevents-fork"
	// MakesThreat threatens to score on one sphere.
	MakesThreat game.ReasonKind = "makes-threat"
	// PreventsThreat takes the sphere on which the other player would have made one threat.
	PreventsThreat game.ReasonKind = "prevents-threat"
	// Builds adds to open rows of the mover's. Groups are the fullest of them.
	Builds game.ReasonKind = "builds"
	// Spoils only closes open rows of the other player's. Groups are the fullest of them.
	Spoils game.ReasonKind = "spoils"
	// Corners leaves only answers after which the mover can score, at least Number points, in the rows of Groups.
	Corners game.ReasonKind = "corners"
	// KeepsAway sends the other player where they cannot score. Other moves would let them, in the rows of Groups.
	KeepsAway game.ReasonKind = "keeps-away"
	// LeavesAnswers leaves the other player Number spheres to choose from. Groups are a few of them, one in each.
	LeavesAnswers game.ReasonKind = "leaves-answers"
	// Swaps takes over the first sphere, which is the one cell of Groups.
	Swaps game.ReasonKind = "swaps"
	// OpensEvenly is a first sphere that is about as good to keep as to lose to a swap.
	OpensEvenly game.ReasonKind = "opens-evenly"
	// ScoresIn forces the points of a challenge in Number of the mover's moves, this one included.
	ScoresIn game.ReasonKind = "scores-in"
	// Holds is proved to keep the attacker of a challenge from its goal.
	Holds game.ReasonKind = "holds"
)

// These kinds say what is wrong with a move. Only an evaluation has them, and they are marked Against.
const (
	// MissesWin passes over a win, or a challenge's goal, in Number moves. Groups are the rows that would have won.
	MissesWin game.ReasonKind = "misses-win"
	// AllowsWin lets the other player force a win in Number of their moves, in the rows of Groups.
	AllowsWin game.ReasonKind = "allows-win"
	// MissesFork passes over a better move that makes Number threats, in the rows of Groups.
	MissesFork game.ReasonKind = "misses-fork"
	// AllowsFork lets the other player make Number threats, in the rows of Groups, with their next move.
	AllowsFork game.ReasonKind = "allows-fork"
	// MissesPoints passes over a better move that earns Number points, in the rows of Groups.
	MissesPoints game.ReasonKind = "misses-points"
	// AllowsPoints lets the other player earn Number points, in the rows of Groups, with their next move.
	AllowsPoints game.ReasonKind = "allows-points"
	// LeavesPlane lets the other player go on filling a plane, in which they have Number spheres and the open rows of Groups.
	LeavesPlane game.ReasonKind = "leaves-plane"
	// LeavesRows leaves open the other player's rows of Groups, which the better move closes.
	LeavesRows game.ReasonKind = "leaves-rows"
	// MissesRows passes over a better move that adds to the mover's rows of Groups.
	MissesRows game.ReasonKind = "misses-rows"
	// SendsToRows lets the other player, under the follow rule, add to their rows of Groups.
	SendsToRows game.ReasonKind = "sends-to-rows"
	// MissesSphere passes over a better sphere that is in no open row. It is the one cell of Groups.
	MissesSphere game.ReasonKind = "misses-sphere"
	// SwapsBadly takes over a first sphere that is worth less than a move. It is the one cell of Groups.
	SwapsBadly game.ReasonKind = "swaps-badly"
	// AllowsSwap is a first sphere so strong that the other player gains by taking it.
	AllowsSwap game.ReasonKind = "allows-swap"
	// MissesSwap leaves the other player a first sphere that was worth taking. It is the one cell of Groups.
	MissesSwap game.ReasonKind = "misses-swap"
	// Resigns gives up the match.
	Resigns game.ReasonKind = "resigns"
)
