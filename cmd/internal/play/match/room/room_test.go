package room

import (
	"bytes"
	"encoding/json"
	"testing"
	"testing/synctest"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
)

// inHall runs a test with a hall of its own, and time that passes only when everything waits.
func inHall(t *testing.T, test func(*testing.T, *Hall)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, NewHall(Options{Store: &Memory{}, MaxCells: 100})) })
}

func TestOnlyTheSeatToMoveMayMakeALegalMove(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		create(t, h, plainSetup).act("0,0,0").wantRefusal(protocol.Illegal)
		ann, ben := pair(t, h, h, plainSetup)
		stranger := open(t, h, "not-the-secret-of-any-seat")
		stranger.send(protocol.Request{Type: protocol.Sit, Secret: "not-the-secret-of-any-seat"}).wantRefusal(protocol.Taken)
		stranger.act("0,0,0").wantRefusal(protocol.NotSeated)
		stranger.act("resign").wantRefusal(protocol.NotSeated)
		ben.act("0,0,0").wantRefusal(protocol.Illegal)
		ann.act(" 0, 0, 0").wantRefusal("")
		for _, act := range []match.Act{"0,0,0", "9,9,9", "", "timeout", "resign 1", match.UndoOne, match.Rematch} {
			ben.act(act).wantRefusal(protocol.Illegal)
		}
		stranger.wantLog("0,0,0")
		if s := ben.state; s.You != 2 || s.Turn != 2 || s.Seats[0].Name != "Ann" || !s.Seats[0].Present || stranger.state.You != 0 {
			t.Errorf("Ben is told %+v", s)
		}
	})
}

func TestARequestThatIsSentTwiceCountsOnce(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ann, ben := pair(t, h, h, plainSetup)
		ann.act("0,0,0")
		ben.act("1,0,0")
		ann, ben = pair(t, h, h, plainSetup)
		ann.send(protocol.Request{Type: protocol.Act, Act: "0,0,0"}).wantRefusal("")
		ann.send(protocol.Request{Type: protocol.Act, Act: "2,0,0"}).wantRefusal(protocol.Stale)
		ben.send(protocol.Request{Type: protocol.Act, At: 1, Act: "resign"}).wantLog("0,0,0", "1,0,0", "resign 2")
		ann.offer(match.Rematch)
		ben.offer(match.Rematch).send(protocol.Request{Type: protocol.Act, At: 1, Act: "resign"})
		if ben.state.Over || ben.state.You != 1 || ben.state.Seats[0].Name != "Ben" {
			t.Errorf("in the rematch Ben is told %+v", ben.state)
		}
	})
}

func TestAnUndoNeedsBoth(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ann, ben := pair(t, h, h, plainSetup)
		ann.offer(match.UndoOne).wantRefusal(protocol.Illegal)
		ann.act("0,0,0").offer(match.UndoOne)
		ben.offer(match.Refusal).offer(match.UndoOne).wantRefusal(protocol.Illegal)
		ben.act("1,0,0").offer(match.UndoOne)
		ann.offer(match.UndoTwo).wantLog("0,0,0", "1,0,0", match.UndoTwo)
	})
}

func TestPhrasesAreFew(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ann, ben := pair(t, h, h, plainSetup)
		for range protocol.MaxPhrases + 1 {
			ben.send(protocol.Request{Type: protocol.Say, Phrase: protocol.Hello})
		}
		ben.wantRefusal(protocol.Illegal)
		if said := ann.settle().state.Said; said != (protocol.Said{N: protocol.MaxPhrases, Seat: 2, Phrase: protocol.Hello}) {
			t.Errorf("Ann hears %+v", said)
		}
	})
}

func TestWhatEndsAConnection(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		open(t, h, "").wantRefusal(protocol.NotFound)
		create(t, h, `{"format":1,"game":"align","lattice":"cube-5"}`).wantRefusal(protocol.TooLarge)
		create(t, h, `{"format":1,"game":"drain"}`).wantRefusal(protocol.BadRequest)
		ann := create(t, h, plainSetup)
		for range requestBurst + 1 {
			ann.send(protocol.Request{Type: protocol.Pong})
		}
		ann.wantRefusal(protocol.TooMany)
		visitor := open(t, h, "")
		create(t, h, plainSetup).act("resign")
		visitor.wantRefusal(protocol.NotFound)
		create(t, h, plainSetup).wantRefusal(protocol.NotFound)
		if rooms := h.Rooms(); len(rooms) > 0 {
			t.Errorf("the hall still holds %v", rooms)
		}
	})
}

