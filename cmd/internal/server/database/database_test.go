package database

import (
	"database/sql"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pressly/goose/v3"
	"pgregory.net/rapid"

	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/play/match/room"
	"tetrad/cmd/internal/server/localpg"
)

var cluster *localpg.Cluster

func TestMain(m *testing.M) {
	var err error
	if cluster, err = localpg.Start(); err != nil {
		log.Fatal(err)
	}
	code := m.Run()
	if err := cluster.Close(); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// backend is a database that has not yet been opened.
type backend struct {
	dialect goose.Dialect
	tryOpen func() (*DB, error)
	raw     *sql.DB
}

func (b backend) open(t *testing.T) *DB {
	t.Helper()
	db, err := b.tryOpen()
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func (b backend) count(t *testing.T, table string) (n int) {
	t.Helper()
	must(t, b.raw.QueryRow("SELECT count(*) FROM "+table).Scan(&n))
	return n
}

func onBoth(t *testing.T, test func(*testing.T, backend)) {
	t.Run("sqlite", func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "a ?#% folder")
		must(t, os.Mkdir(dir, 0o700))
		raw := sqlitePool(filepath.Join(dir, FileName), 1, "")
		t.Cleanup(func() { must(t, raw.Close()) })
		test(t, backend{goose.DialectSQLite3, func() (*DB, error) { return OpenSQLite(t.Context(), dir) }, raw})
	})
	t.Run("postgres", func(t *testing.T) {
		url, err := cluster.NewDatabase(t.Context())
		must(t, err)
		raw, err := sql.Open("pgx", url)
		must(t, err)
		t.Cleanup(func() { must(t, raw.Close()) })
		test(t, backend{goose.DialectPostgres, func() (*DB, error) { return OpenPostgres(t.Context(), url) }, raw})
	})
}

func TestRoomsAreKeptAsInMemory(t *testing.T) {
	onBoth(t, func(t *testing.T, b backend) {
		db, ctx, run := b.open(t), t.Context(), 0
		rapid.Check(t, func(t *rapid.T) {
			var model room.Memory
			run++
			for step := range 6 {
				id := fmt.Sprint(run, rapid.SampledFrom([]string{"a", "'; DROP TABLE entries; --"}).Draw(t, "room"))
				n, entry := rapid.IntRange(0, 2).Draw(t, "n"), fmt.Appendf(nil, `{"name":"Åse \\ 你 %d"}`, step)
				if got, want := db.Append(ctx, id, n, entry), model.Append(ctx, id, n, entry); !errors.Is(got, want) {
					t.Fatalf("Append = %v, want %v", got, want)
				}
				from := rapid.IntRange(0, 2).Draw(t, "from")
				got, err := db.Read(ctx, id, from)
				want, _ := model.Read(ctx, id, from)
				behind, behindErr := db.Behind(ctx, []room.Open{{ID: "none"}, {ID: id, Entries: from}})
				if errors.Join(err, behindErr) != nil || !slices.EqualFunc(got, want, slices.Equal) || len(behind) != min(len(want), 1) {
					t.Fatalf("Read = %q, %v; Behind = %q, %v; want %q", got, err, behind, behindErr, want)
				}
			}
		})
	})
}

func TestOfRivalEntriesExactlyOneIsStored(t *testing.T) {
	onBoth(t, func(t *testing.T, b backend) {
		const rooms = 200
		servers := []*DB{b.open(t), b.open(t)}
		var all sync.WaitGroup
		var stored atomic.Int64
		for i := range 4 * rooms {
			all.Go(func() {
				db, id, entry := servers[i%2], fmt.Sprint(i/4), fmt.Append(nil, i)
				err := db.Append(t.Context(), id, 0, entry)
				got, readErr := db.Read(t.Context(), id, 0)
				if next := db.Append(t.Context(), id, 1, []byte(id)); next == nil || errors.Is(next, room.ErrConflict) {
					if rest, err := db.Read(t.Context(), id, 1); err != nil || len(rest) != 1 || string(rest[0]) != id {
						t.Errorf("room %s catches up with %q, %v", id, rest, err)
					}
				}
				if won := len(got) > 0 && slices.Equal(got[0], entry); readErr != nil || won != (err == nil) || !won && !errors.Is(err, room.ErrConflict) {
					t.Errorf("Append(%s) = %v, and then the room has %q, %v", entry, err, got, readErr)
				} else if won {
					stored.Add(1)
				}
			})
		}
		if all.Wait(); stored.Load() != rooms {
			t.Errorf("%d entries were stored in %d rooms", stored.Load(), rooms)
		}
	})
}

func TestEveryEarlierSchemaIsUpgradedWithItsMatches(t *testing.T) {
	files, _ := migrations.ReadDir("migrations")
	for version := 1; version < len(files); version++ {
		onBoth(t, func(t *testing.T, b backend) {
			provider, err := migrator(b.raw, b.dialect)
			must(t, err)
			_, err = provider.UpTo(t.Context(), int64(version))
			must(t, err)
			_, err = b.raw.Exec(`INSERT INTO entries (room, n, entry, stored) VALUES ('old', 0, 'kept', 1)`)
			must(t, err)
			db := b.open(t)
			got, err := db.Read(t.Context(), "old", 0)
			if must(t, err, db.Join(t.Context(), "key", "Title", "secret", "Ann")); len(got) != 1 || string(got[0]) != "kept" {
				t.Errorf("after schema %d the match has %q", version, got)
			}
		})
	}
}

func TestANewerSchemaIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, b backend) {
		b.open(t)
		_, err := b.raw.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
		must(t, err)
		if _, err := b.tryOpen(); err == nil || !strings.Contains(err.Error(), "newer version") {
			t.Errorf("opening it: %v", err)
		}
	})
}

func TestServersMayStartTogetherOnAnEmptyPostgres(t *testing.T) {
	url, err := cluster.NewDatabase(t.Context())
	must(t, err)
	var all sync.WaitGroup
	for range 3 {
		all.Go(func() {
			db, err := OpenPostgres(t.Context(), url+"&synchronous_commit=off")
			var commit string
			if err == nil {
				err = errors.Join(db.writer.QueryRow("SHOW synchronous_commit").Scan(&commit), db.Close())
			}
			if err != nil || commit != "on" {
				t.Errorf("synchronous_commit is %q: %v", commit, err)
			}
		})
	}
	all.Wait()
}

func TestSQLiteWaitsForTheDiskAndIsPrivate(t *testing.T) {
	dir := t.TempDir()
	db, err := OpenSQLite(t.Context(), dir)
	must(t, err)
	const full = 2
	var level int
	must(t, db.writer.QueryRow("PRAGMA synchronous").Scan(&level))
	info, err := os.Stat(filepath.Join(dir, FileName+"-wal"))
	if must(t, err, db.Close()); level != full || info.Mode().Perm() != 0o600 {
		t.Errorf("synchronous is %d, and the journal's mode %v", level, info.Mode())
	}
}

func TestSweepDeletesOnlyWhatHasRestedLongEnough(t *testing.T) {
	onBoth(t, func(t *testing.T, b backend) {
		db, ctx, now := b.open(t), t.Context(), time.Now()
		for i := range 50 {
			must(t, db.Append(ctx, fmt.Sprint(i), 0, []byte("opening")), db.Append(ctx, fmt.Sprint(i), 1, []byte("move")))
		}
		_, err := b.raw.Exec(`UPDATE entries SET stored = 0 WHERE n = 0 OR room <> '7'`)
		must(t, err, db.Join(ctx, "key", "Title", "secret", "Ann"), db.AddResults(ctx, "secret", []circle.Checked{
			{Subject: circle.DailyOf("drain", now)}, {Subject: circle.Subject{Kind: circle.Level, Game: "match3", Name: "1"}},
		}))
		for _, c := range []struct{ days, entries, results, circles int }{
			{0, 2, 2, 1}, {circle.DailyDays, 2, 2, 1}, {circle.DailyDays + 1, 2, 1, 1}, {RoomDays + 1, 0, 1, 1}, {CircleDays + 1, 0, 0, 0},
		} {
			_, err := db.Sweep(ctx, now.AddDate(0, 0, c.days))
			must(t, err)
			if got := [3]int{b.count(t, "entries"), b.count(t, "results"), b.count(t, "members")}; got != [3]int{c.entries, c.results, c.circles} {
				t.Errorf("after %d days, entries, results and members are %v", c.days, got)
			}
		}
		if err := db.Append(ctx, "7", 2, []byte("late")); !errors.Is(err, room.ErrConflict) {
			t.Errorf("a move in a deleted room: %v", err)
		}
	})
}

func TestACircleNeverPassesItsLimits(t *testing.T) {
	onBoth(t, func(t *testing.T, b backend) {
		db, ctx := b.open(t), t.Context()
		must(t, db.Join(ctx, "key", "Title", "founder", "Ann"))
		var all sync.WaitGroup
		for i := range circle.MaxMembers + 5 {
			all.Go(func() {
				if err := db.Join(ctx, "key", "", fmt.Sprint(i), "Bo"); err != nil && !errors.Is(err, circle.Full) {
					t.Error(err)
				}
			})
		}
		all.Wait()
		matches := make([]circle.Checked, circle.MaxMatches+1)
		for i := range matches {
			matches[i].Subject = circle.Subject{Kind: circle.Match, Game: "align", Name: fmt.Sprint(i)}
		}
		must(t, db.AddResults(ctx, "founder", matches[:1]), db.AddResults(ctx, "founder", matches[1:]))
		if members, results := b.count(t, "members"), b.count(t, "results WHERE name <> '0'"); members != circle.MaxMembers || results != b.count(t, "results") || results != circle.MaxMatches {
			t.Errorf("it has %d members and %d of the latest matches", members, results)
		}
	})
}

func TestABackupOpensAsADatabase(t *testing.T) {
	ctx, dir, restored := t.Context(), t.TempDir(), t.TempDir()
	db, err := OpenSQLite(ctx, dir)
	must(t, err)
	must(t, db.Append(ctx, "room", 0, []byte("kept")), BackUp(ctx, dir, filepath.Join(restored, FileName)))
	if err := BackUp(ctx, dir, filepath.Join(restored, FileName)); !errors.Is(err, os.ErrExist) {
		t.Errorf("backing up over a file: %v", err)
	}
	second, err := OpenSQLite(ctx, restored)
	must(t, err)
	got, err := second.Read(ctx, "room", 0)
	if must(t, err, db.Close(), second.Close()); len(got) != 1 {
		t.Errorf("the backup has %q", got)
	}
}
