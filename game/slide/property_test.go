package slide_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/slide"
	"tetrad/lattice"
)

func start(t testing.TB, record game.Record) (*slide.State, game.Record) {
	t.Helper()
	state, setup, err := slide.Start(record)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*slide.State), setup
}

func play(t testing.TB, s *slide.State, move game.Move) (*slide.State, []game.Step) {
	t.Helper()
	next, steps, err := s.Play(move)
	if err != nil {
		t.Fatalf("%s on %q: %v", move, s.Rows(), err)
	}
	return next.(*slide.State), steps
}

func tilesOf(s *slide.State) []game.Piece {
	tiles := make([]game.Piece, s.Board().Len())
	for cell := range tiles {
		tiles[cell] = s.Piece(cell)
	}
	return tiles
}

func sum(tiles []game.Piece) (total int) {
	for _, tile := range tiles {
		total += tile.Value
	}
	return total
}

func flat(w, h int) game.Size { return game.Size{W: w, H: h, D: 1} }

func everyBoard(t *testing.T, test func(*testing.T, game.Record)) {
	for _, record := range append(slide.Offers(), game.Record{Size: flat(2, 2)}, game.Record{Size: flat(8, 5)}) {
		for _, record.Spawn = range []string{slide.SpawnAnywhere, slide.SpawnEdge} {
			t.Run(fmt.Sprintf("%v-%v-%s", record.Mesh, record.Size, record.Spawn), func(t *testing.T) { test(t, record) })
		}
	}
}

// slowSlide closes gaps a step at a time, merges from the far side, and closes gaps again.
func slowSlide(s *slide.State, step lattice.Cell) (tiles []game.Piece, points int) {
	tiles = tilesOf(s)
	rows := s.Board().Rows(lattice.Cell{}.Sub(step))
	eachPair := func(do func(ahead, behind *game.Piece)) {
		for _, row := range rows {
			for i := 1; i < len(row); i++ {
				do(&tiles[row[i-1]], &tiles[row[i]])
			}
		}
	}
	closeGaps := func() {
		for range slide.MaxSide {
			eachPair(func(ahead, behind *game.Piece) {
				if ahead.Value == 0 {
					*ahead, *behind = *behind, *ahead
				}
			})
		}
	}
	closeGaps()
	eachPair(func(ahead, behind *game.Piece) {
		if *ahead == *behind {
			ahead.Value, behind.Value = 2*ahead.Value, 0
			points += ahead.Value
		}
	})
	closeGaps()
	return tiles, points
}

// spawned returns the steps of the new tiles: those that appear where nothing merged.
func spawned(steps []game.Step) []game.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(step game.Step) bool {
		return step.Kind != game.Appeared ||
			slices.ContainsFunc(steps, func(other game.Step) bool { return other.Kind == game.Merged && other.To == step.To })
	})
}

// openings returns the cells on which a new tile may appear.
func openings(board *game.Board, tiles []game.Piece, spawn string) []int {
	var empty, edge []int
	for cell, tile := range tiles {
		if tile.Value != 0 {
			continue
		}
		empty = append(empty, cell)
		if len(board.Neighbours(cell)) < 2*len(board.Axes()) {
			edge = append(edge, cell)
		}
	}
	if spawn == slide.SpawnEdge && len(edge) > 0 {
		return edge
	}
	return empty
}

// checkMoves tries every direction against the slow rules.
func checkMoves(t *testing.T, s *slide.State, spawn string) {
	t.Helper()
	var legal []game.Move
	for _, direction := range s.Directions() {
		if slid, _ := slowSlide(s, direction.Step); !slices.Equal(slid, tilesOf(s)) {
			legal = append(legal, direction.Move)
			checkMove(t, s, direction, spawn)
		} else if _, _, err := s.Play(direction.Move); err == nil {
			t.Fatalf("%s changes nothing on %q, but was played", direction.Move, s.Rows())
		}
	}
	if !slices.Equal(s.Moves(), legal) || s.Over() != (legal == nil) {
		t.Fatalf("%q has the moves %q, want %q", s.Rows(), s.Moves(), legal)
	}
}

