package engine

import (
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
		t.Fatalf("%s on %q: %v", move, s.Details().Board, err)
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
				t.Fatalf("%d choices on %q, but the moves are %v", len(choices), s.Details().Board, s.Moves())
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

func TestPackedBoardAgreesWithTheGeneralOne(t *testing.T) {
	s, _ := start(t, slide.Defaults())
	r, tables, random := New(layout.New(s.Board(), false), Tuned), tunedRows(), rand.New(rand.NewPCG(1, 2))
	for i := range 3000 {
		var ranks layout.Ranks
		for cell := range packedCells {
			ranks[cell] = uint8(random.IntN(2 + i%14))
		}
		p := pack(&ranks)
		q := p.transposed()
		moved := map[game.Move]packed{
			"left": p.slid(&tables.left), "right": p.slid(&tables.right),
			"down": q.slid(&tables.left).transposed(), "up": q.slid(&tables.right).transposed(),
		}
		for _, way := range r.Ways {
			if want := pack(new(slid(&ranks, way))); moved[way.Move] != want {
				t.Fatalf("%016x %s is %016x, want %016x", p, way.Move, moved[way.Move], want)
			}
		}
		if got, want := tables.worth(p), r.worth(&ranks); got != want {
			t.Fatalf("%016x is worth %v, want %v", p, got, want)
		}
	}
}

// On a crowded board the packed search leaves nothing out, so two moves deep the searches must agree.
func TestPackedSearchAgreesWithTheGeneralOne(t *testing.T) {
	compared, c := 0, new(cache)
	for seed := range uint64(20) {
		walk(t, game.Record{Seed: seed}, 500, func(s *slide.State, r *Engine) {
			ranks := ranksOf(s)
			if slices.ContainsFunc(r.Choices(&ranks), func(c Choice) bool { return len(c.outcomes) > 2*crowded }) {
				return
			}
			work := counter{}
			c.forget()
			got, _ := (&packedTree{counter: work, rows: tunedRows(), cache: c}).value(&ranks, 2)
			want, _ := (&generalTree{counter: work, Engine: r}).value(&ranks, 2)
			if compared++; math.Abs(float64(got-want)) > 0.5 {
				t.Fatalf("%q is worth %v, want %v", s.Details().Board, got, want)
			}
		})
	}
	if compared < 100 {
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
	e, ranks, moves := New(layout.New(s.Board(), false), Tuned), ranksOf(s), 0.0
	for b.Loop() {
		meter := effort.Start(b.Context(), game.Budget{Nodes: ample})
		e.Forget()
		e.newTree(&ranks, counter{meter: meter}).value(&ranks, 6)
		moves += meter.Used() * ample
	}
	b.ReportMetric(moves/b.Elapsed().Seconds()/1e6, "million-moves/s")
}
