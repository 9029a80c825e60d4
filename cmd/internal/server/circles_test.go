package server

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/play/circle/circletest"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/cmd/internal/websock"
)

// person is a player with a home of their own.
type person struct {
	*circle.Client
	store.Membership
	t       *testing.T
	name    string
	files   *store.Store
	offline atomic.Bool
	dials   atomic.Int64
}

func newPerson(t *testing.T, name string) *person {
	p := &person{t: t, name: name, files: store.Open(storage.NewMemory(), nil)}
	p.Client = circle.NewClient(p.files, func(ctx context.Context, site string) (match.Conn, error) {
		if p.dials.Add(1); p.offline.Load() {
			return nil, errors.New("no network")
		}
		return websock.Dial(ctx, site)
	}, func() {})
	t.Cleanup(p.Close)
	return p
}

// found returns Ann, who has just founded a circle.
func found(t *testing.T, server *running) *person {
	p := newPerson(t, "Ann")
	offer := circle.Founding(server.site)
	offer.Title, p.Membership = "Family", offer.Membership
	must(t, p.Take(t.Context(), offer, p.name))
	p.Watch(p.Secret)
	return p
}

func (p *person) link() circle.Link {
	link, _ := p.Circles()[0].Link()
	link, _ = circle.FindLink("Join us! " + link.String())
	return link
}

func (p *person) join(link circle.Link) error {
	offer, err := p.Peek(p.t.Context(), link)
	if err != nil {
		return err
	}
	p.Membership = offer.Membership
	defer p.Watch(p.Secret)
	return p.Take(p.t.Context(), offer, p.name)
}

func (p *person) invite(name string) *person {
	friend := newPerson(p.t, name)
	must(p.t, friend.join(p.link()))
	return friend
}

// await runs frames until the player's circle is as wanted.
func (p *person) await(what string, wanted func(circle.Status) bool) (s circle.Status) {
	p.t.Helper()
	eventually(p.t, what, func() bool {
		p.Follow(p.name)
		s = p.Circles()[0]
		return s.View != nil && wanted(s)
	})
	return s
}

func (p *person) sees(what string, wanted func(*circle.View) bool) *circle.View {
	p.t.Helper()
	return p.await(what, func(s circle.Status) bool { return wanted(s.View) }).View
}

func TestResultsGoToACircleByThemselves(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		today := time.Now()
		ann, bo := found(t, start(t, database)), newPerson(t, "Bo")
		score := circletest.Daily(t, bo.files, "drain", today, 1) // before joining
		circletest.Level(t, bo.files, 3)
		circletest.Match(t, ann.files, bo.files)
		circletest.Match(t, bo.files, newPerson(t, "a stranger").files)
		if bo.Follow("Bo"); bo.dials.Load() > 0 {
			t.Error("a player with no circle has contacted a server")
		}
		must(t, bo.join(ann.link()))
		drain := circle.DailyOf("drain", today)
		view := ann.sees("Bo's results", func(v *circle.View) bool {
			return len(v.Members) == 2 && v.Members[1].Wins > 0 && len(v.Ranking(drain)) == 1
		})
		theirs := view.Ranking(drain)[0]
		if m := view.Members[1]; theirs.Points != score || m.Name != "Bo" || m.Level != 3 || m.Stars == 0 || m.Wins != 1 || m.Losses+m.Draws != 0 {
			t.Errorf("Ann sees %+v and %+v; the score was %d", m, theirs, score)
		}
		if _, err := ann.Moves(t.Context(), ann.Membership, theirs); !errors.Is(err, circle.Hidden) {
			t.Errorf("Bo's moves, before Ann has played: %v", err)
		}

		ann.Watch("")
		ann.offline.Store(true)
		for _, name := range []string{"align", "drain", "match3", "2048"} {
			circletest.Daily(t, ann.files, name, today, 2)
		}
		ann.Refresh()
		ann.await("the results to wait", func(s circle.Status) bool { return errors.Is(s.Err, circle.ErrUnreachable) && s.Waiting == 4 })
		ann.offline.Store(false)
		ann.await("the results to go", func(s circle.Status) bool { return s.Err == nil && s.Waiting == 0 })
		if record, err := ann.Moves(t.Context(), ann.Membership, theirs); err != nil || len(record.Moves) != theirs.Moves {
			t.Errorf("Bo's moves, once Ann has played: %v, %v", record.Moves, err)
		}
		ann.Follow("Annika")
		view = bo.sees("Ann's results and new name", func(v *circle.View) bool { return v.Members[0].Name == "Annika" })
		if table := view.Week(today); table[0].Name != "Annika" || table[0].Points+table[1].Points != 6 || view.Members[0].Losses != 1 {
			t.Errorf("the table is %+v", table)
		}
	})
}

