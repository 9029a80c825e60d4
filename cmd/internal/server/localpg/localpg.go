//go:build unix

// Package localpg runs a PostgreSQL of its own in a temporary folder, for the tests and the load tool.
// It listens only on a Unix socket in that folder, and touches no other installation's data.
package localpg

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Cluster is a PostgreSQL with its databases.
type Cluster struct {
	programs, dir string
	// owner runs it in place of root, whom PostgreSQL refuses.
	owner     *syscall.Credential
	databases atomic.Int64
}

// Start makes a cluster and starts it.
func Start() (c *Cluster, err error) {
	c = &Cluster{}
	if c.programs, err = findPrograms(); err != nil {
		return nil, err
	}
	// Not under TMPDIR: a socket's path must be short, and its owner able to reach it.
	if c.dir, err = os.MkdirTemp("/tmp", "tetrad-pg"); err != nil {
		return nil, err
	}
	if os.Geteuid() == 0 {
		err = c.handOver("nobody")
	}
	if err == nil {
		err = c.run("initdb", "--no-sync", "--auth=trust", "--username=tetrad", "--encoding=UTF8", "--locale=C")
	}
	if err == nil {
		err = c.Resume()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(c.dir))
	}
	return c, nil
}

// findPrograms looks where Debian keeps them, and then on the PATH.
func findPrograms() (string, error) {
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1]), nil
	}
	program, err := exec.LookPath("initdb")
	if err != nil {
		return "", errors.New("PostgreSQL is not installed; `make test` installs it")
	}
	return filepath.Dir(program), nil
}

func (c *Cluster) handOver(name string) error {
	owner, err := user.Lookup(name)
	if err != nil {
		return err
	}
	uid, uidErr := strconv.Atoi(owner.Uid)
	gid, gidErr := strconv.Atoi(owner.Gid)
	if err := errors.Join(uidErr, gidErr); err != nil {
		return err
	}
	c.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	return os.Chown(c.dir, uid, gid)
}

func (c *Cluster) run(program string, args ...string) error {
	command := exec.Command(filepath.Join(c.programs, program), append(args, "--pgdata=data")...)
	command.Dir, command.SysProcAttr = c.dir, &syscall.SysProcAttr{Credential: c.owner}
	if output, err := command.CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(c.dir, "log")) // there may be none yet
		return fmt.Errorf("%s: %w: %s%s", program, err, output, log)
	}
	return nil
}

// Crash stops the cluster as a power cut would, so that it has to recover from its log.
func (c *Cluster) Crash() error { return c.run("pg_ctl", "stop", "--mode=immediate") }

// Resume starts the cluster, and waits until it answers.
func (c *Cluster) Resume() error {
	return c.run("pg_ctl", "start", "--log=log", "--options=-h '' -p 5432 -k "+c.dir)
}

// Close stops the cluster and deletes it.
func (c *Cluster) Close() error { return errors.Join(c.Crash(), os.RemoveAll(c.dir)) }

// NewDatabase makes an empty database, and returns its URL.
func (c *Cluster) NewDatabase(ctx context.Context) (string, error) {
	conn, err := pgx.Connect(ctx, c.url("postgres"))
	if err != nil {
		return "", err
	}
	name := fmt.Sprintf("tetrad%d", c.databases.Add(1))
	_, err = conn.Exec(ctx, "CREATE DATABASE "+name)
	return c.url(name), errors.Join(err, conn.Close(ctx))
}

func (c *Cluster) url(database string) string {
	return "postgres://tetrad@/" + database + "?port=5432&host=" + url.QueryEscape(c.dir)
}
