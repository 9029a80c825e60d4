package live

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/play/match/room"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

func TestAMatchAndItsRematch(t *testing.T) {
	inBoth(t, func(t *testing.T, p place) {
		h, g := p.pair(firstLine())
		if start := h.Status().Match; g.Play(g.Status().Match, "0,0,0") == nil || h.Play(start, "9,9,9") == nil ||
			h.Play(g.Status().Match, "0,0,0") == nil || h.Offer(start, match.Rematch) == nil {
			t.Error("a move out of turn, off the board or in another position, or an early rematch, was let through")
		}
		playOn(t, h, g, shortWin...)
		first := await(t, h, "the end", func(s Status) bool { return s.Finished })
		must(t, g.Offer(g.Status().Match, match.Rematch))
		await(t, h, "the offer", Status.Asked)
		must(t, h.Offer(first.Match, match.Rematch))
		here, there := awaitMoves(t, h).Match.Record(), awaitMoves(t, g).Match.Record()
		if p := there.Players; here.ID != there.ID || here.ID == first.Match.Record().ID || p[0].Name != "Sam" || p[0].Elsewhere || p[1].Wins != 1 {
			t.Fatalf("the rematch is %+v for the host and %+v for the guest", here, there)
		}
		playOn(t, restart(t, g), h, "2,2,2", game.Resign)
		if _, ok := Resume(first.Match.Record(), h.options); ok {
			t.Error("the first match was resumed after its rematch")
		}
	})
}

func TestTheTermsHoldForBoth(t *testing.T) {
	inBoth(t, func(t *testing.T, p place) {
		setup := firstLine()
		setup.Rule, setup.Clock = align.FollowRule, game.Clock{Time: time.Hour}
		setup.Players = []game.Player{{Elsewhere: true, Target: 3}, {Name: "Kim"}}
		terms := p.terms(setup)
		terms.Marks = true
		h, err := Host(terms, p.newOptions())
		must(t, err)
		defer h.Close()
		must(t, h.AwaitRoom())
		g := p.join(h.Invitation(), "Sam")
		playOn(t, g, h, "0,0,0")
		s := await(t, h, "the clock", func(s Status) bool { return s.Clock.Running == 2 })
		here, there := match.AsLocalMatch(s.Match.Record()), match.AsLocalMatch(g.Status().Match.Record())
		if string(here.JSON()) != string(there.JSON()) || there.Clock != setup.Clock || there.Players[0].Target != 3 || !g.Status().Marks {
			t.Errorf("the host has %s and the guest %s", here.JSON(), there.JSON())
		}
		if h.Play(s.Match, "1,2,3") == nil || s.Clock.Left(1) > time.Hour || s.Clock.Left(1) < 50*time.Minute {
			t.Errorf("the rule does not hold, or the clock has %v", s.Clock.Left(1))
		}
	})
}

func TestUndoTakesBackTheAskersLastMoveIfBothAgree(t *testing.T) {
	inBoth(t, func(t *testing.T, p place) {
		h, g := p.pair(firstLine())
		ask := func(agree bool) {
			t.Helper()
			s := h.Status()
			must(t, h.Offer(s.Match, s.Match.Undo()))
			answer := match.Refusal
			if s = await(t, g, "the offer", Status.Asked); agree {
				answer = s.Theirs
			}
			must(t, g.Offer(s.Match, answer))
		}
		playOn(t, h, g, shortWin[:4]...)
		ask(false)
		if s := await(t, h, "the refusal", Status.Declined); h.Offer(s.Match, s.Match.Undo()) == nil || len(s.Match.Record().Moves) != 4 {
			t.Errorf("after a refusal the moves are %v, or another offer was let through", s.Match.Record().Moves)
		}
		playOn(t, h, g, shortWin[:5]...)
		ask(true)
		awaitMoves(t, g, shortWin[:4]...)
		awaitMoves(t, h, shortWin[:4]...)
		ask(true)
		if !awaitMoves(t, g, shortWin[:2]...).Match.Record().UsedUndo || !awaitMoves(t, h, shortWin[:2]...).Match.Record().UsedUndo {
			t.Error("a record does not tell of the undo")
		}
	})
}

