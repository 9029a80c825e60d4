// Package server is tetrad-server: it serves the web app, and carries matches and circles over a WebSocket.
// All that matters is in its database, so it may be killed at any moment, and several may share one. docs/server.md is its manual.
package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"tetrad/cmd/internal/server/database"
	"tetrad/cmd/internal/server/site"
	"tetrad/lattice/textfile"
)

const (
	exitFailure = 1
	exitUsage   = 2
	// shutdownLimit is how long downloads have to finish.
	shutdownLimit = 3 * time.Second
)

// version is set by the Makefile, through the linker.
var version string

// Run carries out a command line, and serves until the context ends. home is this computer's address on the home network.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer, home netip.Addr) (exitCode int) {
	var o Options
	answered := false // by --help or --version, after which kong parses on
	_, err := newParser(&o, kong.Writers(stdout, stderr), kong.Exit(func(int) { answered = true })).Parse(args)
	switch {
	case answered:
		return 0
	case err != nil:
		err, exitCode = fmt.Errorf("%w (see tetrad-server --help)", err), exitUsage
	case o.Backup != "":
		err = database.BackUp(ctx, o.Data, o.Backup)
	default:
		err = run(ctx, o, stdout, slog.New(slog.NewJSONHandler(stderr, nil)), home)
	}
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "tetrad-server:", textfile.Printable(err.Error())) // if that fails, the exit code is left to say it
	return cmp.Or(exitCode, exitFailure)
}

func run(ctx context.Context, o Options, stdout io.Writer, log *slog.Logger, home netip.Addr) (err error) {
	listener, err := net.Listen("tcp", o.Listen)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // once it has served, it is closed already
	var announcement string
	o.URL, announcement = announce(o.URL, listener.Addr().(*net.TCPAddr).AddrPort(), home)
	files, err := loadSite(o, log)
	if err != nil {
		return err
	}
	db, err := openDatabase(ctx, o)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if o.Domain != "" {
		listener = tls.NewListener(listener, certificates(o))
	}
	if _, err := io.WriteString(stdout, announcement); err != nil {
		return err
	}
	log.Info("listening", "address", listener.Addr().String(), "url", o.URL, "postgres", db.Shared(), "version", version)
	defer log.Info("stopped")
	return newServer(o, db, files, log).serve(ctx, listener)
}

func openDatabase(ctx context.Context, o Options) (*database.DB, error) {
	if o.Database != "" {
		return database.OpenPostgres(ctx, o.Database)
	}
	return database.OpenSQLite(ctx, o.Data)
}

// loadSite does without the web app only if none was named, and there is none beside the program.
func loadSite(o Options, log *slog.Logger) (*site.Site, error) {
	dir := o.Web
	if dir == "" {
		program, _ := os.Executable() // without it, the working folder is tried
		if target, err := filepath.EvalSymlinks(program); err == nil {
			program = target
		}
		dir = filepath.Join(filepath.Dir(program), "web")
	}
	files, err := site.Load(os.DirFS(dir), o.URL)
	switch {
	case err == nil:
		return files, nil
	case o.Web == "" && errors.Is(err, os.ErrNotExist):
		log.Warn("there is no web app, so links open only in the desktop game", "folder", dir)
		return &site.Site{}, nil
	default:
		return nil, fmt.Errorf("the web app in %s: %w", dir, err)
	}
}

// certificates proves the domain within TLS itself, so no other port is needed.
func certificates(o Options) *tls.Config {
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS, HostPolicy: autocert.HostWhitelist(o.Domain),
		Cache: autocert.DirCache(filepath.Join(o.Data, "certificates")), Client: &acme.Client{DirectoryURL: o.ACME},
	}
	return manager.TLSConfig()
}

// serve returns once every connection has ended, and every write that was begun.
func (s *server) serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	web := &http.Server{
		Handler: s.routes(), BaseContext: func(net.Listener) context.Context { return ctx }, ConnState: s.clients.countSocket,
		ReadTimeout: firstMessageLimit, WriteTimeout: 10 * time.Minute, IdleTimeout: time.Minute, MaxHeaderBytes: 16 << 10,
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	s.peers.start(ctx, &s.working)
	s.working.Go(func() { s.sweep(ctx) })
	s.working.Go(func() {
		<-ctx.Done()
		patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownLimit)
		defer cancel()
		if web.Shutdown(patience) != nil {
			_ = web.Close() // it is ending in any case
		}
	})
	err := web.Serve(listener)
	stop()
	s.working.Wait()
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

// every calls do at once, and then after each pause, until the context ends.
func every(ctx context.Context, pause time.Duration, do func()) {
	for ctx.Err() == nil {
		do()
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
	}
}
