package cli

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const redrawEvery = 100 * time.Millisecond

// progress is a bar that is drawn only on a terminal, and wiped when it ends.
// A failure to draw it is no reason to stop the work, so its errors are dropped.
type progress struct{ bar *progressbar.ProgressBar }

// newProgress returns a bar of so many steps, or a spinner if the total is 0.
func newProgress(stderr io.Writer, total int) progress {
	file, ok := stderr.(*os.File)
	if total == 0 {
		total = -1
	}
	return progress{progressbar.NewOptions(total,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetVisibility(ok && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetWidth(24),
		progressbar.OptionThrottle(redrawEvery),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)}
}

func (p progress) show(done int, description string) {
	p.bar.Describe(description)
	_ = p.bar.Set(done)
}

// end clears the bar itself, because Finish does not if the bar has run past its total.
func (p progress) end() {
	_ = p.bar.Finish()
	_ = p.bar.Clear()
}

// showThinking fills a bar as a search's time passes, or spins if that is 0, until end is called.
func showThinking(stderr io.Writer, allowed time.Duration) (end func()) {
	p := newProgress(stderr, int(allowed.Milliseconds()))
	ended := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		defer p.end()
		for start, ticks := time.Now(), time.Tick(redrawEvery); ; {
			select {
			case <-ticks:
				p.show(int(time.Since(start).Milliseconds()), "Thinking")
			case <-ended:
				return
			}
		}
	})
	return func() {
		close(ended)
		drawing.Wait()
	}
}
