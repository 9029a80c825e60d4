package engine

import (
	"reflect"
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/drain"
)

func endless(int64) bool { return true }

// On a processor with vector instructions this sets the assembly against the plain code.
func TestEveryChildMakerAgreesWithPlayingTheMove(t *testing.T) {
	for i, size := range append([]game.Size{{W: 9, H: 12, D: 1}, {W: 2, H: 16, D: 1}}, sizes...) {
		for _, colours := range []int{2, 5, 9} {
			state, _ := deal(t, game.Record{Seed: uint64(i), Size: size, Colours: colours})
			native := NewBeam(NewFinder(state.Board()))
			plain := NewBeam(native.Finder)
			plain.children = newPlainMaker(plain.Finder, &plain.estimator)
			start := native.Pack(state)
			pass := Pass{Goal: Goal{Moves: Unlimited}, Width: 1, Breadth: MaxBreadth, Saved: i % 3, Weights: Scoring}
			line, _ := native.Run(start, pass, endless)
			if want, _ := plain.Run(start, pass, endless); !reflect.DeepEqual(line, want) || native.Score(start, line.Spots).Result != line.Result {
				t.Fatalf("on %q the line is %v, and by plain code %v", state.Rows(), line, want)
			}
			for _, s := range line.Spots {
				checkChildren(t, native, start)
				checkChildren(t, plain, start)
				native.Play(start, s)
			}
		}
	}
}

func checkChildren(t *testing.T, b *Beam, position Board) {
	b.findJoints(position)
	b.listGroups(position, moveFilter{}, 0)
	b.children.measure(position, b.moves)
	for i, m := range b.moves {
		want, _ := b.After(position, []Spot{m.spot})
		got, hash := make(Board, b.blocks), uint64(0)
		b.children.write(i, got)
		for k, w := range want {
			hash += w.hash(k)
		}
		if shape := b.estimator.weighShape(want, 0, b.blocks-1); !slices.Equal(got, want) || m.hash != hash || m.shape != shape {
			t.Fatalf("%T on %x: %+v gives %x; want %x with hash %d and shape %d", b.children, position, m, got, want, hash, shape)
		}
	}
}

func TestAPassKeepsToItsLimitOfMoves(t *testing.T) {
	state, _ := deal(t, game.Record{Size: game.Size{W: 10, H: 10, D: 1}})
	b := NewBeam(NewFinder(state.Board()))
	line, _ := b.Run(b.Pack(state), b.PassOf(Goal{Moves: 7}, 100, 20_000, 1<<20), endless)
	if len(line.Spots) != 7 || b.Score(b.Pack(state), line.Spots).Result != line.Result {
		t.Errorf("got %+v", line)
	}
}

func TestGroupsTraceBricksBackToTheStart(t *testing.T) {
	for _, size := range sizes {
		state, setup := deal(t, game.Record{Size: size, Colours: 3})
		f := NewFinder(state.Board())
		groups := f.Groups(f.Pack(state), f.Read(f.Pack(state), setup.Solution))
		// The rules' steps carry each brick's first cell along as its value.
		origins := make([]game.Piece, state.Board().Len())
		for cell := range origins {
			origins[cell].Value = cell
		}
		for i, move := range setup.Solution {
			next, steps, _ := state.Play(move)
			var want []Spot
			for len(steps) > 0 {
				var beat []game.Step
				beat, steps = game.CutBeat(steps)
				for k, step := range beat {
					if beat[k].Piece = origins[step.From]; step.Kind == game.Went {
						want = append(want, f.spotOf(origins[step.From].Value))
					}
				}
				game.Apply(origins, beat)
			}
			if slices.Sort(want); !slices.Equal(groups[i], want) {
				t.Fatalf("%v, move %d takes %v, want %v", size, i+1, groups[i], want)
			}
			state = next.(*drain.State)
		}
	}
}

func TestReorderBringsAMoveForward(t *testing.T) {
	state, _ := deal(t, game.Record{Board: []string{"1 2 4 3", "1 2 2 3"}})
	f := NewFinder(state.Board())
	start := f.Pack(state)
	line := f.Read(start, []game.Move{"3,0", "1,0", "0,0"})
	got := f.Write(start, f.Reorder(start, line, line[2]))
	if want := []game.Move{"0,0", "2,0", "0,0"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLeavingOutABandKeepsWholeGroupsOfTheLineAndNoneOfTheBand(t *testing.T) {
	dropped, keptLater := 0, 0
	for i, size := range sizes {
		state, setup := deal(t, game.Record{Seed: uint64(i), Size: size, Colours: 4})
		f := NewFinder(state.Board())
		start := f.Pack(state)
		line := f.Read(start, setup.Solution)
		band := Band{Since: len(line) / 4, Left: size.W / 3, Right: size.W / 2}
		kept := f.Without(start, line, band)
		play(t, state, f.Write(start, kept)...)

		groups := f.Groups(start, line)
		for k, group := range f.Groups(start, kept) {
			was := slices.IndexFunc(groups, func(g []Spot) bool { return slices.Equal(g, group) })
			inBand := slices.ContainsFunc(group, func(s Spot) bool {
				x := state.Board().Cell(f.Cell(s)).X
				return band.Left <= x && x <= band.Right
			})
			if was < k || k < band.Since && was != k || was >= band.Since && inBand {
				t.Fatalf("%v: move %d takes %v, which was move %d", size, k, group, was)
			}
			if was > k {
				keptLater++
			}
		}
		dropped += len(line) - len(kept)
	}
	if dropped == 0 || keptLater == 0 {
		t.Errorf("%d moves were left out, and %d kept after one of those", dropped, keptLater)
	}
}

func TestStraysAreTheBricksThatMissTheLargestGroupOrAreLeft(t *testing.T) {
	state, _ := deal(t, game.Record{Board: []string{"1 1 3 1", "1 2 2 1"}})
	f := NewFinder(state.Board())
	start := f.Pack(state)
	line := f.Read(start, []game.Move{"3,0", "0,0", "1,0"})
	largest, left := f.Survey(start, line)
	if got := f.Strays(start, line, largest); largest != (Largest{Colour: 1, Size: 3, Moves: 2}) || left != 1 || !slices.Equal(got, []int{3, 3, 2}) {
		t.Errorf("the largest is %+v, %d are left, and the strays stand in %v", largest, left, got)
	}
}

func TestAPassHoldsOutForItsLeastGroup(t *testing.T) {
	whole := map[bool]int{}
	for seed := range uint64(30) {
		state, _ := deal(t, game.Record{Seed: seed, Size: game.Size{W: 10, H: 10, D: 1}, Colours: 4})
		b := NewBeam(NewFinder(state.Board()))
		start := b.Pack(state)
		all := int(start.Tally()[1])
		for _, least := range []int{0, all} {
			line, _ := b.Run(start, Pass{Goal: Goal{Moves: Unlimited}, Width: 8, Breadth: MaxBreadth, Saved: 1, Least: least, Weights: Scoring}, endless)
			if largest, _ := b.Survey(start, line.Spots); largest.Colour == 1 && largest.Size == all {
				whole[least > 0]++
			}
		}
	}
	if whole[true] <= whole[false] {
		t.Errorf("the whole colour went at once %d times, and %d times without a least group", whole[true], whole[false])
	}
}
