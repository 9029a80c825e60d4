package match3_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/lattice"
)

func start(t testing.TB, record game.Record) (*match3.State, game.Record) {
	t.Helper()
	state, setup, err := match3.Start(record)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*match3.State), setup
}

func play(t testing.TB, s *match3.State, move game.Move) (*match3.State, []game.Step) {
	t.Helper()
	next, steps, err := s.Play(move)
	if err != nil {
		t.Fatalf("%s on %q: %v", move, s.Rows(), err)
	}
	return next.(*match3.State), steps
}

func cubesOf(s *match3.State) []game.Piece {
	cubes := make([]game.Piece, s.Board().Len())
	for cell := range cubes {
		cubes[cell] = s.Piece(cell)
	}
	return cubes
}

func flat(w, h int) game.Size { return game.Size{W: w, H: h, D: 1} }

// inRuns finds the cubes that stand in runs, the slow and obvious way.
func inRuns(board *game.Board, cubes []game.Piece) map[int]bool {
	found := map[int]bool{}
	for a := range cubes {
		for _, axis := range board.Axes() {
			b, okB := board.Index(board.Cell(a).Add(axis))
			c, okC := board.Index(board.Cell(a).Sub(axis))
			differs := func(cell int) bool { return cubes[cell].Value != cubes[a].Value || cubes[cell].Power == game.Rainbow }
			if okB && okC && cubes[a].Value != 0 && !slices.ContainsFunc([]int{a, b, c}, differs) {
				found[a], found[b], found[c] = true, true, true
			}
		}
	}
	return found
}

func isCombo(a, b game.Piece) bool {
	return max(a.Power, b.Power) == game.Rainbow || min(a.Power, b.Power) != game.Plain
}

// checkSettled holds a board to having no run, and its moves to trying every swap.
func checkSettled(t *testing.T, s *match3.State) {
	t.Helper()
	board, cubes := s.Board(), cubesOf(s)
	if len(inRuns(board, cubes)) > 0 || slices.Contains(cubes, game.Piece{}) {
		t.Fatalf("%q has a run or a gap", s.Rows())
	}
	var want []game.Move
	for a := range cubes {
		for _, b := range board.Neighbours(a) {
			cubes[a], cubes[b] = cubes[b], cubes[a]
			if a < b && (isCombo(cubes[a], cubes[b]) || len(inRuns(board, cubes)) > 0) {
				want = append(want, s.Swap(a, b))
			}
			cubes[a], cubes[b] = cubes[b], cubes[a]
		}
	}
	if len(want) == 0 || !slices.Equal(s.Moves(), want) {
		t.Fatalf("%q has the moves %q, want %q", s.Rows(), s.Moves(), want)
	}
}

// referee follows a move's steps beat by beat.
type referee struct {
	*testing.T
	board  *game.Board
	cubes  []game.Piece
	due    map[int]bool // cubes that must go in the next wave
	waves  []int
	points int
}

func checkMove(t *testing.T, s *match3.State, move game.Move) *match3.State {
	t.Helper()
	before := cubesOf(s)
	next, steps := play(t, s, move)
	r := referee{T: t, board: s.Board(), cubes: cubesOf(s), due: map[int]bool{}}
	if a, b, _ := s.Cells(move); isCombo(before[a], before[b]) {
		r.due[a], r.due[b] = true, true
	}
	for number, rest := 0, steps; len(rest) > 0; number++ {
		var beat []game.Step
		if beat, rest = game.CutBeat(rest); beat[0].Beat != number {
			t.Fatalf("beat %d is numbered %d", number, beat[0].Beat)
		}
		r.follow(beat)
	}
	switch {
	case !slices.Equal(r.cubes, cubesOf(next)):
		t.Fatalf("the steps of %s on %q do not give %q", move, s.Rows(), next.Rows())
	case !slices.Equal(r.waves, next.Waves()):
		t.Fatalf("the waves are %v, want %v", next.Waves(), r.waves)
	case game.Points(steps) != r.points || next.Scores()[0] != s.Scores()[0]+r.points:
		t.Fatalf("%s on %q scores %d, want %d", move, s.Rows(), game.Points(steps), r.points)
	case !slices.Equal(before, cubesOf(s)):
		t.Fatal("playing changed the old state")
	}
	return next
}

func (r *referee) follow(beat []game.Step) {
	went := map[int]bool{}
	for _, step := range beat {
		if (step.Leaves() || step.Kind == game.Fired) && r.cubes[step.From] != step.Piece {
			r.Fatalf("%+v starts from a cell that holds %v", step, r.cubes[step.From])
		}
		switch {
		case step.Kind == game.Went:
			went[step.From] = true
			r.points += 10 * step.Wave
		case step.Kind == game.Fired:
			r.due[step.To] = true
		case step.Kind == game.Appeared && r.cubes[step.To].Value == 0:
			r.points += map[game.Power]int{game.Line: 50, game.Bomb: 100, game.Rainbow: 200}[step.Piece.Power]
		}
	}
	if len(went) > 0 {
		maps.Copy(r.due, inRuns(r.board, r.cubes))
		if r.waves = append(r.waves, len(went)); !maps.Equal(went, r.due) || beat[0].Wave != len(r.waves) {
			r.Fatalf("wave %d cleared %v, want %v", beat[0].Wave, went, r.due)
		}
		clear(r.due)
	}
	before := slices.Clone(r.cubes)
	game.Apply(r.cubes, beat)
	if beat[len(beat)-1].Kind == game.Dropped {
		r.checkFall(before)
	}
}

