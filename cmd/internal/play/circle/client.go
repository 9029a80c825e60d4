package circle

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// Client keeps the player's circles up to date in the background. With no circle it contacts nobody.
// Methods that take a context wait for the server, so no frame calls them.
type Client struct {
	files *store.Store
	dial  Dial
	wake  func()

	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	// scanning lets one scan run at a time.
	scanning sync.Mutex
	// mu guards what follows, and the followers' shared fields.
	mu        sync.Mutex
	news      int64
	name      string
	followers map[string]*follower // by secret
	statuses  []Status
}

// Status is how things stand with one circle.
type Status struct {
	store.Membership
	// View is the latest that has come, or nil. It never changes.
	View *View
	// Err is the trouble with the last try.
	Err error
	// Waiting counts the results that are still to be sent.
	Waiting int
}

// Removed reports whether the server no longer knows the member.
func (s Status) Removed() bool { return errors.Is(s.Err, NotMember) }

// Link returns the circle's link, unless the founder has renewed it elsewhere.
func (s Status) Link() (Link, bool) {
	return Link{s.Site, s.Key}, !s.Removed() && (s.View == nil || s.View.Link == Hash(s.Key))
}

// NewClient returns a client that calls wake, from any goroutine, when there is something new to show.
func NewClient(files *store.Store, dial Dial, wake func()) *Client {
	c := &Client{files: files, dial: dial, wake: wake, news: -1, followers: map[string]*follower{}}
	c.ctx, c.stop = context.WithCancel(context.Background())
	return c
}

// Close ends all work. What has not been sent goes at the next start.
func (c *Client) Close() {
	c.stop()
	c.running.Wait()
}

// Follow sends whatever is new in the player's files, under their name. Each frame calls it.
func (c *Client) Follow(name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if news := c.files.CircleNews(); (news != c.news || name != c.name) && c.ctx.Err() == nil {
		c.news, c.name = news, name
		c.running.Go(c.scan)
	}
}

// scan gives each membership a follower, and has it look for news.
func (c *Client) scan() {
	c.scanning.Lock()
	defer c.scanning.Unlock()
	memberships := c.files.Memberships()
	c.mu.Lock()
	defer c.mu.Unlock()
	gone := c.followers
	c.followers = map[string]*follower{}
	for _, m := range memberships {
		f := gone[m.Secret]
		if delete(gone, m.Secret); f == nil {
			f = c.start(m)
		}
		f.status.Membership, c.followers[m.Secret] = m, f
		f.poke()
	}
	for _, f := range gone {
		f.stop()
	}
	if len(gone)+len(memberships) > 0 {
		c.publish()
	}
}

// publish makes a new list of statuses, since frames may still hold the last.
func (c *Client) publish() {
	c.statuses = nil
	for _, f := range c.followers {
		c.statuses = append(c.statuses, f.status)
	}
	slices.SortFunc(c.statuses, func(a, b Status) int {
		return cmp.Or(strings.Compare(a.Title, b.Title), strings.Compare(a.Secret, b.Secret))
	})
	c.wake()
}

// Circles returns the player's circles by title.
func (c *Client) Circles() []Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.statuses
}

// Refresh fetches every circle anew.
func (c *Client) Refresh() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, f := range c.followers {
		f.stale = true
		f.poke()
	}
}

// Watch keeps the view of one circle live, in place of any other. With no secret it watches none.
func (c *Client) Watch(secret string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for own, f := range c.followers {
		if watched := own == secret; f.watched != watched {
			f.watched = watched
			f.poke()
		}
	}
}

// Peek returns the circle that a link leads to, and the membership with which to join it.
// It reports whether the player has that already, and if so keeps the link, which may be a renewed one.
func (c *Client) Peek(ctx context.Context, link Link) (s Summary, m store.Membership, member bool, err error) {
	reply, err := c.dial.call(ctx, link.Site, Request{Type: TypePeek, Key: link.Key})
	if s, err = summaryOf(reply, err); err != nil {
		return s, m, false, err
	}
	m = store.Membership{Secret: protocol.NewSecret(), Site: link.Site, Circle: s.ID, Title: s.Title, Key: link.Key}
	for _, own := range c.files.Memberships() {
		if own.Site == m.Site && own.Circle == m.Circle {
			m.Secret = own.Secret
			_, err = c.dial.call(ctx, m.Site, Request{Type: TypeView, Secret: m.Secret})
			if member = err == nil; member {
				c.keep(m)
				break
			}
		}
	}
	return s, m, member, nil
}

// Found starts a circle with the title, site and secrets of a membership.
func (c *Client) Found(ctx context.Context, m store.Membership, name string) error {
	return c.enter(ctx, m, Request{Type: TypeFound, Secret: m.Secret, Key: m.Key, Title: m.Title, Name: name})
}

// Join takes up a membership that Peek has returned.
func (c *Client) Join(ctx context.Context, m store.Membership, name string) error {
	return c.enter(ctx, m, Request{Type: TypeJoin, Secret: m.Secret, Key: m.Key, Name: name})
}

func (c *Client) enter(ctx context.Context, m store.Membership, request Request) error {
	s, err := summaryOf(c.dial.call(ctx, m.Site, request))
	if err == nil {
		m.Circle, m.Title = s.ID, s.Title
		c.keep(m)
		c.Refresh()
	}
	return err
}

func summaryOf(reply Reply, err error) (Summary, error) {
	if err != nil || reply.Circle == nil {
		return Summary{}, cmp.Or(err, error(BadRequest))
	}
	s := *reply.Circle
	s.Title, s.Founder = CleanName(s.Title), CleanName(s.Founder)
	return s, nil
}

func (c *Client) keep(m store.Membership) {
	c.files.KeepMembership(m)
	c.scan()
}

// Leave takes the player and all their results out of a circle.
func (c *Client) Leave(ctx context.Context, m store.Membership) error {
	_, err := c.dial.call(ctx, m.Site, Request{Type: TypeLeave, Secret: m.Secret})
	if err != nil && !errors.Is(err, NotMember) {
		return err
	}
	m.Left = true
	c.keep(m)
	return nil
}

// Forget drops a membership without telling its server, which may be gone for good.
func (c *Client) Forget(m store.Membership) {
	m.Left = true
	c.files.KeepMembership(m)
}

// Remove has the founder take another member out, with their results.
func (c *Client) Remove(ctx context.Context, m store.Membership, member int64) error {
	defer c.Refresh()
	_, err := c.dial.call(ctx, m.Site, Request{Type: TypeRemove, Secret: m.Secret, Member: member})
	return err
}

// Renew has the founder replace the link. The old one then lets nobody in.
func (c *Client) Renew(ctx context.Context, m store.Membership) error {
	defer c.Refresh()
	m.Key = protocol.NewSecret()
	_, err := c.dial.call(ctx, m.Site, Request{Type: TypeRenew, Secret: m.Secret, Key: m.Key})
	if err == nil {
		c.keep(m)
	}
	return err
}

// Moves returns the game behind a result on a daily that the player has finished.
func (c *Client) Moves(ctx context.Context, m store.Membership, r Result) (game.Record, error) {
	reply, err := c.dial.call(ctx, m.Site, Request{Type: TypeMoves, Secret: m.Secret, Member: r.Member, Subject: r.Subject})
	if err != nil {
		return game.Record{}, err
	}
	shared, err := sharecode.Read(m.Site, strings.NewReader(reply.Game))
	return shared.Record, err
}
