package room

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/game"
)

// failing is a store whose appends sometimes fail, before or after they have taken effect.
type failing struct {
	Memory
	lock   sync.Mutex
	chance *rand.Rand
}

func (f *failing) Append(ctx context.Context, id string, n int, entry []byte) error {
	f.lock.Lock()
	defer f.lock.Unlock()
	if f.chance == nil || f.chance.IntN(8) > 0 {
		return f.Memory.Append(ctx, id, n, entry)
	}
	if f.chance.IntN(2) == 0 {
		_ = f.Memory.Append(ctx, id, n, entry)
	}
	return errors.New("the database has gone away")
}

// randomRequest is one that a player might send who knows a log, be it the latest or not.
func randomRequest(t *testing.T, r *rand.Rand, setup game.Record, log []match.Act) protocol.Request {
	m, err := match.New(setup, log)
	if err != nil {
		t.Fatalf("the log %q breaks the rules: %v", log, err)
	}
	request := protocol.Request{Type: protocol.Act, At: len(log), Act: "resign"}
	switch n := r.IntN(20); {
	case m.Over():
		request.Type, request.Act = protocol.Offer, match.Rematch
	case n < 5:
		request.Type, request.Act = protocol.Offer, []match.Act{match.UndoOne, match.UndoTwo, match.Refusal}[r.IntN(3)]
	case n < 19:
		moves := m.State().Moves()
		request.Act = match.Act(moves[r.IntN(len(moves))])
	}
	return request
}

// longestLog returns the longest that anybody has been told, and checks that every other begins it.
func longestLog(t *testing.T, longest []match.Act, clients []*client) []match.Act {
	for _, c := range clients {
		if match.Shared(c.settle().log, longest) < min(len(c.log), len(longest)) {
			t.Fatalf("one was told %q, and another %q", longest, c.log)
		}
		if len(c.log) > len(longest) {
			longest = slices.Clone(c.log)
		}
	}
	return longest
}

// Players act at random and at once, in halls that seldom hear of each other. Whatever anybody has been told stays true.
func TestHallsAgreeWhateverFails(t *testing.T) {
	for seed := range uint64(3) {
		synctest.Test(t, func(t *testing.T) {
			store, r := &failing{}, rand.New(rand.NewPCG(seed, 1))
			halls := []*Hall{NewHall(Options{Store: store}), NewHall(Options{Store: store})}
			ann, ben := pair(t, halls[0], halls[1], clocked("1m+1s"))
			first, _, _ := new(boards).open([]byte(plainSetup))
			store.chance = rand.New(rand.NewPCG(seed, 2))
			clients, secrets := []*client{ann, ben, ann, ben}, []string{annSecret, benSecret}
			var longest []match.Act
			for range 120 {
				for i, c := range clients {
					if r.IntN(4) == 0 || c.refusal == protocol.Unavailable {
						c.conn.Close()
						clients[i] = open(t, halls[r.IntN(2)], secrets[i%2])
					}
				}
				for _, c := range clients {
					_ = protocol.Send(c.conn, randomRequest(t, r, first.Setup(), c.log))
				}
				time.Sleep(time.Duration(r.IntN(9000)) * time.Millisecond)
				longest = longestLog(t, longest, clients)
			}
			store.lock.Lock()
			store.chance = nil
			store.lock.Unlock()
			stored := open(t, NewHall(Options{Store: store}), "").log
			if match.Shared(stored, longest) < len(longest) || match.Rounds(stored) == 0 {
				t.Fatalf("players were told %q; the store has %q", longest, stored)
			}
		})
	}
}
