package game_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/drain"
	"tetrad/game/match3"
	"tetrad/game/slide"
	"tetrad/lattice/textfile"
)

func FuzzRecord(f *testing.F) {
	f.Add(fullRecord().JSON())
	f.Add([]byte(`{"format":1,"game":"align","lattice":"cube-4","target":1,"moves":["0,0,0","1,1,1"],"redo":["2,2,2"]}`))
	f.Add([]byte(`{"format":1,"game":"align","lattice":{"mesh":"hex","align":3,"layers":["ooo\no"],"add":[[0,0,-1]]},"moves":["0,0,0"]}`))
	f.Add([]byte(`{"format":1,"game":"drain","board":["1 2 2","1 3 3"],"moves":["1,0"]}`))
	f.Add([]byte(`{"format":1,"game":"match3","seed":7,"size":"5x5","specials":true,"colours":4,"moves":["0,0 0,1"]}`))
	f.Add([]byte(`{"format":1,"game":"2048","seed":7,"board":[". . .",". . .","4 4 4"],"moves":["right"]}`))
	rules := map[string]game.Rules{"align": align.Start, "drain": drain.Start, "match3": match3.Start, "2048": slide.Start}
	f.Fuzz(func(t *testing.T, file []byte) {
		record, _, err := game.ReadRecord("fuzz.json", bytes.NewReader(file))
		if err != nil {
			checkMessage(t, err)
			return
		}
		saved := reread(t, record)
		if start, ok := rules[record.Game]; ok {
			session, err := game.Open(start, saved)
			if err != nil {
				checkMessage(t, err)
				return
			}
			again, err := game.Open(start, reread(t, session.Record()))
			if err != nil || !reflect.DeepEqual(describe(again), describe(session)) {
				t.Fatalf("this save resumes otherwise (%v):\n%s", err, session.Record().JSON())
			}
		}
	})
}

func checkMessage(t *testing.T, err error) {
	if message := err.Error(); textfile.Printable(message) != message || len(message) > 1000 || strings.Contains(message, "Go value") {
		t.Fatalf("unfit message %q", message)
	}
}

// reread writes a record and reads it back, which must change nothing.
func reread(t *testing.T, record game.Record) game.Record {
	again, err := readRecord(string(record.JSON()))
	if err != nil || !bytes.Equal(again.JSON(), record.JSON()) {
		t.Fatalf("this reads otherwise (%v):\n%s", err, record.JSON())
	}
	return again
}

// describe returns all that can be seen of a session's position.
func describe(s *game.Session) []any {
	facts := []any{s.Outcome(), s.Points(), s.State().Scores(), s.State().Moves()}
	if puzzle, ok := s.State().(game.Puzzle); ok {
		facts = append(facts, puzzle.Rows())
	}
	return facts
}
