package live

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"strings"
	"testing"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/game/align"
)

func TestAMatchAndItsRematch(t *testing.T) {
	h, g := pair(t)
	if start := h.Status().Match; g.Play(g.Status().Match, "0,0,0") == nil || h.Play(start, "9,9,9") == nil || h.Play(g.Status().Match, "0,0,0") == nil ||
		h.Offer(start, match.Rematch) == nil {
		t.Error("a move out of turn, off the board or in another position, or an early rematch, was let through")
	}
	playOn(t, h, g, shortWin...)
	first := await(t, h, "the end", Status.Finished)
	must(t, g.Offer(g.Status().Match, match.Rematch))
	await(t, h, "the offer", Status.Asked)
	must(t, h.Offer(first.Match, match.Rematch))
	here, there := awaitMoves(t, h).Match.Record(), awaitMoves(t, g).Match.Record()
	if p := there.Players; here.ID != there.ID || here.ID == first.Match.Record().ID || p[0].Name != "Sam" || p[0].Elsewhere || p[1].Wins != 1 {
		t.Fatalf("the rematch is %+v for the host and %+v for the guest", here, there)
	}
	playOn(t, g, h, "2,2,2", game.Resign)
	if _, ok := Resume(first.Match.Record(), h.options); ok {
		t.Error("the first match was resumed after its rematch")
	}
}

func TestUndoTakesBackTheAskersLastMoveIfBothAgree(t *testing.T) {
	h, g := pair(t)
	ask := func(asker, other *Link, answer func(Status, match.Act) error) {
		t.Helper()
		s := asker.Status()
		must(t, asker.Offer(s.Match, s.Match.Undo()))
		s = await(t, other, "the offer", Status.Asked)
		must(t, answer(s, s.Theirs))
	}
	playOn(t, h, g, shortWin[:4]...)
	ask(h, g, func(s Status, _ match.Act) error { return g.Offer(s.Match, match.Refusal) })
	if s := await(t, h, "the refusal", Status.Declined); h.Offer(s.Match, s.Match.Undo()) == nil || len(s.Match.Record().Moves) != 4 {
		t.Errorf("after a refusal the moves are %v, or another offer was let through", s.Match.Record().Moves)
	}
	playOn(t, h, g, shortWin[:5]...)
	ask(h, g, func(s Status, offer match.Act) error { return g.Offer(s.Match, offer) })
	awaitMoves(t, g, shortWin[:4]...)
	awaitMoves(t, h, shortWin[:4]...)
	ask(h, g, func(s Status, offer match.Act) error { return g.Offer(s.Match, offer) })
	if !awaitMoves(t, g, shortWin[:2]...).Match.Record().UsedUndo || !awaitMoves(t, h, shortWin[:2]...).Match.Record().UsedUndo {
		t.Error("a record does not tell of the undo")
	}
}

func TestEitherSideGoesOnFromItsFiles(t *testing.T) {
	h, g := pair(t)
	playOn(t, h, g, shortWin[:2]...)
	g.Close()
	must(t, h.Play(awaitState(t, h, Lost).Match, shortWin[2]))
	must(t, h.Offer(h.Status().Match, match.UndoOne))
	h = restart(t, h)
	g = restart(t, g)
	await(t, g, "the move and the offer that were made meanwhile", func(s Status) bool { return s.Asked() && len(s.Match.Log()) == 3 })

	h.Close()
	must(t, g.Play(g.Status().Match, shortWin[3]))
	g.Close()
	g = Join(h.Invitation(), "", g.options) // as pasting the invitation again does
	t.Cleanup(g.Close)
	h = restart(t, h)
	awaitMoves(t, h, shortWin[:4]...)
	playOn(t, h, g, shortWin...)
}

func TestNoMoveIsLostOnALineThatDelaysSplitsAndCuts(t *testing.T) {
	setup := firstLine()
	setup.Target = 0
	h := host(t, setup)
	line := newProxy(t, h.Invitation().Addresses[0], 1)
	g := join(t, at(h.Invitation(), line.address), "")

	model, err := game.Open(align.Start, setup)
	must(t, err)
	for r := rand.New(rand.NewPCG(1, 2)); !model.Over() && model.Played() < 60; {
		legal := model.State().Moves()
		_, err := model.Play(legal[r.IntN(len(legal))])
		must(t, err)
	}
	playOn(t, h, g, model.Record().Moves...)
	if line.cuts.Load() < 2 {
		t.Errorf("the line was cut only %d times", line.cuts.Load())
	}
}

