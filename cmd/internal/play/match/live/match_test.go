package live

import (
	"bufio"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/game/align"
)

// side is a match with the updates that are on their way from it.
type side struct {
	*state
	sent    int
	pending []update
}

func (s *side) speak() {
	for ; s.sent < len(s.log); s.sent++ {
		s.pending = append(s.pending, update{At: s.sent + 1, Act: s.log[s.sent]})
	}
	s.pending = append(s.pending, update{At: len(s.log), Offer: s.mine})
}

func (s *side) deliver(t *rapid.T, to *side) {
	if len(s.pending) > 0 {
		if err := to.receive(s.pending[0]); err != nil {
			t.Fatalf("%+v after %q: %v", s.pending[0], to.log, err)
		}
		s.pending = s.pending[1:]
	}
}

func TestHonestSidesAgreeHoweverTheirMessagesCross(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		open := func(setup game.Record, log []string) *state {
			m, err := newMatch(setup, log)
			if err != nil {
				t.Fatal(err)
			}
			return m
		}
		setup := firstLine()
		setup.Opening = align.SwapOpening
		sides := [2]*side{{state: open(setup, nil)}, {state: open(match.Accept(setup, ""), nil)}}
		for range 150 {
			i := rapid.IntRange(0, 1).Draw(t, "side")
			s, other := sides[i], sides[1-i]
			// What is not allowed now is refused, and changes nothing.
			switch rapid.IntRange(0, 7).Draw(t, "action") {
			case 0:
				_ = s.add(string(rapid.SampledFrom(append(shortWin[:4:4], "swap", game.Resign)).Draw(t, "move")), true)
			case 1:
				_ = s.offer(rapid.SampledFrom([]Offer{s.undo(), Rematch, s.theirs, Refusal}).Draw(t, "offer"))
			case 2: // it is killed, and comes back
				mine := s.mine
				s.state = open(s.first, s.log)
				s.mine, s.sent, s.pending, other.sent, other.pending = mine, len(other.log), nil, len(s.log), nil
			case 3, 4:
				s.speak()
			default:
				s.deliver(t, other)
			}
		}
		for round := range 6 {
			s, other := sides[round%2], sides[1-round%2]
			s.speak()
			for range len(s.pending) {
				s.deliver(t, other)
			}
		}
		a, b := sides[0], sides[1]
		if !slices.Equal(a.log, b.log) || a.myTurn() == b.myTurn() || a.mine == b.mine && a.mine != noOffer && a.mine != Refusal {
			t.Fatalf("one has %q and offers %q, the other %q and %q", a.log, a.mine, b.log, b.mine)
		}
	})
}

func FuzzMessages(f *testing.F) {
	f.Add(`{"at":2,"act":"1,1,1"}` + "\n" + `{"at":2,"offer":"undo 1"}` + "\n")
	f.Add(`{"at":2,"act":"resign","offer":"rematch"}` + "\n")
	f.Add(`{"version":1,"secret":"AAAA","setup":{"format":1},"at":-1}` + "\n")
	setup := firstLine()
	f.Fuzz(func(t *testing.T, stream string) {
		reader := func() *bufio.Reader { return bufio.NewReader(strings.NewReader(stream)) }
		_, _ = receive[hello](reader(), lineLimit)
		_, _ = receive[welcome](reader(), welcomeLimit)
		m, err := newMatch(setup, []string{"0,0,0"})
		must(t, err)
		for in := reader(); err == nil; {
			var u update
			if u, err = receive[update](in, lineLimit); err == nil {
				err = m.receive(u)
			}
		}
		if moves := m.session.Record().Moves; len(m.log) > 2 || len(moves) != len(m.log) || moves[0] != "0,0,0" {
			t.Errorf("the guest alone brought the log to %q", m.log)
		}
		if strings.ContainsAny(err.Error(), "\x1b\n\r") {
			t.Errorf("the error %q is not safe to show", err)
		}
	})
}