func TestEitherSideGoesOnFromItsFiles(t *testing.T) {
	inBoth(t, func(t *testing.T, p place) {
		h, g := p.pair(firstLine())
		playOn(t, h, g, shortWin[:2]...)
		g.Close()
		must(t, h.Play(h.Status().Match, shortWin[2]))
		must(t, h.Offer(awaitMoves(t, h, shortWin[:3]...).Match, match.UndoOne))
		g = restart(t, g)
		await(t, g, "the move and the offer that were made meanwhile", func(s Status) bool { return s.Asked() && len(s.Match.Log()) == 3 })

		h.Close()
		must(t, g.Play(g.Status().Match, shortWin[3]))
		g.Close()
		g = Join(h.Invitation(), g.options) // as pasting the invitation again does
		t.Cleanup(g.Close)
		h = restart(t, h)
		awaitMoves(t, h, shortWin[:4]...)
		playOn(t, h, g, shortWin...)
	})
}

func TestLaterVisitorsWatch(t *testing.T) {
	inBoth(t, func(t *testing.T, p place) {
		h := p.host(firstLine())
		early := p.visit(h.Invitation())
		if s := awaitState(t, early, Linked); !s.Open || s.Seated || s.Match.Setup().Players[0].Name != "Kim" {
			t.Errorf("a visitor sees %+v", s)
		}
		g := p.join(h.Invitation(), "Sam")
		playOn(t, h, g, shortWin[:2]...)
		late := p.join(h.Invitation(), "Eve")
		for _, watcher := range []*Link{early, late} {
			awaitMoves(t, watcher, shortWin[:2]...)
			s := await(t, watcher, "the refusal", func(s Status) bool { return !s.Sitting })
			if s.Seated || watcher.Play(s.Match, shortWin[2]) == nil || len(watcher.options.Files.Tickets()) > 0 {
				t.Errorf("a watcher has a seat or a ticket: %+v", s)
			}
		}
		g.Say(protocol.Hello)
		await(t, late, "the phrase", func(s Status) bool { return s.Said.Phrase == protocol.Hello && s.Said.Seat == 2 })
	})
}

func TestASeatMovesByItsLinkAndInABackup(t *testing.T) {
	onServer(t, func(t *testing.T, p place) {
		h, g := p.pair(firstLine())
		playOn(t, h, g, shortWin[:1]...)
		archive, err := g.options.Files.Backup()
		must(t, err)
		inv, err := ReadInvitation(g.SeatLink().String())
		must(t, err)
		phone := p.visit(inv)
		playOn(t, h, phone, shortWin[:3]...)
		awaitMoves(t, g, shortWin[:3]...)

		restored := p.newOptions()
		restored.Files = store.Open(storage.NewMemory(), nil)
		must(t, restored.Files.Restore(archive))
		l, ok := Open(List(restored.Files)[0], restored)
		if !ok {
			t.Fatal("the backup has no seat")
		}
		defer l.Close()
		playOn(t, h, l, shortWin[:4]...)

		both := Join(h.SeatLink(), g.options)
		defer both.Close()
		playOn(t, both, restart(t, g), shortWin...)
	})
}

// flaky loses messages, and then the connection, after a random number of them. Half the time it tells nobody.
type flaky struct {
	match.Conn
	left   atomic.Int32
	silent bool
	cuts   *atomic.Int32
}

func (f *flaky) passes() bool {
	left := f.left.Add(-1)
	if left == -1 {
		if f.cuts.Add(1); !f.silent {
			f.Close()
		}
	}
	return left >= 0
}

