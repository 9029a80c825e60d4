package screentest

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/play/match/room"
)

var (
	// servers holds a *Server for each site that a driver can reach.
	servers     sync.Map
	serverCount atomic.Int32
)

// Server keeps matches in memory, for all drivers.
type Server struct {
	Site string
	hall *room.Hall

	mu sync.Mutex
	// running ends when the server is stopped.
	running context.Context
	stop    context.CancelFunc
}

// NewServer starts a server with a site of its own.
func NewServer(t testing.TB) *Server {
	s := &Server{Site: fmt.Sprintf("https://games%d.example/", serverCount.Add(1)), hall: room.NewHall(room.Options{Store: &room.Memory{}})}
	s.Start()
	servers.Store(s.Site, s)
	t.Cleanup(s.Stop)
	return s
}

// Start takes connections again.
func (s *Server) Start() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.running, s.stop = context.WithCancel(context.Background())
}

// Stop hangs up on everybody, and takes no connection until Start.
func (s *Server) Stop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stop()
}

func dialServer(_ context.Context, site string) (match.Conn, error) {
	found, ok := servers.Load(site)
	if !ok {
		return nil, syscall.ECONNREFUSED
	}
	s := found.(*Server)
	s.mu.Lock()
	running := s.running
	s.mu.Unlock()
	if running.Err() != nil {
		return nil, syscall.ECONNREFUSED
	}
	near, far := match.Pipe()
	go func() {
		defer far.Close()
		message, _ := far.Receive(running, protocol.MaxFirst) // no message is no request
		if first, err := protocol.ParseRequest(message); err == nil {
			_ = s.hall.Serve(running, far, first) // the visitor has been told
		}
	}()
	return near, nil
}
