package game_test

import (
	"bytes"
	"strings"
	"testing"

	"tetrad/game"
)

func TestAClockIsWrittenOneWay(t *testing.T) {
	for given, want := range map[string]string{
		"5m+3s": "5m+3s", "3+2": "3m+2s", "10M + 5S": "10m+5s", "1h": "60m+0s", "1m30s+1s": "90s+1s",
		"500ms+100ms": "0.5s+0.1s", "3d": "3d", "none": "none",
	} {
		var clock, again game.Clock
		if err := clock.UnmarshalText([]byte(given)); err != nil || clock.String() != want {
			t.Errorf("%q reads as %v, %v; want %s", given, clock, err, want)
		}
		if err := again.UnmarshalText([]byte(want)); err != nil || again != clock {
			t.Errorf("%q reads back as %v, %v", want, again, err)
		}
	}
	for _, bad := range []string{"soon", "5m+", "+3s", "0d", "31d", "0m+3s", "-5m", "5m+-1s", "25h", "5m+2h", "3d+1s", "nan", "1e9"} {
		if clock := new(game.Clock); clock.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q is read as %v", bad, clock)
		}
	}
}

func TestARecordWithAClockHasFormat3(t *testing.T) {
	record, warnings, err := game.ReadRecord("test", strings.NewReader(`{"format": 1, "game": "align", "clock": "5m+3s"}`))
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	if text := record.JSON(); !bytes.Contains(text, []byte(`"format": 3`)) || !bytes.Contains(text, []byte(`"clock": "5m+3s"`)) {
		t.Errorf("it is written as %s", text)
	}
}
