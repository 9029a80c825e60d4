// Package engine is the fast part of Drain's solver: packed boards, one pass of
// a beam search over them, and an exact search for small positions.
package engine