func TestStrangersDoNotKeepTheGuestOut(t *testing.T) {
	h := host(t, firstLine())
	inv := h.Invitation()
	for i := range maxGreetings + 8 {
		conn, err := net.Dial("tcp", inv.Addresses[0])
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		if i%8 == 0 {
			_, _ = io.WriteString(conn, "GET / HTTP/1.0\r\n\r\n")
		}
	}
	wrong, _ := json.Marshal(hello{Version: version, Secret: randomBytes(secretSize), Token: randomBytes(secretSize)})
	for _, text := range []string{string(wrong), "{}", strings.Repeat("x", 8*lineLimit)} {
		c := rawGuest(t, inv)
		_ = c.Send([]byte(text))
		if answer, err := c.Receive(t.Context(), lineLimit); err == nil {
			t.Errorf("a stranger was told %q", answer)
		}
	}
	if s := h.Status(); s.State != Opening || s.Match != nil {
		t.Errorf("strangers changed the host's state to %d: %v", s.State, s.Err)
	}
	playOn(t, h, join(t, inv, ""), shortWin[:2]...)
}

func TestAnInvitationAdmitsOneGuest(t *testing.T) {
	h, g := pair(t)
	g.Close()
	if s := awaitState(t, join(t, h.Invitation(), "Eve"), Failed); !errors.Is(s.Err, ErrTaken) || s.Match != nil {
		t.Errorf("a second guest got %v", s.Err)
	}
	playOn(t, h, restart(t, g), shortWin[:2]...)
}

func TestAGuestTrustsOnlyTheInvitationsKey(t *testing.T) {
	h, other := host(t, firstLine()), host(t, firstLine())
	inv, elsewhere := h.Invitation(), []string{closedPort(t), other.Invitation().Addresses[0]}
	misled := at(other.Invitation(), elsewhere...)
	misled.HostKey = inv.HostKey // with the right secret, so that only the key can keep it out
	if s := awaitState(t, join(t, misled, ""), Lost); !errors.Is(s.Err, ErrUnreachable) || other.Status().Match != nil {
		t.Errorf("with the wrong key: %v", s.Err)
	}
	awaitState(t, join(t, at(inv, append(elsewhere, inv.Addresses[0])...), ""), Linked)
}

func TestAClosedLinkNoLongerListens(t *testing.T) {
	h, g := pair(t)
	h.Discard()
	await(t, g, "the host to be gone", func(s Status) bool { return errors.Is(s.Err, ErrUnreachable) })
	if id := h.Status().Match.Record().ID; Kept(h.options.Files, id) || !Kept(g.options.Files, id) {
		t.Error("only the guest should still have its ticket")
	}
}

func TestAGuestWhoBreaksTheRulesChangesNothing(t *testing.T) {
	for want, text := range map[string]string{
		"9,9,9":               `{"at":2,"act":"9,9,9"}`,
		`move 2, "0,0,0"`:     `{"at":2,"act":"0,0,0"}`,
		"other player's turn": `{"at":2,"act":"1,1,1"}` + "\n" + `{"at":3,"act":"2,2,2"}`,
		"must agree":          `{"at":2,"act":"undo 1","offer":"undo 1"}`,
		"cannot be offered":   `{"at":1,"offer":"rematch"}`,
		"not those":           `{"at":1,"act":"4,4,4"}`,
		"of this match":       `{"at":7,"act":"4,4,4"}`,
		`"\x1b[2J"`:           `{"at":2,"act":"\u001b[2J"}`,
		"cannot be read":      "\x1b[2J",
		"too long":            `{"at":2,"act":"1,1,1"` + strings.Repeat(" ", lineLimit) + "}",
		"too fast":            strings.Repeat(`{"at":1}`+"\n", 40*mostIdle),
	} {
		t.Run(want, func(t *testing.T) {
			h := host(t, firstLine())
			c := rawGuest(t, h.Invitation())
			must(t, send(c, hello{Version: version, Secret: h.Invitation().Secret, Token: randomBytes(secretSize), Name: "\x1b[2J" + strings.Repeat("e", 99)}))
			must(t, h.Play(awaitState(t, h, Linked).Match, "0,0,0"))
			awaitMoves(t, h, "0,0,0")
			_ = c.Send([]byte(text)) // the host may hang up before the end
			s := awaitState(t, h, Failed)
			if !errors.Is(s.Err, ErrBroken) || !strings.Contains(s.Err.Error(), want) || strings.Contains(s.Err.Error()+s.Match.Record().Players[1].Name, "\x1b") {
				t.Errorf("the error is %q, and the guest is called %q", s.Err, s.Match.Record().Players[1].Name)
			}
			if legal := 1 + strings.Count(text, `"1,1,1"}`); len(s.Match.Record().Moves) != legal {
				t.Errorf("the moves are %v", s.Match.Record().Moves)
			}
		})
	}
}

