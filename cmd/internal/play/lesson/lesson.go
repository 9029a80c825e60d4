// Package lesson runs a lesson at a table. It judges each of the player's moves by the rules,
// has the opponent show why a wrong one fails, and takes that back. It draws nothing.
package lesson

import (
	"cmp"
	"strings"
	"time"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/table"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

// hintAfter is the number of wrong moves in one step after which the right one is shown unasked.
const hintAfter = 2

// Phase is where a step stands.
type Phase uint8

// The phases.
const (
	// Asking waits for the player's move.
	Asking Phase = iota
	// Replying lasts until that move and any reply to it have been shown.
	Replying
	// Right and Wrong wait for Continue.
	Right
	Wrong
)

// Run is a lesson in progress. Its table stores nothing, so the player's games stay as they are.
type Run struct {
	kind  table.Kind
	coach Coach
	steps []challengefile.Step

	table *table.Table
	at    int
	phase Phase
	// asked counts the moves on the table when the step began.
	asked    int
	mistakes int
	hint     game.Move
	// shown are the cells that the step points out.
	shown [][]int

	answer challengefile.Answer
	// reply is the opponent's answer to the player's move, if it makes one, and rows are what that is about.
	reply game.Move
	rows  [][]int
}

// Start lays the table for a lesson's first step.
func Start(kind table.Kind, coach Coach, steps []challengefile.Step) (*Run, error) {
	r := &Run{kind: kind, coach: coach, steps: steps}
	return r, r.begin(0)
}

// Table returns the table of the present step. A step with a position of its own has a new one.
func (r *Run) Table() *table.Table { return r.table }

// Step returns the place of the present step, from 0.
func (r *Run) Step() int { return r.at }

// Phase returns where the present step stands.
func (r *Run) Phase() Phase { return r.phase }

// Finished reports whether the last step has been passed.
func (r *Run) Finished() bool { return r.phase == Right && r.at == len(r.steps)-1 }

// Says returns the teacher's words, in English: the task, or the answer to the player's move.
func (r *Run) Says() string {
	if r.phase == Right || r.phase == Wrong {
		return r.answer.Say
	}
	return r.steps[r.at].Say
}

// Play makes the player's move.
func (r *Run) Play(move game.Move) error {
	if r.phase != Asking {
		return table.ErrNotYourTurn
	}
	facts, err := Examine(r.table.Session().State(), move, r.coach)
	if err != nil {
		return err
	}
	step := r.steps[r.at]
	r.phase, r.answer, r.reply, r.rows = Replying, step.Answers[facts.AnswerIn(step)], "", facts.Rows
	if playsOn := r.at+1 < len(r.steps) && r.steps[r.at+1].Setup == nil; playsOn || !r.answer.Right {
		r.reply = cmp.Or(r.answer.Reply, facts.Reply)
	}
	if r.reply == "" && facts.Threats == 0 || r.answer.Reply != "" {
		r.rows = nil
	}
	return r.table.Play(move)
}

// Update lets the opponent reply, and gives the answer once the board is at rest. It returns how long it can wait for the next call.
func (r *Run) Update(m table.Moment) (time.Duration, error) {
	if r.phase != Replying {
		return table.Never, nil
	}
	if r.reply != "" && r.table.Session().Played() == r.asked+1 {
		return r.table.Update(m), nil
	}
	switch {
	case m.Animating:
		return table.Never, nil
	case !r.answer.Right:
		r.phase = Wrong
	case r.answer.Say == "":
		return 0, r.begin(r.at + 1)
	default:
		r.phase = Right
	}
	return 0, nil
}

// Continue takes a wrong move back, or goes on from a right one to the next step, if there is one.
func (r *Run) Continue() error {
	switch {
	case r.phase == Wrong:
		r.table.Seek(r.asked)
		r.phase = Asking
		if r.mistakes++; r.mistakes >= hintAfter {
			r.AskHint()
		}
	case r.phase == Right && !r.Finished():
		return r.begin(r.at + 1)
	}
	return nil
}

// AskHint finds a right move, which Pointers then gives for the rest of the step.
func (r *Run) AskHint() {
	if r.phase != Asking {
		return
	}
	state, step := r.table.Session().State(), r.steps[r.at]
	for _, move := range state.Moves() {
		if facts, err := Examine(state, move, r.coach); err == nil && step.Answers[facts.AnswerIn(step)].Right {
			r.hint = move
			return
		}
	}
}

// Pointers returns what the board should point out now: a move, if one has been given away, and rows or groups of cells.
func (r *Run) Pointers() (hint game.Move, groups [][]int) {
	if r.phase != Asking {
		return "", r.rows
	}
	return r.hint, r.shown
}

func (r *Run) begin(at int) (err error) {
	step := r.steps[at]
	if step.Setup != nil {
		if err := r.layTable(*step.Setup); err != nil {
			return err
		}
	}
	r.at, r.phase, r.asked, r.mistakes, r.hint = at, Asking, r.table.Session().Played(), 0, ""
	r.shown, err = cellsOf(r.table.Session(), step.Show)
	return err
}

// layTable seats the player on the side to move. In a match that side is amber.
func (r *Run) layTable(setup game.Record) error {
	seats := []table.Seat{{Kind: table.Person}}
	if r.coach != nil {
		opponent := table.Seat{Kind: table.Scripted, Script: func(game.State, int) game.Move { return r.reply }}
		player := len(setup.Moves) % 2
		seats, setup.Players = []table.Seat{opponent, opponent}, make([]game.Player, 2)
		seats[player], setup.Players[player].Colour = table.Seat{Kind: table.Person}, 1
	}
	t, err := table.Start(r.kind, setup, table.Options{Seats: seats})
	if err == nil {
		r.table = t
	}
	return err
}

// cellsOf finds the cells that a step names.
func cellsOf(session *game.Session, groups []string) ([][]int, error) {
	find := func(name string) (int, error) {
		if puzzle, ok := session.State().(game.Puzzle); ok {
			return puzzle.Board().FindCell(name)
		}
		place, err := lattice.ParseCell(name)
		if cell, ok := session.Setup().Lattice.Index(place); ok && err == nil {
			return cell, nil
		}
		return 0, usererr.New("the board has no cell %q", name)
	}
	cells := make([][]int, len(groups))
	for i, group := range groups {
		for name := range strings.FieldsSeq(group) {
			cell, err := find(name)
			if err != nil {
				return nil, err
			}
			cells[i] = append(cells[i], cell)
		}
	}
	return cells, nil
}
