package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver, which needs no cgo
)

// FileName is that of SQLite's database in its folder.
const FileName = "tetrad.db"

// OpenSQLite opens the database in a folder, and makes both if they are missing.
func OpenSQLite(ctx context.Context, dir string) (*DB, error) {
	path := filepath.Join(dir, FileName)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	db, err := (&DB{
		writer: sqlitePool(path, 1, "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_txlock=immediate"),
		reader: sqlitePool(path, 4, "_query_only=on"),
	}).start(ctx, goose.DialectSQLite3)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return db, nil
}

// createPrivate makes a file that other users cannot read. SQLite gives its journal the same permissions.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func sqlitePool(path string, size int, options string) *sql.DB {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_busy_timeout=5000&" + options}
	pool, _ := sql.Open("sqlite", address.String()) // it fails only for an unknown driver
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}

// BackUp copies the SQLite database in a folder to a new file. A server may be using it meanwhile.
func BackUp(ctx context.Context, dir, to string) error {
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(path); err != nil {
		return err
	}
	if err := createPrivate(to); err != nil {
		return err
	}
	pool := sqlitePool(path, 1, "mode=rw")
	if _, err := pool.ExecContext(ctx, `VACUUM INTO $1`, to); err != nil {
		return errors.Join(fmt.Errorf("%s: %w", path, err), pool.Close(), os.Remove(to))
	}
	return pool.Close()
}
