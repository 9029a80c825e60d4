package lattice_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"tetrad/lattice"
)

// forEachLargeFile writes boxes of 4,096 and 65,536 cells in each of the three ways.
func forEachLargeFile(b *testing.B, run func(b *testing.B, file []byte)) {
	for _, size := range [][3]int{{16, 16, 16}, {64, 32, 32}} {
		cells, err := lattice.Box.Cells(lattice.Cubic, lattice.Dimensions{Size: size})
		if err != nil {
			b.Fatal(err)
		}
		var list strings.Builder
		for _, c := range cells {
			list.WriteString("[" + c.String() + "],\n")
		}
		layer := "'''\n" + strings.Repeat(strings.Repeat("o ", size[0])+"\n", size[1]) + "''',"
		for _, form := range []struct{ name, keys string }{
			{"shape", fmt.Sprintf("shape = 'box'\nsize = [%d, %d, %d]", size[0], size[1], size[2])},
			{"layers", "layers = [" + strings.Repeat(layer, size[2]) + "]"},
			{"add", "add = [" + list.String() + "]"},
		} {
			b.Run(fmt.Sprintf("%s/%d", form.name, len(cells)), func(b *testing.B) {
				b.ReportAllocs()
				run(b, []byte("mesh = 'cubic'\n"+form.keys))
			})
		}
	}
}

func BenchmarkLoadAndAnalyse(b *testing.B) {
	forEachLargeFile(b, func(b *testing.B, file []byte) {
		for b.Loop() {
			l, err := lattice.Read("large.toml", bytes.NewReader(file))
			if err != nil {
				b.Fatal(err)
			}
			l.Figures()
		}
	})
}

func BenchmarkWrite(b *testing.B) {
	l := mustRead(b, `mesh="kepler"; shape="ball"; radius=22`)
	b.Run("TOML", func(b *testing.B) {
		for b.Loop() {
			l.TOML()
		}
	})
	b.Run("JSON again", func(b *testing.B) {
		if _, err := l.MarshalJSON(); err != nil {
			b.Fatal(err)
		}
		for b.Loop() {
			if _, err := l.MarshalJSON(); err != nil {
				b.Fatal(err)
			}
		}
	})
}
