package database

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const (
	poolSize = 8
	channel  = "tetrad"
	// MaxNotice is the most bytes that Notify takes.
	MaxNotice = 7900
)

// OpenPostgres opens the database at a URL, which other servers may be using or opening too.
func OpenPostgres(ctx context.Context, url string) (*DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil { // which may quote the password
		return nil, errors.New("the database's URL cannot be read; it is written postgres://USER:PASSWORD@HOST/NAME")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = timeLimit / 2
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return nil, err
	}
	db := &DB{postgres: config}
	db.reader, db.writer = stdlib.OpenDB(*config, stdlib.OptionAfterConnect(prepare)), stdlib.OpenDB(*config, stdlib.OptionAfterConnect(prepare))
	db.reader.SetMaxOpenConns(poolSize)
	db.reader.SetMaxIdleConns(poolSize)
	db.writer.SetMaxOpenConns(poolSize)
	db.writer.SetMaxIdleConns(poolSize)
	if db, err = db.start(ctx, goose.DialectPostgres, goose.WithSessionLocker(locker)); err != nil {
		return nil, fmt.Errorf("the database %q: %w", config.Database, err)
	}
	return db, nil
}

// prepare makes commits wait for the disk, whatever the default. Every query here is a few look-ups in an index,
// so it is planned once, and a plan that was made for an empty table must not go on scanning it as it grows.
func prepare(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `
		SET plan_cache_mode = force_generic_plan; SET jit = off;
		SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
	return err
}

// Shared reports whether the database can carry notices between servers.
func (db *DB) Shared() bool { return db.postgres != nil }

// Notify sends a notice to every server that listens just now, this one included.
func (db *DB) Notify(ctx context.Context, notice string) error {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	_, err := db.reader.ExecContext(ctx, `SELECT pg_notify($1, $2)`, channel, notice)
	return err
}

// Listen passes on notices until the context or the connection ends.
func (db *DB) Listen(ctx context.Context, hear func(notice string)) error {
	conn, err := pgx.ConnectConfig(ctx, db.postgres)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }() // it has failed already, or is not wanted
	for _, err = conn.Exec(ctx, "LISTEN "+channel); err == nil; {
		const silenceLimit = 30 * time.Second // a server hears at least itself more often
		wait, cancel := context.WithTimeout(ctx, silenceLimit)
		notice, failure := conn.WaitForNotification(wait)
		if err = failure; err == nil {
			hear(notice.Payload)
		}
		cancel()
	}
	return err
}
