// Package text shapes lines of text in any script, with the built-in fonts or others that the host finds or draws.
package text

import (
	"cmp"
	"slices"
	"unique"

	"github.com/go-text/typesetting/font"
)

// Text is a line of text, shaped and in the order in which it is seen. Its measures are in ems,
// so it serves at every size.
type Text struct {
	Letters []Letter
	// Stops are the places between its letters, and its two ends, in the order of the string.
	Stops []Stop
	Width float32
	// RightToLeft says that it begins at the right.
	RightToLeft bool
	// Incomplete says that no font has one of its letters.
	Incomplete bool
}

// Letter is a glyph in its place on a line.
type Letter struct {
	X, Y float32
	// Square marks a Chinese character. It is drawn on whole pixels, which keeps its many strokes
	// sharp and takes a third of the room on the sheet.
	Square bool

	Face FaceID
	ID   font.GID
	// Word stands for ID if Face is Painted.
	Word unique.Handle[Word]
}

// Stop is a place where a caret can stand or text can be cut.
type Stop struct {
	// Offset is in bytes.
	Offset int
	// Before is the width of the text before it, and X is where it is seen. They differ where text runs to the left.
	Before, X float32
	// Break says that a new line may begin here.
	Break bool
}

// StopAt returns the index of the first stop at or after an offset.
func (t *Text) StopAt(offset int) int {
	i, _ := slices.BinarySearchFunc(t.Stops, offset, func(s Stop, offset int) int { return cmp.Compare(s.Offset, offset) })
	return min(i, len(t.Stops)-1)
}

// Reach returns the index of the last stop that lies within a width of another.
func (t *Text) Reach(from int, width float32) int {
	to := from
	for to+1 < len(t.Stops) && t.Stops[to+1].Before-t.Stops[from].Before <= width {
		to++
	}
	return to
}
