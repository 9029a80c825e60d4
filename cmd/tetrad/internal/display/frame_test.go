package display

import (
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tetrad/cmd/tetrad/internal/screen/screentest"
	"tetrad/cmd/tetrad/internal/view"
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
			calls := turningFrame(r, d, table.View())
			d.Store.Flush()
			b.ReportAllocs()
			for b.Loop() {
				turningFrame(r, d, table.View())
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
		table.View().Orbit().Perspective = true
		d.Hover(scene.Vec2{700, 360})
		d.Settle()
		d.Store.Flush()
		if allocations := testing.AllocsPerRun(10, func() { turningFrame(r, d, table.View()) }); allocations > 0 {
			t.Errorf("%s: %v allocations a frame", board.name, allocations)
		}
	}
}

func TestDrawCallsDoNotGrowWithTheBoard(t *testing.T) {
	r := borrowRenderer(t)
	calls := func(side int) int {
		d, table := open(t, thirdTaken(box(side)))
		return turningFrame(r, d, table.View())
	}
	if small, large := calls(8), calls(16); large != small {
		t.Errorf("%d calls for 512 spheres, but %d for 4,096", small, large)
	}
}
