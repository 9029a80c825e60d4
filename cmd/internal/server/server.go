package server

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/play/match/room"
	"tetrad/cmd/internal/server/database"
	"tetrad/cmd/internal/server/site"
)

// server is one running copy.
type server struct {
	options Options
	db      *database.DB
	site    *site.Site
	// log drops lines in a flood. Nothing that a client has written goes into it, so no secret can.
	log     *slog.Logger
	hall    *room.Hall
	peers   *peers
	clients *clients
	health  health
	// working counts the WebSockets, and the work in the background.
	working sync.WaitGroup
}

func newServer(o Options, db *database.DB, files *site.Site, log *slog.Logger) *server {
	trusted, _ := parseProxies(o.TrustedProxy) // Validate has checked them
	s := &server{
		options: o, db: db, site: files, clients: newClients(o.Limits, trusted),
		log: slog.New(throttled{log.Handler(), rate.NewLimiter(10, 200)}),
	}
	s.peers = newPeers(db, s.log)
	s.hall = room.NewHall(room.Options{Store: roomStore{s}, MaxCells: o.Limits.Cells, Presence: s.peers.tellPresence})
	s.peers.hall = s.hall
	return s
}

func (s *server) routes() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /", s.site)
	routes.HandleFunc("GET /healthz", s.serveHealth)
	routes.HandleFunc("GET /"+protocol.Path, s.serveSocket)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", s.site.Policy())
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		if s.options.Domain != "" { // behind a proxy, the host may serve other things
			header.Set("Strict-Transport-Security", "max-age=31536000")
		}
		c := s.clients.of(r)
		if err := c.spend(1); err != nil {
			s.logEnd(c, err)
			header.Set("Retry-After", "1")
			http.Error(w, err.Error(), http.StatusTooManyRequests)
			return
		}
		routes.ServeHTTP(w, r.WithContext(withClient(r.Context(), c)))
	})
}

// health is the last check of the database, which stands for a moment so that asking cannot keep the disk busy.
type health struct {
	mu      sync.Mutex
	checked time.Time
	err     error
}

func (s *server) serveHealth(w http.ResponseWriter, r *http.Request) {
	const validFor, timeLimit = 100 * time.Millisecond, 2 * time.Second
	s.health.mu.Lock()
	if time.Since(s.health.checked) > validFor {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), timeLimit)
		s.health.err = s.db.Check(ctx)
		s.health.checked = time.Now()
		cancel()
	}
	err := s.health.err
	s.health.mu.Unlock()
	w.Header().Set("Cache-Control", "no-store")
	if err != nil {
		s.log.Error("the database cannot be written", "error", err)
		http.Error(w, "the database cannot be written", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n")) // the status is the answer
}

// sweep deletes what has been kept long enough, every hour.
func (s *server) sweep(ctx context.Context) {
	every(ctx, time.Hour, func() {
		s.clients.forgetIdle()
		switch rows, err := s.db.Sweep(ctx, time.Now()); {
		case err != nil && ctx.Err() == nil:
			s.log.Error("old matches and circles cannot be deleted", "error", err)
		case rows > 0:
			s.log.Info("deleted what had been kept long enough", "rows", rows)
		}
	})
}

// roomStore is the database as the rooms see it: within their visitors' limits, and telling the other servers.
type roomStore struct{ *server }

func (s roomStore) Append(ctx context.Context, id string, n int, entry []byte) error {
	if c := clientIn(ctx); c != nil && n == 0 {
		if err := c.create(); err != nil {
			return err
		}
	}
	err := s.db.Append(ctx, id, n, entry)
	if err == nil {
		s.peers.tellChange(id)
	}
	return err
}

func (s roomStore) Read(ctx context.Context, id string, n int) ([][]byte, error) {
	entries, err := s.db.Read(ctx, id, n)
	if c := clientIn(ctx); c != nil && n == 0 && len(entries) > 0 { // the room is opening, and has to replay them
		s.peers.showPresence(id)
		err = c.spend(len(entries) / entriesPerRequest)
	}
	return entries, err
}

// throttled is a log that drops what comes too fast.
type throttled struct {
	slog.Handler
	allowance *rate.Limiter
}

func (t throttled) Enabled(ctx context.Context, level slog.Level) bool {
	return t.Handler.Enabled(ctx, level) && t.allowance.Allow()
}
