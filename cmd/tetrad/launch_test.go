//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkLaunch times Home's first frame, from starting the process until its pixels are on the display.
func BenchmarkLaunch(b *testing.B) {
	home := b.TempDir()
	launch(b, home).awaitPicture().kill() // warms the driver's shader cache
	var total time.Duration
	for b.Loop() {
		began := time.Now()
		d := launch(b, home).awaitPicture()
		total += time.Since(began)
		d.kill()
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms-to-first-frame")
}

// awaitPicture waits until the window's first pixels are no longer black.
func (d *desktop) awaitPicture() *desktop {
	d.await("the first frame", func() bool {
		dump, _ := exec.Command("xwd", "-silent", "-id", d.window).Output()
		return len(dump) > 4 && dump[len(dump)-4] != 0
	})
	return d
}

// BenchmarkRest reports the CPU that an open match uses while nobody touches it.
func BenchmarkRest(b *testing.B) {
	const span = 5 * time.Second
	d := launch(b, b.TempDir(), "play", "align")
	time.Sleep(2 * time.Second)
	busy := func() (total time.Duration) {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", d.process.Process.Pid))
		for _, path := range threads {
			var ran time.Duration
			data, _ := os.ReadFile(path)
			_, _ = fmt.Sscan(string(data), &ran) // a thread that has ended counts nothing
			total += ran
		}
		return total
	}
	before := busy()
	for b.Loop() {
		time.Sleep(span)
	}
	b.ReportMetric(100*(busy()-before).Seconds()/span.Seconds()/float64(b.N), "%CPU")
}
