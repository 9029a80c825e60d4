package live

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/game/align"
)

// side is a link's status, with the updates that are on their way from it.
type side struct {
	Status
	told, theirs []match.Act
	pending      []update
}

func (s *side) speak() { s.pending, s.told = append(s.pending, s.updates(s.told)...), s.Match.Log() }

func (s *side) deliver(t *rapid.T, to *side) {
	if len(s.pending) > 0 {
		var err error
		if to.theirs, err = to.receive(to.theirs, s.pending[0]); err != nil {
			t.Fatalf("%+v after %q: %v", s.pending[0], to.Match.Log(), err)
		}
		s.pending = s.pending[1:]
	}
}

// act tries a move or an offer. What is not allowed now changes nothing.
func (s *side) act(t *rapid.T) {
	if rapid.Bool().Draw(t, "moves") {
		if next, err := s.Match.Play(rapid.SampledFrom(append(shortWin[:7:7], "swap", game.Resign)).Draw(t, "move")); err == nil {
			s.advance(next)
		}
	} else if offer := rapid.SampledFrom([]match.Act{s.Match.Undo(), match.Rematch, s.Theirs, match.Refusal}).Draw(t, "offer"); s.Mine == "" && s.allows(offer) {
		s.Mine = offer
		_ = s.settle()
	}
}

func (s *side) reconnect(other *side) {
	s.told, s.pending = surelyShared(s.Match.Log(), len(other.Match.Log())), nil
	s.theirs = s.told
}

func TestHonestSidesAgreeHoweverTheirMessagesCross(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := firstLine()
		setup.Opening = align.SwapOpening
		var sides [2]*side
		for seat := range sides {
			m, err := match.New(match.Seated(setup, seat), nil)
			if err != nil {
				t.Fatal(err)
			}
			sides[seat] = &side{Status: Status{Match: m}}
		}
		for range 150 {
			i := rapid.IntRange(0, 1).Draw(t, "side")
			s, other := sides[i], sides[1-i]
			switch rapid.IntRange(0, 7).Draw(t, "action") {
			case 0, 1:
				s.act(t)
			case 2: // it is killed, and comes back
				s.Theirs = ""
				s.reconnect(other)
				other.reconnect(s)
			case 3, 4:
				s.speak()
			default:
				s.deliver(t, other)
			}
		}
		for round := range 8 {
			s, other := sides[round%2], sides[1-round%2]
			s.speak()
			for range len(s.pending) {
				s.deliver(t, other)
			}
		}
		a, b := sides[0], sides[1]
		if _, unsettled := a.Agreed(); !slices.Equal(a.Match.Log(), b.Match.Log()) || unsettled || !a.Delivered || !b.Delivered {
			t.Fatalf("one has %q and %+v, the other %q and %+v", a.Match.Log(), a.Status, b.Match.Log(), b.Status)
		}
	})
}

func FuzzMessages(f *testing.F) {
	f.Add(`{"at":2,"act":"1,1,1"}` + "\n" + `{"at":2,"offer":"undo 1"}`)
	f.Add(`{"at":2,"act":"resign","offer":"rematch"}`)
	f.Add(`{"at":-1}`)
	f.Fuzz(func(t *testing.T, stream string) {
		m, err := match.New(firstLine(), []match.Act{"0,0,0"})
		must(t, err)
		s := side{Status: Status{Match: m}}
		for line := range strings.Lines(stream) {
			var u update
			if err == nil && json.Unmarshal([]byte(line), &u) == nil {
				s.theirs, err = s.receive(s.theirs, u)
			}
		}
		if mine := s.Match.MyActs(0); len(mine) > 1 || len(s.Match.Log()) > 3 || len(mine) == 0 && !s.Match.Over() {
			t.Errorf("the guest alone brought the log to %q", s.Match.Log())
		}
		if err != nil && strings.ContainsAny(err.Error(), "\x1b\n\r") {
			t.Errorf("the error %q is not safe to show", err)
		}
	})
}
