package sketch_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/lattice"
)

// TestMain fixes the cases of the property tests.
func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "60") // rapid defines both flags
	m.Run()
}

var site = rapid.Custom(func(t *rapid.T) lattice.Cell {
	coordinate := rapid.IntRange(-2, 2)
	return lattice.Cell{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y"), Z: coordinate.Draw(t, "z")}
})

func anySketch(t *rapid.T) *sketch.Sketch {
	s, err := sketch.New(lattice.Design{
		Mesh: lattice.Mesh(rapid.IntRange(0, 2).Draw(t, "mesh")), Align: 3,
		Diagonals: rapid.Bool().Draw(t, "diagonals"), Cells: rapid.SliceOfN(site, 0, 80).Draw(t, "cells"),
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func set(cells []lattice.Cell) map[lattice.Cell]bool {
	all := map[lattice.Cell]bool{}
	for _, cell := range cells {
		all[cell] = true
	}
	return all
}

func TestEditsChangeTheirSitesAndUndoRetracesThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySketch(t)
		s.SetSymmetry(lattice.Symmetry(rapid.IntRange(0, 3).Draw(t, "symmetry")))
		history := []lattice.Design{s.Design()}
		for _, touched := range rapid.SliceOfN(site, 1, 5).Draw(t, "sites") {
			edit, want := sketch.Edit{Adds: !s.Has(touched)}, set(s.Design().Cells)
			s.Touch(&edit, touched, sketch.Reach(rapid.IntRange(0, 1).Draw(t, "reach")))
			for cell := range edit.Sites {
				if want[cell] = !want[cell]; !want[cell] {
					delete(want, cell)
				}
			}
			if err := s.Apply(edit); err != nil || !edit.Sites[touched] || !maps.Equal(set(s.Design().Cells), want) {
				t.Fatalf("%+v gave %v, %v", edit, s.Design().Cells, err)
			}
			history = append(history, s.Design())
		}
		for _, want := range slices.Backward(history) {
			if !sketch.Equal(s.Design(), want) {
				t.Fatalf("undo gave %v, want %v", s.Design(), want)
			}
			s.Undo()
		}
		for _, want := range history {
			if !sketch.Equal(s.Design(), want) {
				t.Fatalf("redo gave %v, want %v", s.Design(), want)
			}
			s.Redo()
		}
	})
}

func TestGhostsAreTheEmptyNeighboursAndTheCanvasHoldsThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, want := anySketch(t), map[lattice.Cell]bool{}
		for _, cell := range s.Design().Cells {
			for _, step := range s.Design().Mesh.Directions(false) {
				want[cell.Add(step)], want[cell.Sub(step)] = true, true
			}
		}
		maps.DeleteFunc(want, func(cell lattice.Cell, _ bool) bool { return s.Has(cell) })
		if s.Len() > 0 && (len(s.Ghosts()) != len(want) || !maps.Equal(set(s.Ghosts()), want)) {
			t.Fatalf("got %v, want %v", s.Ghosts(), want)
		}
		canvas := s.Canvas()
		for _, cell := range slices.Concat(s.Design().Cells, s.Ghosts()) {
			if _, ok := canvas.Index(cell); !ok {
				t.Fatalf("%v is not on the canvas", cell)
			}
		}
	})
}

func TestLinesAndDeadSpheresAgreeWithTheLattice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySketch(t)
		dead, lines := s.Dead(), s.Figures().Lines
		for i, cell := range s.Design().Cells {
			if got := len(s.Lines(cell)); got != len(s.Outline().Crossings(i)) || dead.Sites[cell] != (got == 0) {
				t.Fatalf("%v is on %d lines, and dead is %v", cell, got, dead.Sites[cell])
			}
		}
		if err := s.Apply(dead); err != nil || s.Figures().Dead > 0 || s.Figures().Lines != lines {
			t.Fatalf("without the dead: %+v, %v", s.Figures(), err)
		}
	})
}

func builtin(t *testing.T, name string) *sketch.Sketch {
	t.Helper()
	board, err := lattice.Builtin(name)
	if err != nil {
		t.Fatal(err)
	}
	s, err := sketch.New(board.Design())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestGrowingAllRoundLeavesAHollow(t *testing.T) {
	if shell := builtin(t, "kepler-hollow").Shell(); shell.Sites[lattice.Cell{}] || len(shell.Sites) == 0 {
		t.Errorf("got %v", shell.Sites)
	}
}

func TestTypingANameIsOneStepAndARefusedChangeIsNone(t *testing.T) {
	s := builtin(t, "cube-4")
	s.Rename("a")
	s.Rename("ab")
	if err := s.Apply(sketch.Edit{Adds: true, Sites: set([]lattice.Cell{{X: 1001}})}); err == nil || s.Len() != 64 {
		t.Errorf("a cell past the limit gave %v and %d spheres", err, s.Len())
	}
	if s.Undo(); s.Design().Name != "cube-4" || s.CanUndo() {
		t.Errorf("undo gave %q", s.Design().Name)
	}
}

func TestTheHistoryForgetsItsOldestSteps(t *testing.T) {
	s := builtin(t, "kepler")
	for i := range 1100 {
		if err := s.Apply(sketch.Edit{Adds: i%2 == 1, Sites: set([]lattice.Cell{{}})}); err != nil {
			t.Fatal(err)
		}
	}
	steps := 0
	for ; s.CanUndo(); steps++ {
		s.Undo()
	}
	if steps != 1000 {
		t.Errorf("%d steps were kept", steps)
	}
}