func (f *flaky) Send(message []byte) error {
	if time.Sleep(30 * time.Millisecond); !f.passes() {
		return nil
	}
	return f.Conn.Send(message)
}

func (f *flaky) Receive(ctx context.Context, limit int) ([]byte, error) {
	for {
		if message, err := f.Conn.Receive(ctx, limit); err != nil || f.passes() {
			return message, err
		}
	}
}

func TestNoMoveIsLostOrDoubledOnALineThatFails(t *testing.T) {
	for seed := range uint64(3) {
		onServer(t, func(t *testing.T, p place) {
			setup := firstLine()
			setup.Target = 0
			h, g := p.pair(setup)
			var cuts atomic.Int32
			line := rand.New(rand.NewPCG(seed, 1))
			p.server.wrap = func(conn match.Conn) match.Conn {
				f := &flaky{Conn: conn, silent: line.IntN(2) == 0, cuts: &cuts}
				f.left.Store(1 + line.Int32N(8))
				return f
			}
			sides := []*Link{restart(t, h), restart(t, g)}
			var moves []game.Move
			for r := rand.New(rand.NewPCG(seed, 2)); len(moves) < 30; {
				turn := len(moves) % 2
				s := awaitMoves(t, sides[turn], moves...)
				legal := s.Match.State().Moves()
				moves = append(moves, legal[r.IntN(len(legal))])
				must(t, sides[turn].Play(s.Match, moves[len(moves)-1]))
				switch r.IntN(6) {
				case 0:
					sides[turn] = restart(t, sides[turn])
				case 1:
					p.server.stop()
					p.server.start()
				}
			}
			if log := awaitMoves(t, sides[0], moves...).Match.Log(); len(log) != len(moves) || cuts.Load() < 5 {
				t.Errorf("after %d cuts the log is %q", cuts.Load(), log)
			}
		})
	}
}

func TestAResignationStandsOverTheMoveThatItCrossed(t *testing.T) {
	onServer(t, func(t *testing.T, p place) {
		h, g := p.pair(firstLine())
		p.server.stop()
		must(t, g.Play(awaitState(t, g, Lost).Match, game.Resign))
		g.Close()
		p.server.start()
		must(t, h.Play(h.Status().Match, shortWin[0]))
		awaitMoves(t, h, shortWin[0])
		awaitMoves(t, restart(t, g), shortWin[0], game.Resign)
	})
}

func TestAMoveThatComesTooLateGivesWayToTheClock(t *testing.T) {
	onServer(t, func(t *testing.T, p place) {
		setup := firstLine()
		setup.Clock = game.Clock{Time: 10 * time.Second}
		h, _ := p.pair(setup)
		p.server.stop()
		must(t, h.Play(awaitState(t, h, Lost).Match, shortWin[0]))
		time.Sleep(time.Minute)
		p.server.start()
		awaitMoves(t, h, game.Timeout)
	})
}

func TestTheListFollowsMatchesThatAreNotOpen(t *testing.T) {
	onServer(t, func(t *testing.T, p place) {
		h := p.host(firstLine())
		want := func(standings ...Standing) {
			t.Helper()
			var got []Standing
			Refresh(t.Context(), h.options)
			for _, listed := range List(h.options.Files) {
				got = append(got, listed.Standing)
			}
			if !slices.Equal(got, standings) {
				t.Fatalf("the list has %q, want %q", got, standings)
			}
		}
		h.Close()
		want(Invited)
		g := p.join(h.Invitation(), "Sam")
		await(t, g, "the seat", Status.Playing)
		want(MyTurn)

		p.server.stop()
		h = restart(t, h)
		must(t, h.Play(h.Status().Match, shortWin[0]))
		h.Close()
		want(Unsent)
		p.server.start()
		want(TheirTurn)
		must(t, g.Play(awaitMoves(t, g, shortWin[0]).Match, game.Resign))
		awaitMoves(t, g, shortWin[0], game.Resign)
		want(Ended)

		h = restart(t, h)
		h.MarkSeen()
		want()
		must(t, h.Offer(awaitState(t, h, Linked).Match, match.Rematch))
		s := await(t, g, "the offer", Status.Asked)
		h.Close()
		want(Rematch)
		must(t, g.Offer(s.Match, match.Rematch))
		must(t, g.Play(awaitMoves(t, g).Match, shortWin[0]))
		awaitMoves(t, g, shortWin[0])
		want(MyTurn)

		p.server.stop()
		p.server.store = &room.Memory{}
		p.server.start()
		want(Gone)
	})
}

