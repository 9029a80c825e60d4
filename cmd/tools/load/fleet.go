//go:build linux

package main

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"

	"tetrad/cmd/internal/server/database"
	"tetrad/cmd/internal/server/localpg"
)

// fleet is one server on SQLite, or two that share PostgreSQL.
type fleet struct {
	program, dir string
	postgres     *localpg.Cluster
	databaseURL  string
	servers      []*process
}

type process struct {
	command *exec.Cmd
	// site is nil while it is not running.
	site atomic.Pointer[string]
}

func newFleet(ctx context.Context, program, kind string) (f *fleet, err error) {
	if kind != "sqlite" && kind != "postgres" {
		return nil, errors.New("the databases are sqlite and postgres")
	}
	f = &fleet{program: program, servers: []*process{{}}}
	if f.dir, err = os.MkdirTemp("", "tetrad-load"); err != nil {
		return nil, err
	}
	if kind == "postgres" {
		if f.postgres, err = localpg.Start(); err == nil {
			f.databaseURL, err = f.postgres.NewDatabase(ctx)
		}
		f.servers = append(f.servers, &process{})
	}
	for _, p := range f.servers {
		if err == nil {
			err = f.start(p)
		}
	}
	if err != nil {
		return nil, errors.Join(err, f.close())
	}
	return f, nil
}

// start runs a server with its usual limits. The tool stands for a proxy, so that each player has an address of their own.
func (f *fleet) start(p *process) error {
	command := exec.Command(f.program, "--listen=127.0.0.1:0", "--trusted-proxy=127.0.0.1", "--data="+f.dir, "--database="+f.databaseURL)
	logName := filepath.Join(f.dir, "log")
	log, err := os.OpenFile(logName, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	command.Stderr, command.SysProcAttr = log, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err = errors.Join(err, log.Close()); err != nil {
		return err
	}
	p.command = command
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		text, _ := os.ReadFile(logName) // it is only to explain
		return fmt.Errorf("the server did not start: %s", text[max(len(text)-500, 0):])
	}
	p.site.Store(new(strings.TrimSpace(line)))
	return nil
}

func (p *process) kill() {
	if p.site.Store(nil); p.command != nil {
		_ = p.command.Process.Kill() // it may have ended already
		_ = p.command.Wait()         // which says that it was killed
		p.command = nil
	}
}

func (f *fleet) close() (err error) {
	for _, p := range f.servers {
		p.kill()
	}
	if f.postgres != nil {
		err = f.postgres.Close()
	}
	return errors.Join(err, os.RemoveAll(f.dir))
}

// peakMemory returns the most that each server has had resident, added up, in megabytes.
func (f *fleet) peakMemory() (total int, err error) {
	for _, p := range f.servers {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
		_, line, _ := strings.Cut(string(status), "VmHWM:")
		var kibibytes int
		if _, scanErr := fmt.Sscan(line, &kibibytes); scanErr != nil {
			return 0, errors.Join(err, scanErr)
		}
		total += kibibytes * 1024
	}
	return total / 1e6, nil
}

// multiply stores each match ten times, under IDs that are spread like real ones, and returns how many there then are.
func (f *fleet) multiply(ctx context.Context) (count int, err error) {
	driver, address := "sqlite", filepath.Join(f.dir, database.FileName)+"?_busy_timeout=5000"
	if f.postgres != nil {
		driver, address = "pgx", f.databaseURL
	}
	db, err := sql.Open(driver, address)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	_, err = db.ExecContext(ctx, `
		WITH turns (k) AS (VALUES (1), (2), (3), (4), (5), (6), (7), (8), (9))
		INSERT INTO entries SELECT substr(room, k + 1) || substr(room, 1, k), n, entry, stored FROM entries, turns`)
	if err != nil {
		return 0, err
	}
	err = db.QueryRowContext(ctx, `SELECT count(*) FROM entries WHERE n = 0`).Scan(&count)
	return count, err
}