func TestAGuestChecksItsHost(t *testing.T) {
	var setup bytes.Buffer
	must(t, json.Compact(&setup, firstLine().JSON()))
	greeting := `{"version":1,"setup":` + setup.String() + "}\n"
	for want, answer := range map[string]string{
		"another version":     `{"version":2,"at":"anything"}` + "\n",
		"no open seat":        `{"version":1,"setup":{"format":1,"game":"align"}}` + "\n",
		"drain":               strings.Replace(greeting, `"game":"align"`, `"game":"drain"`, 1),
		"9,9,9":               greeting + `{"at":1,"act":"9,9,9"}` + "\n",
		"other player's turn": greeting + `{"at":1,"act":"0,0,0"}` + "\n" + `{"at":2,"act":"resign 2"}` + "\n",
		"too long":            strings.Repeat(" ", welcomeLimit+8<<10),
	} {
		if s := awaitState(t, join(t, rawHost(t, answer), ""), Failed); !strings.Contains(s.Err.Error(), want) {
			t.Errorf("got %q, want %q", s.Err, want)
		}
	}
}

func TestAGuestOfAnotherVersionIsToldSo(t *testing.T) {
	h := host(t, firstLine())
	c := rawGuest(t, h.Invitation())
	must(t, send(c, hello{Version: version + 1, Secret: h.Invitation().Secret}))
	if w, err := receive[welcome](t.Context(), c, lineLimit, testPatience); err != nil || w.Refused != refusedVersion || w.Version != version {
		t.Errorf("the answer is %+v, %v", w, err)
	}
	await(t, h, "the host to know", func(s Status) bool { return errors.Is(s.Err, ErrVersion) })
	awaitState(t, join(t, h.Invitation(), ""), Linked)
}

func TestAGuestWhoComesBackTakesTheSeatAtOnce(t *testing.T) {
	h, g := pair(t)
	playOn(t, h, g, shortWin[:2]...)
	back := Join(h.Invitation(), "", g.options) // while the host still has the old connection
	t.Cleanup(back.Close)
	if s := awaitState(t, g, Failed); !errors.Is(s.Err, ErrBusy) {
		t.Errorf("the old connection ended with %v", s.Err)
	}
	playOn(t, h, back, shortWin[:4]...)
}

func TestCrossedUndoOffersGiveBothTheirMoveBack(t *testing.T) {
	h, g := pair(t)
	playOn(t, h, g, shortWin[:4]...)
	h.Close()
	must(t, g.Offer(g.Status().Match, match.UndoOne))
	g.Close()
	h = restart(t, h)
	must(t, h.Offer(h.Status().Match, match.UndoTwo))
	awaitMoves(t, restart(t, g), shortWin[:2]...)
	awaitMoves(t, h, shortWin[:2]...)
}

func TestAResignationStandsOverTheMoveThatItCrossed(t *testing.T) {
	h, g := pair(t)
	playOn(t, h, g, shortWin[:2]...)
	h.Close()
	must(t, g.Play(g.Status().Match, game.Resign))
	g.Close()
	h = restart(t, h)
	must(t, h.Play(h.Status().Match, shortWin[2]))
	for _, side := range []*Link{restart(t, g), h} {
		awaitMoves(t, side, shortWin[0], shortWin[1], "resign 2")
		await(t, side, "both to know", Status.Finished)
	}
}
