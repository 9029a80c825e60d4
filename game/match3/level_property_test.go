package match3_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/game/match3/internal/randomlevel"
)

func loose(p game.Piece) bool { return p.Kind == game.Key || p.Value != 0 && !p.Chained }

// above returns the cells of a column over a cell that are no holes, the nearest first.
func above(board *game.Board, pieces []game.Piece, cell int) (cells []int) {
	for other := cell + 1; other < len(pieces); other++ {
		if board.Cell(other).X == board.Cell(cell).X && pieces[other].Kind != game.Hole {
			cells = append(cells, other)
		}
	}
	return cells
}

// aslant reports whether one cell is in the next column to another, and at most a cell higher.
func aslant(board *game.Board, from, to int) bool {
	rise := board.Place(board.Cell(from))[1] - board.Place(board.Cell(to))[1]
	across := board.Cell(from).X - board.Cell(to).X
	return across*across == 1 && rise > 0.1 && rise < 1.1
}

// checkAtRest holds a level to having no gap that a piece could enter, and no key on an exit.
func checkAtRest(t *testing.T, s *match3.State) {
	t.Helper()
	board, pieces := s.Board(), cubesOf(s)
	for cell, piece := range pieces {
		if piece.Kind == game.Key && s.Exit(cell) {
			t.Fatalf("a key rests on an exit of %q", s.Rows())
		}
		if piece != (game.Piece{}) {
			continue
		}
		over := above(board, pieces, cell)
		reached := len(over) == 0 || loose(pieces[over[0]])
		for from := range pieces {
			reached = reached || loose(pieces[from]) && aslant(board, from, cell)
		}
		if reached {
			t.Fatalf("%s stays empty on %q", board.CellName(cell), s.Rows())
		}
	}
}

// checkSwaps holds a level's moves to trying every swap.
func checkSwaps(t *testing.T, s *match3.State) {
	t.Helper()
	board, pieces := s.Board(), cubesOf(s)
	var want []game.Move
	for a := range pieces {
		for _, b := range board.Neighbours(a) {
			if a > b || !loose(pieces[a]) || !loose(pieces[b]) {
				continue
			}
			pieces[a], pieces[b] = pieces[b], pieces[a]
			if isCombo(pieces[a], pieces[b]) && pieces[a].Kind == pieces[b].Kind || len(inRuns(board, pieces)) > 0 {
				want = append(want, s.Swap(a, b))
			}
			pieces[a], pieces[b] = pieces[b], pieces[a]
		}
	}
	if len(inRuns(board, pieces)) > 0 || len(want) == 0 || !slices.Equal(s.Moves(), want) {
		t.Fatalf("%q has a run, or has the moves %q; want %q", s.Rows(), s.Moves(), want)
	}
}

// checkStep holds a step to what stands on the board before its beat.
func checkStep(t *testing.T, board *game.Board, pieces []game.Piece, step game.Step) {
	t.Helper()
	from, to, sound := pieces[step.From], pieces[step.To], true
	over := func() []int { return above(board, pieces, step.To) }
	switch step.Kind {
	case game.Moved:
		sound = loose(from)
	case game.Fell:
		sound = loose(from) && slices.Contains(over(), step.From)
	case game.Slid:
		sound = loose(from) && (aslant(board, step.From, step.To) || slices.Index(over(), step.From) == 0)
	case game.Dropped:
		sound = !slices.ContainsFunc(over(), func(cell int) bool { return !loose(pieces[cell]) && pieces[cell] != game.Piece{} })
	case game.Went:
		sound = from.Value != 0 && !from.Chained || from.Kind == game.Moss || from.Layers == 1
	case game.Cracked:
		sound = to.Kind == game.Crate && step.Piece.Layers == to.Layers-1 && step.Piece.Layers > 0
	case game.Unchained:
		sound = to.Chained && !step.Piece.Chained && step.Piece.Value == to.Value
	case game.Exited:
		sound = from.Kind == game.Key
	case game.Grew:
		sound = from.Kind == game.Moss && to == game.Piece{Value: to.Value} && to.Value != 0 && slices.Contains(board.Neighbours(step.From), step.To)
	default:
	}
	if !sound || step.Leaves() && from != step.Piece {
		t.Fatalf("%+v goes from %+v to %+v", step, from, to)
	}
}

// checkLevelMove follows a move's steps, and holds the new state and its tasks to them.
func checkLevelMove(t *testing.T, s *match3.State, move game.Move, seen map[game.StepKind]int) *match3.State {
	t.Helper()
	next, steps := play(t, s, move)
	pieces, thawed := cubesOf(s), map[int]int{}
	for number, rest := 0, steps; len(rest) > 0; number++ {
		var beat []game.Step
		if beat, rest = game.CutBeat(rest); beat[0].Beat != number {
			t.Fatalf("beat %d is numbered %d", number, beat[0].Beat)
		}
		for _, step := range beat {
			checkStep(t, s.Board(), pieces, step)
			if seen[step.Kind]++; step.Kind == game.Thawed {
				thawed[step.To]++
			}
		}
		game.Apply(pieces, beat)
	}
	for cell, piece := range pieces {
		if piece != next.Piece(cell) || s.Frost(cell)-thawed[cell] != next.Frost(cell) {
			t.Fatalf("the steps of %s on %q do not give %q", move, s.Rows(), next.Rows())
		}
	}
	if s.Scores()[0]+game.Points(steps) != next.Scores()[0] {
		t.Fatalf("%s on %q scores otherwise than its steps", move, s.Rows())
	}
	checkTasks(t, s, next, steps)
	return next
}

func checkTasks(t *testing.T, s, next *match3.State, steps []game.Step) {
	t.Helper()
	before, _ := s.Progress()
	after, _ := next.Progress()
	allDone := true
	for i, task := range before.Tasks {
		left := task.Need - task.Done
		for _, step := range steps {
			left -= match3.Advances(task, step)
		}
		if got := after.Tasks[i]; got.Need-got.Done != max(left, 0) {
			t.Fatalf("%+v became %+v, but its steps leave %d", task, got, left)
		}
		allDone = allDone && left <= 0
	}
	finale := slices.ContainsFunc(steps, func(step game.Step) bool { return step.Kind == game.Finale })
	if met := after.Status == game.Met; met != allDone || met != finale || met != (after.Stars > 0) || next.Over() == (after.Status == game.Undecided) {
		t.Fatalf("%+v, with a finale %v and over %v", after, finale, next.Over())
	}
}

func TestRandomLevelsFollowTheRules(t *testing.T) {
	seen, stuck := map[game.StepKind]int{}, 0
	for seed := range uint64(70) {
		random := rand.New(rand.NewPCG(seed, 0))
		s, setup := randomlevel.New(random, random.Float64(), 20)
		if again, _ := start(t, setup); !slices.Equal(cubesOf(again), cubesOf(s)) {
			t.Fatalf("the normalised record of %q opens as %q", s.Rows(), again.Rows())
		}
		for !s.Over() {
			checkSwaps(t, s)
			moves := s.Moves()
			s = checkLevelMove(t, s, moves[random.IntN(len(moves))], seen)
			checkAtRest(t, s)
		}
		if left, _ := s.MovesLeft(); left > 0 && !s.Outcome().Won {
			stuck++
		}
	}
	for _, kind := range []game.StepKind{game.Shuffled, game.Slid, game.Cracked, game.Unchained, game.Thawed, game.Exited, game.Grew, game.Finale, game.Spent} {
		if seen[kind] == 0 {
			t.Errorf("no level had a step of kind %d", kind)
		}
	}
	if stuck == 0 {
		t.Error("no level was lost for want of a swap")
	}
}
