package circle

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/store"
)

// Client keeps the player's circles up to date in the background. With no circle it contacts nobody.
// Methods that take a context wait for the server, so no frame calls them.
type Client struct {
	files *store.Store
	dial  match.Dialer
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
	friends   []Member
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
	return Link{Site: s.Site, Key: s.Key}, !s.Removed() && (s.View == nil || s.View.Link == Hash(s.Key))
}

// NewClient returns a client that calls wake, from any goroutine, when there is something new to show.
func NewClient(files *store.Store, dial match.Dialer, wake func()) *Client {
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
	c.friends = friendsOnMap(c.statuses)
	c.wake()
}

// friendsOnMap counts a friend who is in several circles once.
func friendsOnMap(circles []Status) (friends []Member) {
	for _, s := range circles {
		if s.View == nil || s.Removed() {
			continue
		}
		for _, m := range s.View.Members {
			listed := slices.ContainsFunc(friends, func(f Member) bool { return f.Name == m.Name && f.Level == m.Level })
			if m.ID != s.View.You && m.Level > 0 && !listed {
				friends = append(friends, m)
			}
		}
	}
	return friends
}

// OnMap returns each friend who has passed a level.
func (c *Client) OnMap() []Member {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.friends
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

// restart drops what is known of a circle that the player has just entered, such as an earlier removal from it.
func (c *Client) restart(secret string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if f := c.followers[secret]; f != nil {
		f.status, f.stale = Status{Membership: f.status.Membership}, true
		f.poke()
		c.publish()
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