func TestAnInvitationIsWithdrawnThoughTheLinkIsClosedAtOnce(t *testing.T) {
	onServer(t, func(t *testing.T, p place) {
		h := p.host(firstLine())
		p.server.stop()
		must(t, h.Play(awaitState(t, h, Lost).Match, game.Resign))
		h.Close()
		p.server.start()
		Refresh(t.Context(), h.options)
		if s := awaitState(t, p.join(h.Invitation(), ""), Failed); !errors.Is(s.Err, ErrGone) || len(h.options.Files.Tickets()) > 0 {
			t.Errorf("a guest is told %v, or the ticket is still there", s.Err)
		}
	})
}

func TestAMatchThatCannotBeCreatedLeavesNothing(t *testing.T) {
	onServer(t, func(t *testing.T, p place) {
		large := firstLine()
		design := large.Lattice.Design()
		for x := range 100 {
			design.Cells = append(design.Cells, lattice.Cell{X: x, Y: 9})
		}
		large.Lattice, _ = lattice.New(design)
		for _, want := range []error{ErrRefused, ErrNoServer} {
			l, err := Host(p.terms(large), p.newOptions())
			must(t, err)
			if err := l.AwaitRoom(); !errors.Is(err, want) || len(l.options.Files.Tickets()) > 0 {
				t.Errorf("the error is %v, want %v; or a ticket is left", err, want)
			}
			p.server.stop()
		}
	})
}

// FuzzRoomsMessages gives a seated link whatever a room might send.
func FuzzRoomsMessages(f *testing.F) {
	f.Add(`{"type":"state","acts":["0,0,0","undo 1","resign","rematch"],"you":2,"turn":1,"seats":[{"taken":true,"offer":"x"},{"taken":true}]}`)
	f.Add(`{"type":"state","from":3,"you":1,"said":{"n":1,"seat":2}}`)
	f.Add(`{"type":"error","code":"illegal","of":"act"}`)
	f.Fuzz(func(t *testing.T, message string) {
		options := place{t: t}.newOptions()
		options.Dial = func(context.Context, string) (match.Conn, error) { return nil, io.EOF }
		l, err := Host(Terms{Setup: firstLine(), Server: site}, options)
		must(t, err)
		defer l.Close()
		_, _ = l.receive(&connection{end: func() {}, queue: make(chan protocol.Request, maxQueued)}, []byte(message))
		if _, err := match.Of(l.Status().Match.Record()); err != nil {
			t.Error(err)
		}
		List(options.Files)
	})
}

func TestAnOfferOfARematchThatNobodyAnswersLapses(t *testing.T) {
	onServer(t, func(t *testing.T, p place) {
		h, g := p.pair(firstLine())
		playOn(t, h, g, game.Resign)
		g.Close()
		h.MarkSeen()
		must(t, h.Offer(h.Status().Match, match.Rematch))
		h.Close()
		time.Sleep(keptAfterEnd + time.Minute)
		for l, want := range map[*Link]int{h: 0, g: 1} { // the guest has yet to see the end
			if Refresh(t.Context(), l.options); len(l.options.Files.Tickets()) != want {
				t.Errorf("the list is %+v, want %d matches", List(l.options.Files), want)
			}
		}
	})
}
