package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/play/match/room"
	"tetrad/cmd/internal/server/database"
)

func TestAMatchIsPlayedAcrossTwoServersAndOutlastsThem(t *testing.T) {
	onBoth(t, func(t *testing.T, database string) {
		first, second := start(t, database), start(t, database)
		create, ann, bo := seatTwo(first, second)
		watcher := first.dial(protocol.Request{Type: protocol.Open, Key: create.Key}, protocol.Request{Type: protocol.Act, Act: "1,1,1"})
		watcher.expectRefusal(protocol.NotSeated, "")
		ann.send(protocol.Request{Type: protocol.Act, Act: "0,0,0"})
		bo.await(hasActs(1))
		bo.send(protocol.Request{Type: protocol.Act, At: 1, Act: "0,0,0"})
		bo.expectRefusal(protocol.Illegal, "")
		bo.send(protocol.Request{Type: protocol.Act, At: 1, Act: "2,2,2"})
		bo.await(hasActs(2))
		first.stop()
		second.stop()

		s := start(t, database).dial(protocol.Request{Type: protocol.Open, Key: create.Key, Secret: create.Secret}).await(anyState)
		if !slices.Equal(s.Acts, []match.Act{"0,0,0", "2,2,2"}) || s.You != 1 || s.Seats[1].Name != "Bo" {
			t.Errorf("after a restart the match is %+v", s)
		}
	})
}

func TestALostNotificationLosesNothing(t *testing.T) {
	url := newPostgres(t)
	server := start(t, "--database="+url)
	create, _, bo := seatTwo(server, server)
	db, err := database.OpenPostgres(t.Context(), url) // which stores a move, and tells nobody
	must(t, err)
	must(t, db.Append(t.Context(), room.ID(create.Key), 2, []byte(`{"kind": "act", "act": "0,0,0"}`)), db.Close())
	bo.await(hasActs(1))
}

func TestServersTellEachOtherWhoIsThere(t *testing.T) {
	database := "--database=" + newPostgres(t)
	first, second := start(t, database), start(t, database)
	create, ann, bo := seatTwo(first, second)
	watcher := first.dial(protocol.Request{Type: protocol.Open, Key: create.Key})
	watcher.await(func(s *protocol.State) bool { return s.Seats[0].Present && s.Seats[1].Present })
	bo.Close()
	watcher.await(func(s *protocol.State) bool { return !s.Seats[1].Present })
	ann.Close()
}

func TestHealthAndPlayFollowPostgres(t *testing.T) {
	server := start(t, "--database="+newPostgres(t))
	create, ann, bo := seatTwo(server, server)
	must(t, cluster.Crash())
	status := server.get("/healthz").StatusCode
	ann.send(protocol.Request{Type: protocol.Act, Act: "0,0,0"})
	ann.expectRefusal(protocol.Unavailable, "")
	if must(t, cluster.Resume()); status != http.StatusServiceUnavailable {
		t.Errorf("without its database, the health is %d", status)
	}
	eventually(t, "health", func() bool { return server.get("/healthz").StatusCode == http.StatusOK })
	eventually(t, "the match", func() bool {
		ann = server.dial(protocol.Request{Type: protocol.Open, Key: create.Key, Secret: create.Secret})
		return ann.until(anyState).Error == nil
	})
	ann.send(protocol.Request{Type: protocol.Act, Act: "0,0,0"})
	bo.await(hasActs(1))
}

func TestNoSecretIsStoredOrLogged(t *testing.T) {
	dir := t.TempDir()
	server := start(t, "--data="+dir)
	create, ann, _ := seatTwo(server, server)
	ann.send(protocol.Request{Type: protocol.Type(create.Secret)})
	ann.expectRefusal(protocol.BadRequest, "")
	founder := found(t, server)
	server.get("/" + create.Key)
	server.stop()
	stored, err := os.ReadFile(filepath.Join(dir, database.FileName))
	if must(t, err); !bytes.Contains(stored, []byte("Ann")) || !strings.Contains(server.log.String(), `"code":"bad-request"`) {
		t.Fatalf("the database or the log is empty: %s", server.log)
	}
	for _, secret := range []string{create.Key, create.Secret, founder.Secret, founder.Key} {
		if secret = secret[:16]; bytes.Contains(stored, []byte(secret)) || strings.Contains(server.log.String(), secret) {
			t.Errorf("%s is in the database or the log: %s", secret, server.log)
		}
	}
	for line := range strings.Lines(server.log.String()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("the log has the line %q", line)
		}
	}
}

// FuzzMessages sends two messages on a connection. Whatever they are, the server must answer or hang up, and not fail.
func FuzzMessages(f *testing.F) {
	const member = `"version": 2, "key": "kkkkkkkkkkkkkkkkkkkkkk", "secret": "ssssssssssssssssssssss"`
	founding := `{"type": "circle-found", "title": "A\u0000", "name": "B", ` + member + `}`
	f.Add(`{"type": "create", "seat": 1, "setup": `+cubeSetup+`, `+member+`}`, `{"type": "act", "act": "resign"}`)
	f.Add(founding, `{"type": "circle-results", "plays": [{"kind": "level", "game": "match3", "name": "x", "moves": ["0,0 1,0"]}], `+member+`}`)
	f.Add(founding, `{"type": "circle-moves", "member": 1, "subject": {"game": "drain", "name": "2027-01-31"}, `+member+`}`)
	f.Add(`{"type": "circle-"}`, `[]`)
	f.Add("", "\xff")
	server := start(f, "--max-rate=1000000", "--max-matches=100000000", "--max-connections=10000")
	f.Fuzz(func(t *testing.T, first, second string) {
		local := *server
		local.t = t
		b := local.dial()
		must(t, b.Send([]byte(first)))
		reply, err := protocol.Receive(t.Context(), b, protocol.MaxReply)
		if err == nil && b.Send([]byte(second)) == nil && b.Send([]byte("the end")) == nil {
			for more := reply; err == nil; more, err = protocol.Receive(t.Context(), b, protocol.MaxReply) {
				reply = more
			}
		}
		if log := server.log.String(); !json.Valid(reply) || strings.Contains(log, "panic") || strings.Contains(log, `"ERROR"`) {
			t.Errorf("the last reply is %q, and the log %s", reply, log)
		}
	})
}
