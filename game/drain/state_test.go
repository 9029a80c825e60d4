package drain_test

import (
	"errors"
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/lattice"
)

// TestMain fixes the cases of the property tests, unless -rapid.seed asks for others.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // rapid defines the flag, and 1 is a number
	m.Run()
}

func start(t rapid.TB, record game.Record) (*drain.State, game.Record) {
	t.Helper()
	state, normalised, err := drain.Start(record)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*drain.State), normalised
}

func pieces(s game.Puzzle) []game.Piece {
	all := make([]game.Piece, s.Board().Len())
	for cell := range all {
		all[cell] = s.Piece(cell)
	}
	return all
}

func TestBricksFallAndColumnsClose(t *testing.T) {
	for name, c := range map[string]struct {
		board, want             []string
		move                    game.Move
		score, legal, remaining int
	}{
		"groups join through slices, and columns close within theirs": {
			[]string{"1 2 | 3 4", "1 3 | 1 2"}, []string{"2 . | . 4", "3 . | 3 2"}, " 0, 0, 1 ", 1, 2, 5,
		},
		"bricks do not slide into a partial gap": {
			[]string{"123", "123", "145"}, []string{"1 . 3", "1 . 3", "1 4 5"}, "1,2", 0, 5, 7,
		},
	} {
		session, err := game.Open(drain.Start, game.Record{Board: c.board, Moves: []game.Move{c.move}})
		if err != nil {
			t.Fatal(err)
		}
		s := session.State().(*drain.State)
		if !slices.Equal(s.Rows(), c.want) || s.Scores()[0] != c.score || len(s.Moves()) != c.legal || s.Remaining() != c.remaining {
			t.Errorf("%s: %q with %v points, %d moves and %d bricks", name, s.Rows(), s.Scores(), len(s.Moves()), s.Remaining())
		}
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	state, _ := start(t, game.Record{Board: []string{"2..", "113"}})
	for move, want := range map[game.Move]string{
		"1,1":   "no brick at 1,1", // two empty cells side by side are no group
		"2,0":   "touches no other",
		"3,0":   "off the board",
		"-1,0":  "off the board",
		"0,0,0": "written x,y",
		"left":  "written x,y",
	} {
		if _, _, err := state.Play(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", move, err, want)
		}
	}
	for _, cell := range []int{-1, 2, 4, 6} {
		if group := state.Group(cell); group != nil {
			t.Errorf("cell %d has the group %v", cell, group)
		}
	}
}

// model is the rules at their most obvious: colours by coordinates.
type model map[lattice.Cell]int

func modelOf(s game.Puzzle) model {
	m := model{}
	for cell, p := range pieces(s) {
		if p.Value != 0 {
			m[s.Board().Cell(cell)] = p.Value
		}
	}
	return m
}

func (m model) group(c lattice.Cell, found model) model {
	found[c] = m[c]
	for _, step := range []lattice.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}} {
		if next := c.Add(step); m[next] == m[c] && found[next] == 0 {
			m.group(next, found)
		}
	}
	return found
}

// without places each brick that stays by counting those below it and the columns to its left.
func (m model) without(group model) model {
	stay, next := maps.Clone(m), model{}
	maps.DeleteFunc(stay, func(c lattice.Cell, _ int) bool { return group[c] != 0 })
	for c, colour := range stay {
		below, left := 0, map[int]bool{}
		for other := range stay {
			if other.Z == c.Z && other.X == c.X && other.Y < c.Y {
				below++
			}
			if other.Z == c.Z && other.X < c.X {
				left[other.X] = true
			}
		}
		next[lattice.Cell{X: len(left), Y: below, Z: c.Z}] = colour
	}
	return next
}

func (m model) bonus() int {
	if len(m) == 0 {
		return 1000
	}
	left, bonus := map[int]int{}, 0
	for _, colour := range m {
		left[colour]++
	}
	for _, n := range left {
		bonus -= (n - 2) * (n - 2)
	}
	return bonus
}

