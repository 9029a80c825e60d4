package desktop

import (
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view"
	"tetrad/lattice"
	"tetrad/render"
	"tetrad/render/scene"
)

var boxSides = []int{5, 16, 32}

// turningFrame makes and draws one whole frame with the camera turning, and returns its draw calls.
func turningFrame(r *render.Renderer, d *screentest.Driver, v view.View) int {
	v.Orbit().Turn(scene.Vec2{1, 0})
	d.Send()
	calls := r.Draw(&d.UI.Scene)
	gl.Finish()
	return calls
}

func BenchmarkFrame(b *testing.B) {
	for _, side := range boxSides {
		b.Run(strconv.Itoa(side*side*side), func(b *testing.B) {
			r := borrowRenderer(b)
			d, table := open(b, thirdTaken(box(side)))
			calls := turningFrame(r, d, table.View)
			d.Store.Flush()
			b.ReportAllocs()
			for b.Loop() {
				turningFrame(r, d, table.View)
			}
			b.ReportMetric(float64(calls), "draws")
		})
	}
}

// BenchmarkNewGames reports what 1,000 new games leave behind.
func BenchmarkNewGames(b *testing.B) {
	r := borrowRenderer(b)
	d, _ := open(b, builtinBoards()[len(builtinBoards())-1-len(busiestLevels)].record)
	measure := func(games int) (heap, objects float64) {
		for range games {
			d.Press('N')
			d.Pass(time.Second)
			r.Draw(&d.UI.Scene)
		}
		d.Store.Flush()
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc), float64(liveObjects())
	}
	for b.Loop() {
		heap, objects := measure(50)
		laterHeap, laterObjects := measure(1000)
		b.ReportMetric((laterHeap-heap)/1024, "KiB-grown")
		b.ReportMetric(laterObjects-objects, "GL-objects-grown")
	}
}

func liveObjects() (count int) {
	for name := range uint32(4096) {
		for _, is := range []func(uint32) bool{gl.IsBuffer, gl.IsTexture, gl.IsVertexArray, gl.IsProgram, gl.IsFramebuffer, gl.IsRenderbuffer} {
			if is(name) {
				count++
			}
		}
	}
	return count
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	r := borrowRenderer(t)
	for _, board := range builtinBoards()[len(lattice.BuiltinNames())-2:] {
		d, table := open(t, board.record)
		table.View.Orbit().Perspective = true
		d.Hover(scene.Vec2{700, 360})
		d.Settle()
		d.Store.Flush()
		// Work in the background is counted too, but it ends. What a frame allocates shows in every try.
		allocations := 1.0
		for try := 0; try < 3 && allocations > 0; try++ {
			allocations = testing.AllocsPerRun(5, func() { turningFrame(r, d, table.View) })
		}
		if allocations > 0 {
			t.Errorf("%s: %v allocations a frame", board.name, allocations)
		}
	}
}

func TestDrawCallsDoNotGrowWithTheBoard(t *testing.T) {
	const most = 20 // a few for each stage, and for each area of the underlay that is mended
	r := borrowRenderer(t)
	for _, side := range []int{4, 16} {
		d, table := open(t, thirdTaken(box(side)))
		if calls := turningFrame(r, d, table.View); calls > most {
			t.Errorf("%d calls for %d spheres", calls, side*side*side)
		}
	}
}

func TestEveryShaderBuilds(t *testing.T) {
	if err := borrowRenderer(t).BuildAll(); err != nil {
		t.Fatal(err)
	}
}
