package screen

import (
	"cmp"
	"context"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/match/distant"
	"tetrad/cmd/internal/play/match/live"
)

// lookEvery is how often the servers of the player's open matches are asked how those stand.
const lookEvery = 20 * time.Second

// matches keeps the list of the player's open matches fresh. That runs apart from the frames, since a hidden tab has none.
type matches struct {
	list []live.Listed
	// fresh is false once the list may have changed.
	fresh atomic.Bool
	// changed holds a signal when the title may have to, and due one when the servers should be asked now.
	changed, due chan struct{}
	// yourTurn is those words, in the player's language.
	yourTurn atomic.Pointer[string]
	stop     func()
}

func signal(to chan struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

// ChosenServer returns the site at which the player's new matches and circles are kept, or "" if there is none.
func (d *Director) ChosenServer() string {
	if d.Desktop {
		return cmp.Or(d.Settings.Server, d.Server)
	}
	return d.Server
}

// LinkOptions returns what the link to a room needs.
func (d *Director) LinkOptions() live.Options {
	m := &d.matches
	return live.Options{Files: d.Store, Dial: d.Dial, Network: d.Network, Listen: d.Listen, Wake: func() {
		m.fresh.Store(false)
		signal(m.changed)
		d.Wake()
	}}
}

// Matches returns the player's open matches with friends, those that wait for the player first.
func (d *Director) Matches() []live.Listed {
	if m := &d.matches; !m.fresh.Swap(true) {
		m.list = distant.List(d.Store)
	}
	return d.matches.list
}

// LookAtMatches asks the servers now how the player's matches stand, and delivers what is unsent.
func (d *Director) LookAtMatches() {
	d.matches.fresh.Store(false)
	signal(d.matches.due)
}

// watchMatches starts the work that Close stops.
func (d *Director) watchMatches() {
	m := &d.matches
	m.changed, m.due = make(chan struct{}, 1), make(chan struct{}, 1)
	options := d.LinkOptions()
	d.LookAtMatches()
	ctx, cancel := context.WithCancel(context.Background())
	var work sync.WaitGroup
	m.stop = func() {
		cancel()
		work.Wait()
	}
	work.Go(func() {
		for {
			select {
			case <-m.due:
			case <-time.After(lookEvery):
			case <-ctx.Done():
				return
			}
			live.Refresh(ctx, options)
		}
	})
	if setTitle := d.SetTitle; setTitle != nil {
		work.Go(func() {
			for {
				select {
				case <-m.changed:
					setTitle(m.title(live.List(options.Files)))
				case <-ctx.Done():
					return
				}
			}
		})
	}
}

func (m *matches) title(list []live.Listed) string {
	turns := 0
	for _, listed := range list {
		if listed.Standing == live.MyTurn {
			turns++
		}
	}
	switch words := m.yourTurn.Load(); {
	case turns == 0 || words == nil:
		return "Tetrad"
	case turns == 1:
		return "● " + *words + " · Tetrad"
	default:
		return "(" + strconv.Itoa(turns) + ") " + *words + " · Tetrad"
	}
}

// followMatches looks at the servers when the player comes back, and keeps the title in their language.
func (d *Director) followMatches(c *widget.Context) {
	if c.Event.Kind == widget.FocusGained {
		d.LookAtMatches()
	}
	if words, known := c.T("Your turn"), d.matches.yourTurn.Load(); known == nil || *known != words {
		d.matches.yourTurn.Store(new(words))
		signal(d.matches.changed)
	}
}
