package browsertest

import (
	"testing"

	"tetrad/cmd/internal/play/games"
)

// BenchmarkFrame runs this in Chromium.
func BenchmarkFrameInBrowser(b *testing.B) {
	for _, g := range games.All() {
		b.ReportMetric(float64(frameTime(b, g)), g.Name+"-ns")
	}
}
