// Package database keeps a server's rooms and circles, in SQLite or in PostgreSQL. One set of SQL serves both.
// Whatever a method has stored when it returns outlasts a crash or a power cut.
package database

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// timeLimit bounds a statement that has no caller to give up on it.
const timeLimit = 10 * time.Second

// DB is an open database. Its methods may be called from any goroutine.
type DB struct {
	// SQLite has one connection that writes, so that writers queue here and not on the file's lock.
	reader, writer *sql.DB
	// postgres is nil for SQLite.
	postgres *pgx.ConnConfig

	appends, reads chan *job
	closing        chan struct{}
	batching       sync.WaitGroup
}

// start brings the schema up to date.
func (db *DB) start(ctx context.Context, dialect goose.Dialect, options ...goose.ProviderOption) (*DB, error) {
	if err := migrate(ctx, db.writer, dialect, options...); err != nil {
		return nil, errors.Join(err, db.reader.Close(), db.writer.Close())
	}
	db.appends, db.reads, db.closing = make(chan *job), make(chan *job), make(chan struct{})
	db.batching.Go(func() { db.runBatches(db.appends, db.commit) })
	db.batching.Go(func() { db.runBatches(db.reads, db.catchUp) })
	return db, nil
}

func migrator(db *sql.DB, dialect goose.Dialect, options ...goose.ProviderOption) (*goose.Provider, error) {
	folder, _ := fs.Sub(migrations, "migrations") // the name is a valid one
	return goose.NewProvider(dialect, db, folder, options...)
}

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, options ...goose.ProviderOption) error {
	provider, err := migrator(db, dialect, options...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err == nil && stored > known {
		return fmt.Errorf("it is from a newer version of the server: its schema is %d, and this one knows %d", stored, known)
	}
	return err
}

// Close finishes the write in hand, and closes the database.
func (db *DB) Close() error {
	close(db.closing)
	db.batching.Wait()
	return errors.Join(db.reader.Close(), db.writer.Close())
}

// Check stores something, to see whether that works.
func (db *DB) Check(ctx context.Context) error {
	_, err := db.writer.ExecContext(ctx,
		`INSERT INTO health VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET checked = $1`, time.Now().UnixNano())
	return err
}

// inTransaction commits what change has done, unless that fails.
func (db *DB) inTransaction(ctx context.Context, change func(*sql.Tx) error) error {
	tx, err := db.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // after a commit it does nothing
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// collect returns a value for each row of a query. fields says where in the value each column goes.
func collect[T any](ctx context.Context, q querier, fields func(*T) []any, query string, args ...any) (all []T, err error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var value T
		if err := rows.Scan(fields(&value)...); err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}
