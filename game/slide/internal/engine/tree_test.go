package engine

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/internal/effort"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/layout"
)

func start(t testing.TB, record game.Record) (*slide.State, game.Record) {
	t.Helper()
	state, setup, err := slide.Start(record)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*slide.State), setup
}

func play(t *testing.T, s *slide.State, move game.Move) *slide.State {
	next, _, err := s.Play(move)
	if err != nil {
		t.Fatalf("%s on %q: %v", move, s.Rows(), err)
	}
	return next.(*slide.State)
}

func ranksOf(s *slide.State) (ranks layout.Ranks) {
	for cell := range s.Board().Len() {
		ranks[cell] = uint8(bits.Len(uint(s.Piece(cell).Value) >> 1))
	}
	return ranks
}

// walk visits the positions of a random game.
func walk(t *testing.T, record game.Record, moves int, visit func(*slide.State, *Engine)) {
	s, setup := start(t, record)
	r := New(layout.New(s.Board(), setup.Spawn == slide.SpawnEdge), Tuned)
	random := rand.New(rand.NewPCG(record.Seed, 0))
	for ; moves > 0 && !s.Over(); moves-- {
		visit(s, r)
		legal := s.Moves()
		s = play(t, s, legal[random.IntN(len(legal))])
	}
}

func TestChoicesAreThoseOfTheRules(t *testing.T) {
	for _, record := range append(slide.Offers(), game.Record{Spawn: slide.SpawnEdge}, game.Record{Size: game.Size{W: 3, H: 2, D: 1}}) {
		walk(t, record, 150, func(s *slide.State, r *Engine) {
			choices := r.Choices(new(ranksOf(s)))
			if len(choices) != len(s.Moves()) {
				t.Fatalf("%d choices on %q, but the moves are %v", len(choices), s.Rows(), s.Moves())
			}
			for _, c := range choices {
				checkChoice(t, c, ranksOf(play(t, s, c.Way.Move)), r.Spawns)
			}
		})
	}
}

func checkChoice(t *testing.T, c Choice, played layout.Ranks, spawns int) {
	added := 0
	for cell, rank := range c.After {
		if rank == played[cell] {
			continue
		}
		if added++; rank != 0 || added > spawns {
			t.Fatalf("%s gives %v, but by the rules %v", c.Way.Move, c.After, played)
		}
	}
	if spawns == 1 && !slices.ContainsFunc(c.outcomes, func(o outcome) bool { return o.ranks == played }) {
		t.Fatalf("%s led to %v, which the search does not expect", c.Way.Move, played)
	}
	odds := 0.0
	for _, o := range c.outcomes {
		odds += float64(o.odds)
	}
	if math.Abs(odds-1) > 1e-4 {
		t.Fatalf("the odds after %s add up to %v", c.Way.Move, odds)
	}
}

func TestPackedMovesAgreeWithTheGeneralOnes(t *testing.T) {
	s, _ := start(t, slide.Defaults())
	ways, random := layout.New(s.Board(), false).Ways, rand.New(rand.NewPCG(1, 2))
	for i := range 3000 {
		var ranks layout.Ranks
		for cell := range packedCells {
			ranks[cell] = uint8(random.IntN(2 + i%14))
		}
		p := pack(&ranks)
		moves := slideTables().moves(p)
		got := map[game.Move]packed{"left": moves[0], "right": moves[1], "down": moves[2].transposed(), "up": moves[3].transposed()}
		for _, way := range ways {
			if want := pack(new(slid(&ranks, way))); cmp.Or(got[way.Move], p) != want || got[way.Move] == p && p != 0 {
				t.Fatalf("%016x %s is %016x, want %016x", p, way.Move, got[way.Move], want)
			}
		}
	}
}

// slowValue is expectimax in the obvious way, with a network at its leaves.
func slowValue(e *Engine, n *Network, ranks *layout.Ranks, depth int) (best float32) {
	for _, c := range e.Choices(ranks) {
		worth := float32(max(n.value(pack(&c.After)), certain/1000)) / certain
		if depth > 1 {
			worth = 0
			for _, o := range c.outcomes {
				worth += o.odds * slowValue(e, n, &o.ranks, depth-1)
			}
		}
		best = max(best, worth)
	}
	return best
}

// On a crowded board the packed search leaves nothing out, so two moves deep it must agree with the slow one.
func TestPackedSearchAgreesWithASlowOne(t *testing.T) {
	compared := 0
	for seed := range uint64(10) {
		walk(t, game.Record{Seed: seed}, 500, func(s *slide.State, e *Engine) {
			ranks := ranksOf(s)
			if slices.ContainsFunc(e.Choices(&ranks), func(c Choice) bool { return len(c.outcomes) > 2*crowded }) {
				return
			}
			got, _ := Strongest(e.Layout).newTree(&ranks, counter{}).value(&ranks, 2)
			want := slowValue(e, trained().forSum(sum(&ranks)), &ranks, 2)
			if compared++; math.Abs(float64(got-want)) > 1e-5 {
				t.Fatalf("%q is worth %v, want %v", s.Rows(), got, want)
			}
		})
	}
	if compared < 50 {
		t.Errorf("only %d positions were compared", compared)
	}
}

func TestCacheAnswersOnlyWhatItKnows(t *testing.T) {
	c := new(cache)
	c.forget()
	c.keep(0x1234, 3, 7)
	for depth, want := range map[int]bool{2: true, 3: true, 4: false} {
		if worth, known := c.find(0x1234, depth); known != want || known && worth != 7 {
			t.Errorf("depth %d: got %v, %v", depth, worth, known)
		}
	}
	c.forget()
	if _, known := c.find(0x1234, 2); known {
		t.Error("an entry outlived forget")
	}
}

// BenchmarkPackedMoves measures the packed search on one core, in a late position.
func BenchmarkPackedMoves(b *testing.B) {
	const ample = 1 << 40
	s, _ := start(b, game.Record{Board: []string{"2 . . .", "4 16 2 .", "256 32 8 2", "4096 2048 1024 512"}})
	e, ranks, moves := Strongest(layout.New(s.Board(), false)), ranksOf(s), 0.0
	for b.Loop() {
		meter := effort.Start(b.Context(), game.Budget{Nodes: ample})
		e.Forget()
		e.newTree(&ranks, counter{meter: meter}).value(&ranks, 6)
		moves += meter.Used() * ample
	}
	b.ReportMetric(moves/b.Elapsed().Seconds()/1e6, "million-moves/s")
}
