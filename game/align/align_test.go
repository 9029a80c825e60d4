package align_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

// recount finds the links, and whether anybody can score, from the coordinates alone.
func recount(s *align.State) (links map[align.Link]bool, live bool) {
	l := s.Lattice()
	links = map[align.Link]bool{}
	for first := range l.Len() {
		for _, step := range l.Directions() {
			var row []int
			var held [3]int
			for cell, ok := first, true; ok && len(row) < l.Align(); cell, ok = l.Index(l.Cell(cell).Add(step)) {
				row = append(row, cell)
				held[s.Owner(cell)]++
			}
			live = live || len(row) == l.Align() && held[0] > 0 && (held[1] == 0 || held[2] == 0)
			if held[1] == l.Align() || held[2] == l.Align() {
				for i := range row[1:] {
					links[undirected(align.Link{From: row[i], To: row[i+1], Owner: s.Owner(first)})] = true
				}
			}
		}
	}
	return links, live
}

func undirected(l align.Link) align.Link {
	return align.Link{From: min(l.From, l.To), To: max(l.From, l.To), Owner: l.Owner}
}

func TestEveryPositionEqualsARecount(t *testing.T) {
	aligntest.Check(t, func(t *rapid.T) {
		s, random := aligntest.AnyMatch(t)
		for !s.Over() {
			cell := aligntest.Clumped(s, random)
			next := aligntest.Play(t, s, cell)
			if gain, earned := s.Gain(cell, s.Turn()+1), next.Score(s.Turn())-s.Score(s.Turn()); gain != earned {
				t.Fatalf("Gain promised %d, and the move earned %d", gain, earned)
			}
			if s.Owner(cell) != 0 {
				t.Fatal("the move changed the state before it")
			}
			s = next
			checkAgainstRecount(t, s)
		}
	})
}

func checkAgainstRecount(t *rapid.T, s *align.State) {
	want, live := recount(s)
	scores := []int{0, 0}
	for link := range want {
		scores[link.Owner-1]++
	}
	got := map[align.Link]bool{}
	for link := range s.Links() {
		got[undirected(link)] = true
	}
	if !maps.Equal(got, want) || !slices.Equal(s.Scores(), scores) {
		t.Fatalf("scores %v with links %v, want %v with %v", s.Scores(), got, scores, want)
	}
	if over := !live || s.Target() > 0 && slices.Max(scores) >= s.Target(); s.Over() != over {
		t.Fatalf("over is %v, want %v", s.Over(), over)
	}
}

func row(t *testing.T, length int) *lattice.Lattice {
	return aligntest.Box(t, lattice.Design{Align: 4}, length, 1, 1)
}

func open(t *testing.T, board *lattice.Lattice, target int, moves string) *game.Session {
	t.Helper()
	session, err := game.Open(align.Start, game.Record{Lattice: board, Target: target, Moves: aligntest.Moves(moves)})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestLinksGrowOutwardFromTheMove(t *testing.T) {
	session := open(t, row(t, 11), 0, "0,0,0 10,0,0 1,0,0 8,0,0 3,0,0 6,0,0 2,0,0")
	amber := game.Piece{Value: 1}
	want := []game.Step{
		{Kind: game.Appeared, From: 2, To: 2, Piece: amber},
		{Kind: game.Linked, Beat: 1, From: 2, To: 1, Piece: amber},
		{Kind: game.Linked, Beat: 1, From: 2, To: 3, Piece: amber},
		{Kind: game.Linked, Beat: 2, From: 1, To: 0, Piece: amber},
		{Kind: game.Scored, Beat: 2, From: 2, To: 2, Piece: amber, Points: 3},
	}
	if got := session.LastSteps(); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	s := session.State().(*align.State)
	if last, ok := s.Last(); last != 2 || !ok || s.Free() != 4 {
		t.Errorf("last %d, %v with %d free, want 2, true with 4", last, ok, s.Free())
	}
}

func TestEveryDirectionScores(t *testing.T) {
	for mesh, directions := range map[lattice.Mesh]int{lattice.Cubic: 13, lattice.Hex: 10, lattice.Kepler: 9} {
		board := aligntest.Box(t, lattice.Design{Mesh: mesh, Align: 4, Diagonals: true}, 9, 9, 9)
		wins := 0
		for _, step := range board.Directions() {
			moves, c := "", lattice.Cell{X: 4, Y: 4, Z: 4}
			for _, answer := range []string{" 0,0,0 ", " 8,0,0 ", " 0,8,0 ", ""} {
				moves, c = moves+c.String()+answer, c.Add(step)
			}
			wins += open(t, board, 1, moves).Outcome().Winner
		}
		if wins != directions {
			t.Errorf("%v: %d directions win, want %d", mesh, wins, directions)
		}
	}
}

func TestAWinOnTheLastCellIsNoDraw(t *testing.T) {
	session := open(t, row(t, 7), 0, "0,0,0 4,0,0 1,0,0 5,0,0 2,0,0 6,0,0 3,0,0")
	if outcome := session.Outcome(); !outcome.Over() || outcome.Winner != 1 {
		t.Errorf("got %+v, want a win for 1", outcome)
	}
	if _, err := session.Play("0,0,0"); !errors.Is(err, game.ErrOver) {
		t.Errorf("a move after the end gave %v", err)
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	session := open(t, row(t, 9), 0, "0,0,0")
	for move, want := range map[game.Move]string{
		"0, 0 ,0": "already taken", "9,0,0": "no sphere at 9,0,0", "1,0": "x,y,z", "a,0,0": "whole number",
	} {
		if _, err := session.Play(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", move, err, want)
		}
	}
}

func TestGainDoesNotAllocate(t *testing.T) {
	s := open(t, row(t, 11), 0, "0,0,0 10,0,0 1,0,0 8,0,0 3,0,0").State().(*align.State)
	gain := 0
	if allocations := testing.AllocsPerRun(10, func() { gain = s.Gain(2, 1) }); allocations > 0 || gain != 3 {
		t.Errorf("gain %d with %v allocations, want 3 with none", gain, allocations)
	}
}

func BenchmarkOpen20000MovesOn65536Cells(b *testing.B) {
	record := game.Record{Lattice: aligntest.Largest(b)}
	for _, cell := range rand.New(rand.NewPCG(1, 1)).Perm(lattice.MaxCells)[:20000] {
		record.Moves = append(record.Moves, game.Move(record.Lattice.Cell(cell).String()))
	}
	for b.Loop() {
		if _, err := game.Open(align.Start, record); err != nil {
			b.Fatal(err)
		}
	}
}
