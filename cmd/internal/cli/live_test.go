package cli

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/platform/desktop/socket"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/play/match/room"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/websock"
	"tetrad/game"
)

// hostArgs listens on loopback only, so that is all that the invitation holds.
var hostArgs = []string{"host", "align", "--listen", "127.0.0.1:0", "--lattice", "cube-4", "--no-window", "--computer1", "easy", "--time", "5ms"}

// process is the program, running by itself.
type process struct {
	*exec.Cmd
	t      *testing.T
	out    *bufio.Reader
	errors bytes.Buffer
}

func spawn(t *testing.T, home string, args ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.CommandContext(t.Context(), "tetrad", args...), t: t} // TestMain has put it on the path
	p.Env, p.Stderr = append(os.Environ(), "TETRAD_HOME="+home, "GORACE=atexit_sleep_ms=0"), &p.errors
	out, err := p.StdoutPipe()
	if err != nil || p.Start() != nil {
		t.Fatal("the program does not start")
	}
	p.out = bufio.NewReader(out)
	t.Cleanup(p.kill)
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill() // it may have ended already
	_ = p.Wait()
}

func (p *process) invitation() string {
	line, _ := p.out.ReadString('\n')
	return strings.TrimSpace(line)
}

// finished returns the record of a whole match, which is all that is left of the output.
func (p *process) finished() game.Record {
	p.t.Helper()
	text, _ := io.ReadAll(p.out)
	if err := p.Wait(); err != nil {
		p.t.Fatalf("%v: %s", err, &p.errors)
	}
	record, _, err := game.ReadRecord("the output", bytes.NewReader(text))
	if session, _, illegal := games.Open(record); err != nil || illegal != nil || !session.Over() {
		p.t.Fatalf("no finished record: %s", text)
	}
	return record
}

func TestTwoComputersPlayLiveAndPrintTheSameRecord(t *testing.T) {
	home := t.TempDir()
	host := spawn(t, home, hostArgs...)
	guest := spawn(t, home, "join", host.invitation(), "--no-window", "--computer", "easy", "--time", "5ms", "--name", "Sam\x1b[2J")
	here, there := host.finished(), guest.finished()
	if !bytes.Equal(here.JSON(), there.JSON()) || here.Players[1].Name != "Sam\uFFFD[2J" {
		t.Errorf("the host prints %s and the guest %s", here.JSON(), there.JSON())
	}
}

func TestKilledProgramsGoOnByTheSameCommands(t *testing.T) {
	hostHome, guestHome := t.TempDir(), t.TempDir()
	host := spawn(t, hostHome, hostArgs...)
	word := host.invitation()
	inv, err := live.ReadInvitation(word)
	if err != nil {
		t.Fatal(err)
	}
	// The test plays the guest's first moves, so that it knows when the match is half done.
	files := store.Open(disk.At(guestHome), nil)
	defer files.Close()
	guest := live.Join(inv, live.Options{Files: files, Network: socket.Network{}, Wake: func() {}})
	defer guest.Close()
	guest.Sit("")
	s := guest.Status()
	for began := time.Now(); s.Match == nil || len(s.Match.Log()) < 5; s = guest.Status() {
		if s.Playing() && s.Match.MyTurn() {
			_ = guest.Play(s.Match, s.Match.State().Moves()[0]) // a second try in one position is refused
		}
		if time.Sleep(time.Millisecond); time.Since(began) > time.Minute {
			t.Fatalf("the match has stalled: %+v", s)
		}
	}
	host.kill()
	guest.Close()

	host = spawn(t, hostHome, hostArgs...)
	if again := host.invitation(); again != word {
		t.Fatalf("the invitation has become %s", again)
	}
	there := spawn(t, guestHome, "join", word, "--no-window", "--computer", "easy", "--time", "5ms").finished()
	for i, move := range s.Match.Record().Moves {
		if there.Moves[i] != move {
			t.Fatalf("%v went on as %v", s.Match.Record().Moves, there.Moves)
		}
	}
	host.finished()
}

func TestAHostThatHasGoneIsExplained(t *testing.T) {
	host := spawn(t, t.TempDir(), hostArgs...)
	word := host.invitation()
	host.kill()
	guest := spawn(t, t.TempDir(), "join", word, "--no-window")
	if err := guest.Wait(); err == nil || !strings.Contains(guest.errors.String(), "cannot be reached at 127.0.0.1:") {
		t.Errorf("%v: %s", err, &guest.errors)
	}
}

// serve starts a server of matches on loopback, and returns its URL.
func serve(t *testing.T) string {
	hall := room.NewHall(room.Options{Store: &room.Memory{}})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		conn := websock.Wrap(socket)
		message, _ := conn.Receive(r.Context(), protocol.MaxFirst)
		first, _ := protocol.ParseRequest(message)
		_ = hall.Serve(r.Context(), conn, first)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestTwoComputersPlayOnAServerAndAThirdIsTurnedAway(t *testing.T) {
	url, home := serve(t), t.TempDir()
	host := spawn(t, home, "host", "align", "--server", url, "--clock", "5m+3s", "--rule", "follow", "--lattice", "cube-4", "--no-window", "--time", "5ms")
	link := host.invitation()
	join := []string{"join", link, "--no-window", "--computer", "easy", "--time", "5ms"}
	there, here := spawn(t, home, join...).finished(), host.finished()
	if !strings.HasPrefix(link, url+"/#tetrad:") || !bytes.Equal(here.JSON(), there.JSON()) || here.Format != 3 || here.Clock.String() != "5m+3s" {
		t.Errorf("at %s the host prints %s and the guest %s", link, here.JSON(), there.JSON())
	}
	late := spawn(t, t.TempDir(), join...)
	if _ = late.Wait(); late.ProcessState.ExitCode() != 1 || !strings.Contains(late.errors.String(), "both seats belong to others") {
		t.Errorf("a third exits %d: %s", late.ProcessState.ExitCode(), &late.errors)
	}
}

func TestAComputerThatThinksTooLongLosesOnTime(t *testing.T) {
	host := spawn(t, t.TempDir(), "host", "align", "--listen", "127.0.0.1:0", "--clock", "0.1s", "--no-window", "--time", "10m")
	guest := spawn(t, t.TempDir(), "join", host.invitation(), "--no-window", "--time", "10m")
	if here, there := host.finished(), guest.finished(); !slices.Equal(here.Moves, there.Moves) || here.Moves[len(here.Moves)-1] != game.Timeout {
		t.Errorf("the moves are %q and %q", here.Moves, there.Moves)
	}
}

func TestAKilledHostGoesOnAtItsServer(t *testing.T) {
	home, args := t.TempDir(), []string{"host", "align", "--server", serve(t), "--lattice", "cube-4", "--no-window", "--time", "5ms"}
	host := spawn(t, home, args...)
	link := host.invitation()
	host.kill()
	guest := spawn(t, t.TempDir(), "join", link, "--no-window", "--time", "5ms")
	if host = spawn(t, home, args...); host.invitation() != link {
		t.Fatal("the host has made another match")
	}
	host.finished()
	guest.finished()
}
