package table_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/play/search/worker"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
)

// sitting is a table with a clock of its own.
type sitting struct {
	*table.Table
	t     *testing.T
	files *store.Store
	now   time.Time
	woken chan struct{}
}

const (
	// In bricks, 1,0 and then 0,0 clear the board for 1,002; 0,0 first leaves a brick.
	bricks = `"game": "drain", "board": ["1 2 2", "1 2 1"]`
	tiles  = `"game": "2048", "seed": 7, "board": [". . . .", ". . . .", ". . . .", "2 2 4 ."]`
	cube   = `"game": "align", "lattice": "cube-4", "target": 1`
	// In three, the first player wins by taking 3,0,0, and the second by taking 3,0,3.
	three = `["0,0,0", "0,0,3", "1,0,0", "1,0,3", "2,0,0", "2,0,3"]`
)

func newFiles(t *testing.T) *store.Store {
	files := store.Open(storage.NewMemory(), nil)
	t.Cleanup(files.Close)
	return files
}

func read(t *testing.T, keys string) game.Record {
	t.Helper()
	record, _, err := game.ReadRecord("test", strings.NewReader(`{"format": 2, `+keys+`}`))
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// counted bounds its searches by nodes, so that they are quick and repeatable.
type counted struct{ worker.Worker }

func (c *counted) Search(ctx context.Context, r search.Request, publish func(search.Result)) search.Result {
	r.Budget.Nodes = 20_000
	return c.Worker.Search(ctx, r, publish)
}

func sit(t *testing.T, files *store.Store, record game.Record, seats ...table.Seat) *sitting {
	t.Helper()
	g, err := games.Find(record.Game)
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{t: t, files: files, now: time.Unix(1e9, 0), woken: make(chan struct{}, 64)}
	wake := func() { s.woken <- struct{}{} }
	s.enter(table.Start(g.Kind, record, table.Options{Files: files, Seats: seats, Wake: wake, Search: new(counted)}))
	t.Cleanup(func() { s.Leave() })
	return s
}

func (s *sitting) enter(next *table.Table, err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	s.Table = next
	s.Enter()
}

func (s *sitting) play(moves ...game.Move) {
	s.t.Helper()
	for _, move := range moves {
		if err := s.Play(move); err != nil {
			s.t.Fatalf("%s: %v", move, err)
		}
	}
}

// until updates the table only when it has asked for that, as a window does.
func (s *sitting) until(what string, done func() bool) {
	s.t.Helper()
	for {
		wait := s.Update(table.Moment{Now: s.now})
		switch {
		case done():
			return
		case wait != table.Never:
			s.now = s.now.Add(wait)
			continue
		}
		select {
		case <-s.woken:
		case <-time.After(30 * time.Second):
			s.t.Fatalf("the table stalled before %s", what)
		}
	}
}

func (s *sitting) hint() {
	s.t.Helper()
	s.AskHint(s.now)
	s.until("the hint", func() bool { return s.Hint().Asked > 0 })
}

func (s *sitting) wantMoves(want ...game.Move) {
	s.t.Helper()
	if !slices.Equal(s.Moves(), want) {
		s.t.Fatalf("the moves are %q, want %q", s.Moves(), want)
	}
}
