package server

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/server/localpg"
	"tetrad/cmd/internal/websock"
)

const (
	patience  = 30 * time.Second
	cubeSetup = `{"format": 1, "game": "align", "moves": []}`
)

// cluster is started by the first test that needs it, so that a fuzzer's workers start none.
var cluster *localpg.Cluster

func TestMain(m *testing.M) {
	code := m.Run()
	if cluster != nil {
		if err := cluster.Close(); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(code)
}

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func newPostgres(t *testing.T) string {
	t.Helper()
	var err error
	if cluster == nil {
		cluster, err = localpg.Start()
		must(t, err)
	}
	url, err := cluster.NewDatabase(t.Context())
	must(t, err)
	return url
}

// onBoth runs a test with the option that names an empty database of each kind.
func onBoth(t *testing.T, test func(t *testing.T, database string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, "--data="+t.TempDir()) })
	t.Run("postgres", func(t *testing.T) { test(t, "--database="+newPostgres(t)) })
}

// running is a server in this process.
type running struct {
	t    testing.TB
	site string
	// more is its output after the first line.
	more *bufio.Reader
	log  *lockedBuffer
	stop func()
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func start(t testing.TB, args ...string) *running {
	t.Helper()
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	output, stdout := io.Pipe()
	r, exit := &running{t: t, more: bufio.NewReader(output), log: &lockedBuffer{}}, make(chan int, 1)
	args = append([]string{"--listen=127.0.0.1:0", "--data=" + t.TempDir(), "--database="}, args...)
	go func() {
		exit <- Run(ctx, args, stdout, r.log, netip.Addr{})
		_ = stdout.Close()
	}()
	r.stop = sync.OnceFunc(func() {
		if cancel(); <-exit != 0 {
			t.Errorf("the server has failed: %s", r.log)
		}
	})
	t.Cleanup(r.stop)
	line, err := r.more.ReadString('\n')
	must(t, err)
	r.site = strings.TrimSpace(line)
	return r
}

// local returns its address on loopback, whatever public one it has.
func (r *running) local() string {
	eventually(r.t, "the log's first line", func() bool { return strings.Contains(r.log.String(), `"address":"`) })
	_, rest, _ := strings.Cut(r.log.String(), `"address":"`)
	address, _, _ := strings.Cut(rest, `"`)
	return address
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for began := time.Now(); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > patience {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (r *running) get(path string) *http.Response {
	r.t.Helper()
	response, err := http.Get("http://" + r.local() + path)
	must(r.t, err)
	must(r.t, response.Body.Close())
	return response
}

// bot is one connection.
type bot struct {
	t testing.TB
	match.Conn
}

// tryDial returns the status with which the server answers, and a connection if it takes one.
func (r *running) tryDial(header http.Header) (bot, int) {
	r.t.Helper()
	socket, response, err := websocket.Dial(r.t.Context(), "ws://"+r.local()+"/"+protocol.Path, &websocket.DialOptions{HTTPHeader: header})
	if response == nil {
		r.t.Fatal(err)
	}
	if err != nil {
		return bot{}, response.StatusCode
	}
	r.t.Cleanup(func() { _ = socket.CloseNow() })
	return bot{r.t, websock.Wrap(socket)}, response.StatusCode
}

// dial connects, and sends some requests.
func (r *running) dial(requests ...protocol.Request) bot {
	r.t.Helper()
	b, status := r.tryDial(nil)
	if b.Conn == nil {
		r.t.Fatalf("the server answers %d", status)
	}
	b.send(requests...)
	return b
}

func (b bot) send(requests ...protocol.Request) {
	b.t.Helper()
	for _, request := range requests {
		request.Version = protocol.Version
		must(b.t, protocol.Send(b, request))
	}
}

// until reads on to a reply that is a refusal, or a state that is wanted.
func (b bot) until(wanted func(*protocol.State) bool) protocol.Reply {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.t.Context(), patience)
	defer cancel()
	for {
		message, err := b.Receive(ctx, protocol.MaxReply)
		must(b.t, err)
		reply, err := protocol.ParseReply(message)
		if must(b.t, err); reply.Error != nil || reply.State != nil && wanted(reply.State) {
			return reply
		}
	}
}

func (b bot) await(wanted func(*protocol.State) bool) *protocol.State {
	b.t.Helper()
	reply := b.until(wanted)
	if reply.Error != nil {
		b.t.Fatal(reply.Error)
	}
	return reply.State
}

func (b bot) expectRefusal(code protocol.Code, words string) {
	b.t.Helper()
	if refusal := b.until(func(*protocol.State) bool { return false }).Error; refusal.Code != code || !strings.Contains(refusal.Message, words) {
		b.t.Errorf("the refusal is %s, %q; want %s, with %q", refusal.Code, refusal.Message, code, words)
	}
}

func anyState(*protocol.State) bool { return true }

func hasActs(n int) func(*protocol.State) bool {
	return func(s *protocol.State) bool { return s.From+len(s.Acts) == n }
}

func creation() protocol.Request {
	return protocol.Request{Type: protocol.Create, Key: protocol.NewSecret(), Secret: protocol.NewSecret(), Name: "Ann", Seat: 1, Setup: []byte(cubeSetup)}
}

// seatTwo starts a match with a player on each of two servers.
func seatTwo(first, second *running) (create protocol.Request, ann, bo bot) {
	create = creation()
	ann = first.dial(create)
	ann.await(anyState)
	bo = second.dial(protocol.Request{Type: protocol.Open, Key: create.Key}, protocol.Request{Type: protocol.Sit, Secret: protocol.NewSecret(), Name: "Bo"})
	bo.await(func(s *protocol.State) bool { return s.You == 2 })
	ann.await(func(s *protocol.State) bool { return s.Turn == 1 })
	return create, ann, bo
}
