package circle

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"tetrad/cmd/internal/store"
)

// The pauses between tries at a server that fails.
const firstPause, longestWatchedPause, longestPause = time.Second, 5 * time.Second, 5 * time.Minute

// follower keeps one circle up to date. It is connected only while it has something to send or fetch, or is watched.
type follower struct {
	client *Client
	stop   context.CancelFunc
	poked  chan struct{}
	// offered holds what has been sent since the start, so that a result which the server does not take is sent only once.
	offered map[claim]bool
	// named is the name that was sent last. Another device may go by another, and the two must not take turns.
	named string

	// The client's lock guards the rest.
	status         Status
	stale, watched bool
	// interrupt ends the wait for a change.
	interrupt context.CancelFunc
}

func (c *Client) start(m store.Membership) *follower {
	ctx, stop := context.WithCancel(c.ctx)
	f := &follower{
		client: c, stop: stop, poked: make(chan struct{}, 1), offered: map[claim]bool{},
		status: Status{Membership: m}, stale: true, interrupt: func() {},
	}
	c.running.Go(func() { f.run(ctx) })
	return f
}

// poke needs the client's lock.
func (f *follower) poke() {
	select {
	case f.poked <- struct{}{}:
	default:
	}
	f.interrupt()
}

func (f *follower) locked(do func()) {
	f.client.mu.Lock()
	defer f.client.mu.Unlock()
	do()
}

// change alters the status, and shows it.
func (f *follower) change(do func(*Status)) {
	f.locked(func() {
		do(&f.status)
		f.client.publish()
	})
}

func (f *follower) run(ctx context.Context) {
	var retry <-chan time.Time
	for pause := firstPause; ; {
		select {
		case <-ctx.Done():
			return
		case <-f.poked:
		case <-retry:
		}
		err := f.round(ctx)
		if retry = nil; err == nil || ctx.Err() != nil {
			pause = firstPause
			continue
		}
		f.change(func(s *Status) {
			if s.Err = err; f.watched {
				pause = min(pause, longestWatchedPause)
			}
		})
		if !errors.Is(err, NotMember) {
			retry, pause = time.After(pause), min(2*pause, longestPause)
		}
	}
}

// round connects if there is any need, and then does all that is to be done.
func (f *follower) round(ctx context.Context) error {
	var (
		s    Status
		name string
		due  bool
	)
	f.locked(func() {
		s, name = f.status, CleanName(f.client.name)
		due, f.stale = f.stale || f.watched || s.Err != nil && !s.Removed(), false
	})
	if s.View != nil && !s.Removed() {
		due = len(f.unsent(s.View)) > 0 || f.renames(s.View, name) || due
	}
	if !due {
		return nil
	}
	conn, err := f.client.open(ctx, s.Site)
	if err != nil {
		return err
	}
	defer conn.Close()
	view, err := f.fetch(ctx, conn, s.Secret, 0)
	if err != nil {
		return err
	}
	if f.renames(view, name) {
		if _, err := conn.ask(ctx, Request{Type: TypeRename, Secret: s.Secret, Name: name}); err != nil {
			return err
		}
	}
	f.named = name
	unsent := f.unsent(view)
	if err := f.send(ctx, conn, s.Secret, unsent); err != nil {
		return err
	}
	if len(unsent) > 0 || view.Member(view.You).Name != name {
		if view, err = f.fetch(ctx, conn, s.Secret, 0); err != nil {
			return err
		}
		f.unsent(view)
	}
	return f.watch(ctx, conn, s.Secret, view)
}

func (f *follower) renames(view *View, name string) bool {
	return name != "" && name != f.named && view.Member(view.You).Name != name
}

// unsent returns the results that a view lacks, and shows their number.
func (f *follower) unsent(view *View) []claim {
	news := slices.DeleteFunc(view.lacks(claims(f.client.files, time.Now())), func(c claim) bool { return f.offered[c] })
	f.change(func(s *Status) { s.Waiting = len(news) })
	return news
}

func (f *follower) fetch(ctx context.Context, conn connection, secret string, after int64) (*View, error) {
	since := FirstDay(time.Now()).Format(time.DateOnly)
	reply, err := conn.ask(ctx, Request{Type: TypeView, Secret: secret, Since: since, After: after})
	switch {
	case err != nil:
		return nil, err
	case !reply.View.tidy():
		return nil, BadRequest
	}
	f.change(func(s *Status) {
		if s.View == nil || s.View.You != reply.View.You { // the player has joined again, with no results
			clear(f.offered)
		}
		s.View, s.Err = reply.View, nil
	})
	return reply.View, nil
}

// send offers results in requests that keep to the limits. One that fits no request is left out.
func (f *follower) send(ctx context.Context, conn connection, secret string, unsent []claim) error {
	const room = MaxRequest - 1<<10
	for len(unsent) > 0 {
		request, size, taken := Request{Type: TypeResults, Secret: secret}, 0, 0
		for ; taken < len(unsent) && len(request.Plays) < MaxPlays; taken++ {
			play, kept := unsent[taken].play(f.client.files)
			data, _ := json.Marshal(play) // it holds only our own JSON
			if !kept || len(data) > room {
				continue
			}
			if size += len(data); size > room {
				break
			}
			request.Plays = append(request.Plays, play)
		}
		if _, err := conn.ask(ctx, request); err != nil {
			return err
		}
		for _, c := range unsent[:taken] {
			f.offered[c] = true
		}
		unsent = unsent[taken:]
	}
	return nil
}

// watch fetches each change as it happens, for as long as the circle is watched and there is nothing else to do.
func (f *follower) watch(ctx context.Context, conn connection, secret string, view *View) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	f.locked(func() {
		if f.interrupt = cancel; !f.watched || len(f.poked) > 0 {
			cancel()
		}
	})
	for err == nil && ctx.Err() == nil {
		view, err = f.fetch(ctx, conn, secret, view.Revision)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil
	}
	return err
}
