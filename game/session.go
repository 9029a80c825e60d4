package game

import (
	"slices"
	"time"

	"tetrad/lattice/usererr"
)

// checkpointEvery trades memory for the cost of undo: keeping every state of a
// long game on a large board would take gigabytes.
const checkpointEvery = 32

var errTimeUp = usererr.New("time is up")

// Session plays a record: it gives every game its undo, redo and clock.
type Session struct {
	setup Record
	// moves[:played] are in effect; the rest can be redone.
	moves  []Move
	points []int
	played int
	// checkpoints[k] is the state after k*checkpointEvery moves.
	checkpoints []State
	state       State
	lastSteps   []Step
}

// Open checks every move of a record and returns a session at its last one.
func Open(rules Rules, record Record) (*Session, error) {
	start, setup, err := rules(record)
	if err != nil {
		return nil, err
	}
	setup.Moves, setup.Redo = nil, nil
	setup.Format = setup.neededFormat()
	s := &Session{setup: setup, checkpoints: []State{start}, state: start}
	for i, move := range slices.Concat(record.Moves, record.Redo) {
		if err := s.extend(move); err != nil {
			return nil, usererr.New("move %d, %.40q: %w", i+1, move, err)
		}
	}
	s.Seek(len(record.Moves))
	return s, nil
}

// Clone returns a session that goes its own way from here.
func (s *Session) Clone() *Session {
	clone := *s
	clone.moves, clone.points, clone.checkpoints = slices.Clone(s.moves), slices.Clone(s.points), slices.Clone(s.checkpoints)
	return &clone
}

// State returns the current position.
func (s *Session) State() State { return s.state }

// LastSteps returns the steps of the last move in effect, or nil at the start.
func (s *Session) LastSteps() []Step { return s.lastSteps }

// Played returns the number of moves in effect.
func (s *Session) Played() int { return s.played }

// Len returns the number of moves in effect plus those that can be redone.
func (s *Session) Len() int { return len(s.moves) }

// Over reports whether the rules or the clock have ended the game.
func (s *Session) Over() bool { return s.state.Over() || s.timeUp() }

// Play makes a move and forgets the moves that could be redone.
func (s *Session) Play(move Move) ([]Step, error) {
	if s.timeUp() {
		return nil, errTimeUp
	}
	if err := s.extend(move); err != nil {
		return nil, err
	}
	return s.lastSteps, nil
}

// Undo takes back one move, even after the end, and reports whether there was one.
func (s *Session) Undo() bool {
	if s.played == 0 {
		return false
	}
	s.setup.UsedUndo = true
	s.Seek(s.played - 1)
	return true
}

// Redo plays the last move taken back, and reports whether there was one.
func (s *Session) Redo() bool {
	if s.played == len(s.moves) {
		return false
	}
	s.Seek(s.played + 1)
	return true
}

// Seek goes to the position after n moves, as a replay does: it does not count as undo.
func (s *Session) Seek(n int) {
	n = min(max(n, 0), len(s.moves))
	// Start at least one move back, so that the last move's steps are known.
	if checkpoint := max(n-1, 0) / checkpointEvery; n < s.played || s.played < checkpoint*checkpointEvery {
		s.state, s.played, s.lastSteps = s.checkpoints[checkpoint], checkpoint*checkpointEvery, nil
	}
	for ; s.played < n; s.played++ {
		// These moves were legal when they were added, and states are immutable.
		s.state, s.lastSteps, _ = s.state.Play(s.moves[s.played])
	}
}

// SetID makes this another stored game, as playing on from the middle of a finished one does.
func (s *Session) SetID(id string) { s.setup.ID = id }

// MarkHinted notes in the record that the computer helped.
func (s *Session) MarkHinted() { s.setup.UsedHint = true }

// Tick runs the clock of a game that has a time limit.
func (s *Session) Tick(passed time.Duration) {
	if s.setup.TimeLimit > 0 && !s.state.Over() {
		s.setup.Elapsed = min(s.setup.Elapsed+passed.Seconds(), s.setup.TimeLimit)
	}
}

// Setup returns the record without its moves, at no cost.
func (s *Session) Setup() Record { return s.setup }

// Record returns the game as it stands. Later play does not change the result.
func (s *Session) Record() Record {
	record := s.setup
	record.Moves = append([]Move{}, s.moves[:s.played]...)
	record.Redo = append([]Move(nil), s.moves[s.played:]...)
	record.Format = record.neededFormat()
	return record
}

// Points returns what each move in effect earned.
func (s *Session) Points() []int { return append([]int{}, s.points[:s.played]...) }

func (s *Session) timeUp() bool {
	return s.setup.TimeLimit > 0 && s.setup.Elapsed >= s.setup.TimeLimit
}

// extend plays a move as the new end of the game.
func (s *Session) extend(move Move) error {
	next, steps, err := s.state.Play(move)
	if err != nil {
		return err
	}
	s.moves = append(s.moves[:s.played], s.state.Spell(move))
	s.points = append(s.points[:s.played], Points(steps))
	s.checkpoints = s.checkpoints[:s.played/checkpointEvery+1]
	s.state, s.lastSteps = next, steps
	s.played++
	if s.played%checkpointEvery == 0 {
		s.checkpoints = append(s.checkpoints, next)
	}
	return nil
}