func TestPlayFollowsTheObviousRules(t *testing.T) {
	for name, limit := range map[string]game.Size{"flat": {W: 7, H: 7, D: 1}, "deep": {W: 4, H: 4, D: 3}} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			state, _ := start(t, game.Record{
				Seed: rapid.Uint64().Draw(t, "seed"), Colours: rapid.IntRange(2, 6).Draw(t, "colours"), Deal: "random",
				Size: game.Size{
					W: rapid.IntRange(2, limit.W).Draw(t, "width"),
					H: rapid.IntRange(2, limit.H).Draw(t, "height"),
					D: rapid.IntRange(min(2, limit.D), limit.D).Draw(t, "depth"),
				},
			})
			points := 0
			for checkMoves(t, state); !state.Over(); checkMoves(t, state) {
				if state.Bonus() != 0 || state.Scores()[0] != points {
					t.Fatalf("score %v with bonus %d in play, want %d", state.Scores(), state.Bonus(), points)
				}
				next, earned := checkPlay(t, state, rapid.SampledFrom(state.Moves()).Draw(t, "move"))
				state, points = next, points+earned
			}
			if bonus := modelOf(state).bonus(); state.Bonus() != bonus || state.Scores()[0] != points+bonus {
				t.Fatalf("score %v with bonus %d, want %d and %d", state.Scores(), state.Bonus(), points, bonus)
			}
			if _, _, err := state.Play("0,0"); !errors.Is(err, game.ErrOver) {
				t.Fatalf("a move after the end: %v", err)
			}
		}))
	}
}

func checkMoves(t *rapid.T, state *drain.State) {
	m, moves := modelOf(state), []game.Move{}
	for cell := range state.Board().Len() {
		want := 0
		if c := state.Board().Cell(cell); m[c] != 0 {
			if size := len(m.group(c, model{})); size > 1 {
				want, moves = size, append(moves, game.Move(state.Board().CellName(cell)))
			}
		}
		if got := state.Group(cell); len(got) != want {
			t.Fatalf("cell %d has the group %v, want %d bricks", cell, got, want)
		}
	}
	if !slices.Equal(state.Moves(), moves) || state.Legal() != len(moves) || state.Over() != (len(moves) == 0) {
		t.Fatalf("%d moves %v, want %v", state.Legal(), state.Moves(), moves)
	}
	if state.Remaining() != len(m) {
		t.Fatalf("%d remain, want %d", state.Remaining(), len(m))
	}
}

func checkPlay(t *rapid.T, state *drain.State, move game.Move) (*drain.State, int) {
	before := modelOf(state)
	cell, _ := state.Board().FindCell(string(move))
	group := before.group(state.Board().Cell(cell), model{})
	played, steps, err := state.Play(move)
	if err != nil {
		t.Fatal(err)
	}
	next, points := played.(*drain.State), (len(group)-2)*(len(group)-2)
	if !maps.Equal(modelOf(next), before.without(group)) || !maps.Equal(modelOf(state), before) {
		t.Fatalf("%s took %q to %q", move, state.Rows(), next.Rows())
	}
	if want := (game.Step{Kind: game.Scored, To: cell, Points: points}); steps[len(group)] != want {
		t.Fatalf("after the group went came %+v, want %+v", steps[len(group)], want)
	}
	checkBeats(t, slices.Delete(slices.Clone(steps), len(group), len(group)+1))
	stepped := pieces(state)
	if game.Apply(stepped, steps); !slices.Equal(stepped, pieces(next)) {
		t.Fatalf("the steps %+v do not lead to the new pieces", steps)
	}
	if reread, _ := start(t, game.Record{Board: next.Rows()}); !slices.Equal(pieces(reread), pieces(next)) {
		t.Fatalf("%q reads back differently", next.Rows())
	}
	return next, points
}

// checkBeats wants Went, Fell and Moved in that order, with a beat each and none skipped.
func checkBeats(t *rapid.T, steps []game.Step) {
	order, beat := []game.StepKind{game.Went, game.Fell, game.Moved}, 0
	for _, step := range steps {
		at := slices.Index(order, step.Kind)
		if at > 0 {
			order, beat = order[at:], beat+1
		}
		if at < 0 || step.Beat != beat || step.Points != 0 {
			t.Fatalf("%+v is out of order in %+v", step, steps)
		}
	}
}
