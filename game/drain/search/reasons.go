package search

import "tetrad/game"

// The kinds of reason. Advice and a best move begin with ClearsBoard or EndsWithScore.
const (
	// ClearsBoard: the line clears the board. Number is its final score.
	ClearsBoard game.ReasonKind = "clears-board"
	// EndsWithScore: the line leaves bricks. Number is its final score.
	EndsWithScore game.ReasonKind = "ends-with-score"
	// TakesBigGroup: the move itself takes the line's big group. Number is its size, and Groups holds it.
	TakesBigGroup game.ReasonKind = "takes-big-group"
	// BuildsBigGroup: the line later takes a big group. Number is its size, and Groups holds its bricks where they stand now.
	BuildsBigGroup game.ReasonKind = "builds-big-group"
	// LosesBigGroup: no line was found after the move that gathers the best line's big group. Number and Groups are as for that.
	LosesBigGroup game.ReasonKind = "loses-big-group"
	// LosesClear: it is proved that the board could be cleared before the move, and cannot after it.
	LosesClear game.ReasonKind = "loses-clear"
	// StrandsBrick: the move leaves one brick of its colour, which can never go. Number is the colour, and Groups holds the brick.
	StrandsBrick game.ReasonKind = "strands-brick"
)
