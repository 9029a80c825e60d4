//go:build linux

package main

import (
	"context"
	"net/netip"
	"os"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/server"
)

const serveVariable = "TETRAD_TEST_SERVE"

// TestMain lets the test's own program stand in for the server's.
func TestMain(m *testing.M) {
	if os.Getenv(serveVariable) != "" {
		os.Exit(server.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr, netip.Addr{}))
	}
	os.Exit(m.Run())
}

func TestNoAnsweredMoveIsLostOrDoubledByKills(t *testing.T) {
	t.Setenv(serveVariable, "yes")
	for database, want := range map[string]string{"sqlite": "3 kills;", "postgres": "3 kills and a crash of PostgreSQL;"} {
		var out strings.Builder
		p := plan{program: os.Args[0], matches: 8, kills: 3, pace: 200 * time.Millisecond, length: 600 * time.Millisecond}
		if err := p.run(t.Context(), database, &out); err != nil || !strings.Contains(out.String(), want) || !strings.Contains(out.String(), "80 stored") {
			t.Errorf("%s: %v\n%s", database, err, &out)
		}
	}
}

func TestALostOrDoubledMoveIsNoticed(t *testing.T) {
	d := duel{script: []match.Act{"a", "b", "c"}, sent: map[int]time.Time{0: {}, 1: {}}}
	for stored, sound := range map[string]bool{"a b": true, "a": false, "a a": false, "a b b": false, "a b c": false} {
		var s protocol.State
		for act := range strings.FieldsSeq(stored) {
			s.Acts = append(s.Acts, match.Act(act))
		}
		if err := d.check(2, &s); (err == nil) != sound {
			t.Errorf("with %q stored: %v", stored, err)
		}
	}
}