func TestNoSecretIsStored(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		pair(t, h, h, plainSetup)
		entries, _ := h.options.Store.Read(t.Context(), ID(key), 0)
		for _, secret := range []string{key, annSecret, benSecret} {
			if all := bytes.Join(entries, nil); len(entries) != 2 || bytes.Contains(all, []byte(secret)) {
				t.Errorf("the store has %s", all)
			}
		}
	})
}

func TestAReaderThatHasStoppedHoldsUpNobody(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ann, ben := pair(t, h, h, plainSetup)
		near, far := match.Pipe()
		defer near.Close()
		go func() { _ = h.Serve(t.Context(), far, protocol.Request{Type: protocol.Open, Key: key}) }()
		began := time.Now()
		for range 20 {
			ann.act("0,0,0").offer(match.UndoOne)
			ben.offer(match.UndoOne)
		}
		if len(ben.log) != 40 || time.Since(began) > 0 {
			t.Errorf("%d acts took %v", len(ben.log), time.Since(began))
		}
	})
}

func clocked(clock string) string {
	text, _ := json.Marshal(map[string]any{"format": 3, "game": "align", "lattice": "cube-4", "clock": clock})
	return string(text)
}

func TestTheClockAllowsForLagAndRunsOut(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ann, ben := pair(t, h, h, clocked("1m+2s"))
		time.Sleep(10*time.Second + lagAllowance)
		if seats := ann.act("0,0,0").state.Seats; seats[0].Millis != 52_000 || seats[1].Millis != 60_000 {
			t.Errorf("the clocks are %+v", seats)
		}
		time.Sleep(time.Minute + lagAllowance - time.Millisecond)
		ben.act("1,0,0")
		time.Sleep(52*time.Second + lagAllowance)
		ben.wantLog("0,0,0", "1,0,0", "timeout")
		if s := ben.state; s.Winner != 2 || s.Running || s.Seats[0].Millis != 0 || s.Seats[1].Millis != 2001 {
			t.Errorf("Ben is told %+v", s)
		}
	})
}

func TestAClockOfMinutesWaitsForBoth(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		create(t, h, clocked("1m+0s")).conn.Close()
		ben := open(t, h, "").send(protocol.Request{Type: protocol.Sit, Secret: benSecret})
		time.Sleep(time.Hour)
		ben.wantLog()
		if open(t, h, annSecret); !ben.settle().state.Running {
			t.Error("the clock is stopped with both there")
		}
	})
}

func TestTimeRunsOutWithNobodyConnected(t *testing.T) {
	inHall(t, func(t *testing.T, h *Hall) {
		ann, ben := pair(t, h, h, clocked("1d"))
		ben.conn.Close()
		ann.act("0,0,0").conn.Close()
		time.Sleep(23 * time.Hour)
		open(t, h, benSecret).act("1,0,0").conn.Close()
		time.Sleep(25 * time.Hour)
		restarted := NewHall(h.options)
		connect(t, restarted, protocol.Request{Type: protocol.Look}).wantLog("0,0,0", "1,0,0", "timeout")
	})
}

func TestTwoHallsServeOneRoom(t *testing.T) {
	inHall(t, func(t *testing.T, first *Hall) {
		options := first.options
		options.Presence = first.SetElsewhere
		second := NewHall(options)
		ann, ben := pair(t, first, second, plainSetup)
		if !ann.state.Seats[1].Present {
			t.Errorf("Ann is told %+v", ann.state)
		}
		ann.act("0,0,0")
		ben.wantLog()
		ben.send(protocol.Request{Type: protocol.Act, At: 1, Act: "1,0,0"}).wantLog("0,0,0", "1,0,0")
		first.Refresh(ID(key))
		ann.wantLog("0,0,0", "1,0,0")
		if ben.conn.Close(); ann.settle().state.Seats[1].Present {
			t.Error("Ben is still present")
		}
	})
}
