//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// BenchmarkLaunch times Home's first frame, from starting the process until its pixels are on the display.
func BenchmarkLaunch(b *testing.B) {
	home := b.TempDir()
	timeToPicture(b, home) // warms the driver's shader cache
	var total time.Duration
	for b.Loop() {
		total += timeToPicture(b, home)
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms-to-first-frame")
	b.ReportMetric(peakMemory(b, home), "peak-MB")
}

// peakMemory returns the most that the program has had resident once Home has drawn all its boards.
func peakMemory(b *testing.B, home string) float64 {
	d := startProgram(b, home)
	time.Sleep(3 * time.Second)
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", d.process.Process.Pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	if _, err := fmt.Sscan(peak, &kilobytes); err != nil {
		b.Fatal(err)
	}
	return kilobytes / 1024
}

// timeToPicture lets the program run in slices, and looks at its window while it
// is stopped, because looking takes a good part of a core.
func timeToPicture(b *testing.B, home string) (ran time.Duration) {
	const slice = 10 * time.Millisecond
	d, began := &xDesktop{t: b, process: tetrad(home)}, time.Now()
	if err := d.process.Start(); err != nil {
		b.Fatal(err)
	}
	defer d.kill()
	d.await("the first frame", func() bool {
		_ = d.process.Process.Signal(syscall.SIGCONT) // a program that has died shows no frame either
		time.Sleep(slice)
		_ = d.process.Process.Signal(syscall.SIGSTOP)
		ran += time.Since(began)
		dump, _ := exec.Command("xwd", "-silent", "-name", "Tetrad").Output()
		began = time.Now().Add(pollTime)
		return len(dump) > 4 && dump[len(dump)-4] != 0 // its last pixel is no longer black
	})
	return ran
}

// BenchmarkRest reports the CPU that an open match uses while nobody touches it.
func BenchmarkRest(b *testing.B) {
	const span = 5 * time.Second
	d := startProgram(b, b.TempDir(), "play", "align")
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
