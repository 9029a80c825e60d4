package table_test

import (
	"context"
	"testing"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/play/table"
)

// flaky fails so many searches before it runs any.
type flaky struct {
	counted
	failures int
}

func (f *flaky) Search(ctx context.Context, r search.Request, publish func(search.Result)) search.Result {
	if f.failures--; f.failures >= 0 {
		return search.Result{Failure: "the worker stopped"}
	}
	return f.counted.Search(ctx, r, publish)
}

func TestFailedSearchesAreToldOnceAndAskedForAgain(t *testing.T) {
	s := sit(t, newFiles(t), read(t, bricks))
	s.Leave()
	g, _ := games.Find("drain")
	s.enter(table.Start(g.Kind, read(t, bricks), table.Options{Files: s.files, Wake: func() { s.woken <- struct{}{} }, Search: &flaky{failures: 3}}))
	s.SetWatching(true)
	s.until("the end", s.Over)
	told := 0
	for _, event := range s.Events() {
		if event.Kind == table.SearchFailed {
			told++
		}
	}
	if told != 1 {
		t.Errorf("three failures in a row were told %d times", told)
	}
}
