package match3_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"tetrad/game"
	"tetrad/game/match3"
)

// The file holds records of random play, each with what "replay --json" printed for it in the first release. Never change it.
func TestReleasedRecordsReplayAsBefore(t *testing.T) {
	text, err := os.ReadFile("testdata/released.jsonl")
	if err != nil || len(text) == 0 {
		t.Fatal("no records:", err)
	}
	for line := range bytes.Lines(text) {
		var golden struct {
			Record game.Record
			Report game.Report
		}
		if err := json.Unmarshal(line, &golden); err != nil {
			t.Fatal(err)
		}
		session, err := game.Open(match3.Start, golden.Record)
		if err != nil {
			t.Fatalf("seed %d: %v", golden.Record.Seed, err)
		}
		if got := session.Report(); !reflect.DeepEqual(got, golden.Report) {
			t.Errorf("seed %d: got %+v, want %+v", golden.Record.Seed, got, golden.Report)
		}
	}
}