func checkMove(t *testing.T, s *slide.State, direction slide.Direction, spawn string) {
	t.Helper()
	want, points := slowSlide(s, direction.Step)
	replayed := tilesOf(s)
	next, steps := play(t, s, direction.Move)
	growth := 0
	for _, step := range spawned(steps) {
		if !slices.Contains(openings(s.Board(), want, spawn), step.To) {
			t.Fatalf("%s on %q put a tile on %s", direction.Move, s.Rows(), s.Board().CellName(step.To))
		}
		want[step.To] = step.Piece
		growth += step.Piece.Value
	}
	for _, step := range steps {
		if travels := step.Leaves(); travels != (step.Beat == 0) || travels && replayed[step.From] != step.Piece {
			t.Fatalf("%+v has the wrong beat or tile", step)
		}
	}
	game.Apply(replayed, steps)
	switch got := tilesOf(next); {
	case !slices.Equal(got, want) || !slices.Equal(got, replayed):
		t.Fatalf("%s on %q gives %v; the slow rules give %v and the steps %v", direction.Move, s.Rows(), got, want, replayed)
	case growth == 0 || sum(got) != sum(tilesOf(s))+growth:
		t.Fatalf("the sum went from %d to %d with new tiles of %d", sum(tilesOf(s)), sum(got), growth)
	case game.Points(steps) != points || next.Scores()[0] != s.Scores()[0]+points:
		t.Fatalf("%s on %q scores %d, want %d", direction.Move, s.Rows(), game.Points(steps), points)
	}
}

func TestRandomPlayFollowsTheRules(t *testing.T) {
	everyBoard(t, func(t *testing.T, record game.Record) {
		s, _ := start(t, record)
		random := rand.New(rand.NewPCG(1, 2))
		for i := 0; i < 200 && !s.Over(); i++ {
			moves := s.Moves()
			s, _ = play(t, s, moves[random.IntN(len(moves))])
			checkMoves(t, s, record.Spawn)
		}
	})
}

func TestAGameGoesTheSameDealtOrRead(t *testing.T) {
	everyBoard(t, func(t *testing.T, record game.Record) {
		dealt, setup := start(t, record.Redealt(5))
		if tiles := tilesOf(dealt); sum(tiles) != 4 || dealt.Best() != 2 {
			t.Errorf("the game opens with %q", setup.Board)
		}
		read, _ := start(t, setup)
		for i := 0; i < 30 && !dealt.Over(); i++ {
			move := dealt.Moves()[0]
			play(t, dealt, move) // as if undone
			dealt, _ = play(t, dealt, move)
			read, _ = play(t, read, move)
		}
		if !slices.Equal(tilesOf(dealt), tilesOf(read)) {
			t.Errorf("dealt, the game reaches %q; read, %q", dealt.Rows(), read.Rows())
		}
	})
}

// checkShare allows four standard deviations.
func checkShare(t *testing.T, what string, count, trials int, odds float64) {
	t.Helper()
	if want := float64(trials) * odds; math.Abs(float64(count)-want) > 4*math.Sqrt(want*(1-odds)) {
		t.Errorf("%s: %d times in %d, want about %.0f", what, count, trials, want)
	}
}

func TestSpawnsAreEven(t *testing.T) {
	const trials = 1500
	everyBoard(t, func(t *testing.T, record game.Record) {
		s, setup := start(t, record)
		move := s.Moves()[0]
		direction := s.Directions()[slices.IndexFunc(s.Directions(), func(d slide.Direction) bool { return d.Move == move })]
		slid, _ := slowSlide(s, direction.Step)
		byCell, byValue := map[int]int{}, map[int]int{}
		for seed := range uint64(trials) {
			_, steps := play(t, slide.Reseeded(s, seed), move)
			first := spawned(steps)[0]
			byCell[first.To]++
			byValue[first.Piece.Value]++
		}
		cells := openings(s.Board(), slid, setup.Spawn)
		for _, cell := range cells {
			checkShare(t, s.Board().CellName(cell), byCell[cell], trials, 1/float64(len(cells)))
		}
		odds := map[int]float64{2: 0.9, 4: 0.1}
		if setup.Size.D == 4 {
			odds = map[int]float64{2: 0.25, 4: 0.25, 8: 0.25, 16: 0.25}
		}
		for _, value := range []int{2, 4, 8, 16, 32} {
			checkShare(t, fmt.Sprint("the tile ", value), byValue[value], trials, odds[value])
		}
	})
}