func TestTheFounderRemovesAndRenewsAndMembersLeave(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		ann := found(t, start(t, database))
		old, bo, cy := ann.link(), ann.invite("Bo"), ann.invite("Cy")
		circletest.Daily(t, cy.files, "match3", time.Now(), 1)
		cy.sees("the result to go", func(v *circle.View) bool { return len(v.Results) == 1 })
		view := ann.sees("everybody", func(v *circle.View) bool { return len(v.Results) == 1 })
		for _, err := range []error{bo.Remove(t.Context(), bo.Membership, view.Members[2].ID), bo.Renew(t.Context(), bo.Membership)} {
			if !errors.Is(err, circle.NotFounder) {
				t.Errorf("a member who is not the founder: %v", err)
			}
		}
		must(t, ann.Remove(t.Context(), ann.Membership, view.Members[2].ID), ann.Renew(t.Context(), ann.Circles()[0].Membership))
		cy.await("the removal", circle.Status.Removed)
		bo.await("the old link to lapse", func(s circle.Status) bool {
			_, valid := s.Link()
			return !valid && len(s.View.Members) == 2 && len(s.View.Results) == 0
		})
		if err := cy.join(old); !errors.Is(err, circle.UnknownLink) {
			t.Errorf("the old link: %v", err)
		}
		renewed := ann.link()
		if offer, err := bo.Peek(t.Context(), renewed); !offer.Taken || err != nil || bo.link() != renewed {
			t.Errorf("a member who opens the new link: %v, %v, %v", offer, err, bo.link())
		}
		must(t, cy.join(renewed), ann.Leave(t.Context(), ann.Membership))
		cy.sees("the result to go again", func(v *circle.View) bool { return len(v.Results) == 1 })
		bo.sees("Bo to become the founder", (*circle.View).IsFounder)
		must(t, bo.Leave(t.Context(), bo.Membership), cy.Leave(t.Context(), cy.Membership))
		if err := ann.join(renewed); !errors.Is(err, circle.UnknownLink) || len(ann.Circles()) > 0 {
			t.Errorf("a circle that everybody has left: %v, %v", err, ann.Circles())
		}
	})
}

func TestAFalseResultIsNotBelievedAndAStrangerSeesNothing(t *testing.T) {
	server := start(t)
	ann, b := found(t, server), server.dial()
	ask := func(r circle.Request) (reply circle.Reply) {
		r.Version = protocol.Version
		message, _ := json.Marshal(r)
		must(t, b.Send(message))
		message, err := protocol.Receive(t.Context(), b, protocol.MaxReply)
		must(t, err, json.Unmarshal(message, &reply))
		return reply
	}
	unfinished := circle.Play{Subject: circle.DailyOf("2048", time.Now())}
	reply := ask(circle.Request{Type: circle.TypeResults, Secret: ann.Secret, Plays: []circle.Play{unfinished}})
	if view := ask(circle.Request{Type: circle.TypeView, Secret: ann.Secret}).View; !slices.Equal(reply.Faults, []string{"the game is not over"}) || len(view.Results) > 0 {
		t.Errorf("the reply is %+v, and the view %+v", reply, view)
	}
	for _, kind := range []circle.Type{circle.TypeView, circle.TypeResults, circle.TypeMoves, circle.TypeRename, circle.TypeRemove, circle.TypeRenew, circle.TypeLeave} {
		if reply := ask(circle.Request{Type: kind, Secret: ann.Key, Key: ann.Key, Name: "Eve", Member: 1}); reply.Refusal != circle.NotMember {
			t.Errorf("%s with the link alone: %+v", kind, reply)
		}
	}
}
