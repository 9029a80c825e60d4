package circle

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// Offer is a way into a circle, which the player has yet to take. Trying it again after an error does no harm.
type Offer struct {
	Summary
	Membership store.Membership
	// Taken says that the player is a member already.
	Taken bool
	// As is the name of the member whose private link has made the offer.
	As string
}

// Founding returns the offer of a new circle on a server. It lacks a Title.
func Founding(site string) Offer {
	return Offer{Membership: store.Membership{Site: site, Secret: protocol.NewSecret(), Key: protocol.NewSecret()}}
}

// Peek returns what a link offers. If the player is in that circle it keeps the link, which may be a renewed one.
func (c *Client) Peek(ctx context.Context, link Link) (o Offer, err error) {
	o.Membership = store.Membership{Site: link.Site, Key: link.Key, Secret: cmp.Or(link.Secret, protocol.NewSecret())}
	if link.Secret == "" {
		o.Summary, err = summaryOf(c.call(ctx, link.Site, Request{Type: TypePeek, Key: link.Key}))
	} else {
		o.Summary, o.As, err = c.whoIs(ctx, o.Membership)
	}
	if err != nil {
		return Offer{}, err
	}
	for _, own := range c.files.Memberships() {
		if !protocol.SameServer(own.Site, link.Site) || own.Circle != o.ID || link.Secret != "" && link.Secret != own.Secret {
			continue
		}
		o.Membership.Secret = own.Secret // so a member who was removed comes back in the same place of the list
		if _, _, err := c.whoIs(ctx, own); err == nil {
			if o.Taken = true; link.Secret == "" {
				own.Key = link.Key
				c.keep(own)
			}
			break
		}
	}
	return o, nil
}

// whoIs returns a member's circle, and their name there.
func (c *Client) whoIs(ctx context.Context, m store.Membership) (Summary, string, error) {
	reply, err := c.call(ctx, m.Site, Request{Type: TypeView, Secret: m.Secret, Since: time.Now().Format(time.DateOnly)})
	v := reply.View
	if err != nil || !v.tidy() {
		return Summary{}, "", cmp.Or(err, error(BadRequest))
	}
	return Summary{ID: v.ID, Title: v.Title, Founder: v.Members[0].Name, Size: len(v.Members)}, v.Member(v.You).Name, nil
}

// Take accepts an offer under a name. From then on the player's results go to that circle.
func (c *Client) Take(ctx context.Context, o Offer, name string) (err error) {
	m := o.Membership
	request := Request{Type: TypeJoin, Secret: m.Secret, Key: m.Key, Name: name}
	if o.ID == "" {
		request.Type, request.Title = TypeFound, o.Title
	}
	if o.As == "" {
		o.Summary, err = summaryOf(c.call(ctx, m.Site, request))
	}
	if err == nil {
		m.Circle, m.Title = o.ID, o.Title
		c.keep(m)
		c.restart(m.Secret)
	}
	return err
}

func summaryOf(reply Reply, err error) (Summary, error) {
	if err != nil || reply.Circle == nil || reply.Circle.ID == "" {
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
	_, err := c.call(ctx, m.Site, Request{Type: TypeLeave, Secret: m.Secret})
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
	_, err := c.call(ctx, m.Site, Request{Type: TypeRemove, Secret: m.Secret, Member: member})
	return err
}

// Renew has the founder replace the link. The old one then lets nobody in.
func (c *Client) Renew(ctx context.Context, m store.Membership) error {
	defer c.Refresh()
	m.Key = protocol.NewSecret()
	_, err := c.call(ctx, m.Site, Request{Type: TypeRenew, Secret: m.Secret, Key: m.Key})
	if err == nil {
		c.keep(m)
	}
	return err
}

// Moves returns the game behind a result on a daily that the player has finished.
func (c *Client) Moves(ctx context.Context, m store.Membership, r Result) (game.Record, error) {
	reply, err := c.call(ctx, m.Site, Request{Type: TypeMoves, Secret: m.Secret, Member: r.Member, Subject: r.Subject})
	if err != nil {
		return game.Record{}, err
	}
	shared, err := sharecode.Read(m.Site, strings.NewReader(reply.Game))
	return shared.Record, err
}
