package search

import (
	"fmt"
	"strings"

	"tetrad/game/align"
)

// explain says in a few words what the move between two states does.
func explain(before, after *align.State, winsIn int) string {
	cell, _ := after.Last()
	own, other := before.Turn()+1, after.Turn()+1
	scored, blocked := before.Gain(cell, own), before.Gain(cell, other)
	switch {
	case after.Winner() == own:
		return "Wins the match"
	case winsIn > 0:
		return fmt.Sprintf("Forces a win in %d moves", winsIn)
	case before.Target() > 0 && before.Score(other-1)+blocked >= before.Target():
		return "Blocks a winning move"
	}
	var reasons []string
	if scored > 0 {
		reasons = append(reasons, "scores "+points(scored))
	}
	if blocked > 0 {
		reasons = append(reasons, "blocks "+points(blocked))
	}
	switch threats := threatsFrom(before, cell, own); {
	case threats > 2:
		reasons = append(reasons, fmt.Sprintf("makes %d threats", threats))
	case threats == 2:
		reasons = append(reasons, "makes two threats")
	case threatsFrom(before, cell, other) >= 2:
		reasons = append(reasons, "prevents a double threat")
	case threats == 1:
		reasons = append(reasons, "makes a threat")
	}
	if len(reasons) == 0 {
		return quietReason(before, cell, own)
	}
	text := strings.Join(reasons[:min(len(reasons), 2)], " and ")
	return strings.ToUpper(text[:1]) + text[1:]
}

func points(n int) string {
	if n == 1 {
		return "1 point"
	}
	return fmt.Sprintf("%d points", n)
}

// openWindows returns, for each window through a free cell that an owner could still fill, its other free cells.
func openWindows(state *align.State, cell, owner int) [][]int {
	var windows [][]int
	l := state.Lattice()
	for _, crossing := range l.Crossings(cell) {
		line, at := l.Lines()[crossing.Line], int(crossing.At)
		for first := max(at+1-l.Align(), 0); first <= min(at, len(line)-l.Align()); first++ {
			var free []int
			open := true
			for _, c := range line[first : first+l.Align()] {
				open = open && (state.Owner(c) == 0 || state.Owner(c) == owner)
				if state.Owner(c) == 0 && c != cell {
					free = append(free, c)
				}
			}
			if open {
				windows = append(windows, free)
			}
		}
	}
	return windows
}

// threatsFrom counts the cells on which a sphere on this one would let its owner fill a window.
func threatsFrom(state *align.State, cell, owner int) int {
	threatened := map[int]bool{}
	for _, free := range openWindows(state, cell, owner) {
		if len(free) == 1 {
			threatened[free[0]] = true
		}
	}
	return len(threatened)
}

func quietReason(state *align.State, cell, owner int) string {
	switch {
	case threatsFrom(state, cell, 3-owner) > 0:
		return "Prevents a threat"
	case len(openWindows(state, cell, owner)) > 0:
		return "Builds towards a line"
	}
	return "Spoils a line"
}