func (r *referee) checkFall(before []game.Piece) {
	for _, column := range r.board.Rows(lattice.Cell{Y: 1}) {
		height := 0
		for _, cell := range column {
			if before[cell].Value == 0 {
				continue
			}
			if r.cubes[column[height]] != before[cell] {
				r.Fatalf("the cube on %s did not fall straight down", r.board.CellName(cell))
			}
			height++
		}
	}
}

func everyBoard(t *testing.T, test func(*testing.T, game.Record)) {
	for _, mesh := range []lattice.Mesh{lattice.Cubic, lattice.Hex} {
		for _, record := range []game.Record{
			{}, {Specials: true},
			{Size: flat(3, 3), Colours: 9}, {Size: flat(4, 5), Colours: 3, Specials: true}, {Size: flat(7, 6), Colours: 4, Specials: true},
		} {
			record.Mesh = mesh
			t.Run(fmt.Sprint(mesh, record.Size, record.Colours, record.Specials), func(t *testing.T) { test(t, record) })
		}
	}
}

func TestRandomPlayFollowsTheRules(t *testing.T) {
	everyBoard(t, func(t *testing.T, record game.Record) {
		for seed := range uint64(3) {
			s, _ := start(t, record.Redealt(seed))
			random := rand.New(rand.NewPCG(seed, 0))
			for range 20 {
				checkSettled(t, s)
				moves := s.Moves()
				s = checkMove(t, s, moves[random.IntN(len(moves))])
			}
		}
	})
}

func TestAGameGoesTheSameDealtOrReadAndEitherWayRound(t *testing.T) {
	everyBoard(t, func(t *testing.T, record game.Record) {
		dealt, setup := start(t, record.Redealt(5))
		read, _ := start(t, setup)
		for range 20 {
			move := dealt.Moves()[0]
			a, b, _ := dealt.Cells(move)
			play(t, dealt, move) // as if undone
			dealt, _ = play(t, dealt, move)
			read, _ = play(t, read, read.Swap(b, a))
		}
		setup.Board = read.Rows()
		if reread, _ := start(t, setup); !slices.Equal(cubesOf(dealt), cubesOf(reread)) || dealt.Scores()[0] != read.Scores()[0] {
			t.Errorf("dealt, the game reaches %q; read, %q", dealt.Rows(), setup.Board)
		}
	})
}

func TestEveryDealHasASwapAndNoRun(t *testing.T) {
	for _, mesh := range []lattice.Mesh{lattice.Cubic, lattice.Hex} {
		for colours := match3.MinColours; colours <= match3.MaxColours; colours++ {
			for _, size := range []game.Size{flat(3, 3), flat(3, 4), flat(20, 3), flat(8, 8), flat(20, 20)} {
				s, _ := start(t, game.Record{Seed: uint64(colours), Mesh: mesh, Size: size, Colours: colours})
				if len(inRuns(s.Board(), cubesOf(s))) > 0 || len(s.Moves()) == 0 {
					t.Errorf("%v in %d colours: %q", mesh, colours, s.Rows())
				}
			}
		}
	}
}

func TestTheLongestCascadesEnd(t *testing.T) {
	for _, mesh := range []lattice.Mesh{lattice.Cubic, lattice.Hex} {
		s, _ := start(t, game.Record{Mesh: mesh, Size: flat(match3.MaxSide, match3.MaxSide), Colours: match3.MinColours})
		longest := 0
		for range 8 {
			s, _ = play(t, s, s.Moves()[0])
			longest = max(longest, len(s.Waves()))
			if len(inRuns(s.Board(), cubesOf(s))) > 0 {
				t.Fatalf("a run stands on %q", s.Rows())
			}
		}
		if longest < 20 {
			t.Errorf("%v: the longest cascade had only %d waves", mesh, longest)
		}
	}
}

func TestReshufflesKeepTheCubesWhereTheyCan(t *testing.T) {
	s, _ := start(t, game.Record{Size: flat(3, 3), Colours: 9})
	ways := map[game.StepKind]int{}
	for range 200 {
		var steps []game.Step
		s, steps = play(t, s, s.Moves()[0])
		if i := slices.IndexFunc(steps, func(step game.Step) bool { return step.Kind == game.Shuffled }); i >= 0 {
			if len(steps[i+1:]) != s.Board().Len() || steps[i].Beat == steps[i-1].Beat {
				t.Fatalf("the reshuffle is not one beat with a step for each cube: %+v", steps[i-1:])
			}
			ways[steps[i+1].Kind]++
		}
	}
	if ways[game.Moved] == 0 || ways[game.Appeared] == 0 {
		t.Errorf("%d reshuffles moved cubes and %d recoloured them; want some of each", ways[game.Moved], ways[game.Appeared])
	}
}
