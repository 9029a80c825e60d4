package reviewer

import (
	"tetrad/game"
)

// line is what might have followed a move, on show in place of the game. The zero line is none.
type line struct {
	moves []game.Move
	// states[k] is the position after k of the moves; the last is on show.
	states []game.State
	side   side
}

func (l line) open() bool { return l.states != nil }

func (l line) step() int { return len(l.states) - 1 }

// showLine plays the first move of an evaluation's line, and leaves the rest to be stepped through.
func (s *Screen) showLine(of side, e game.Evaluation) {
	if s.line.open() {
		s.show(s.position(), nil)
	}
	s.line = line{moves: e.Line, states: []game.State{s.position()}, side: of}
	if len(e.Line) == 0 {
		s.line.moves = []game.Move{e.Move}
	}
	s.playing, s.trying = false, false
	s.seekInLine(1)
}

func (s *Screen) closeLine() {
	s.line, s.playing = line{}, false
	s.show(s.position(), nil)
}

func (s *Screen) seekInLine(to int) {
	l := &s.line
	from, to := l.step(), min(max(to, 0), len(l.moves))
	l.states = l.states[:min(from, to)+1]
	var steps []game.Step
	for l.step() < to {
		next, made, err := l.states[l.step()].Play(l.moves[l.step()])
		if err != nil { // chance has brought something else than the search allowed for
			l.moves = l.moves[:l.step()]
			break
		}
		l.states, steps = append(l.states, next), made
	}
	if l.step() != from+1 {
		steps = nil
	}
	s.show(l.states[l.step()], steps)
}
