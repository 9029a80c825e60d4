//go:build js

package web

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"slices"
	"syscall/js"
	"time"

	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/play/search"
)

const (
	// mostIdle workers are kept: enough for a game and a review over it.
	mostIdle = 2
	// retryPause follows a failure, since a table asks again at once.
	retryPause = 3 * time.Second
)

// searcher gives each open request a Web Worker of its own, so that none waits for another.
// A busy worker hears no message, so a search is interrupted by ending its worker.
type searcher struct {
	// idle holds the workers that have finished, the earliest first.
	idle   []*webWorker
	failed time.Time
}

// Search implements search.Searcher.
func (s *searcher) Search(ctx context.Context, r search.Request, publish func(search.Result)) search.Result {
	if pause := retryPause - time.Since(s.failed); pause > 0 {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return search.Result{Failure: ctx.Err().Error()}
		}
	}
	w := s.take(r.Series)
	result, err := w.search(ctx, r, publish)
	if err != nil {
		if w.end(); ctx.Err() == nil {
			s.failed = time.Now()
			log.Print("a search failed: ", err)
		}
		return search.Result{Failure: err.Error()}
	}
	if s.idle = append(s.idle, w); len(s.idle) > mostIdle {
		s.idle[0].end()
		s.idle = slices.Delete(s.idle, 0, 1)
	}
	return result
}

// take prefers the worker that has kept the work of a series.
func (s *searcher) take(series int64) *webWorker {
	if len(s.idle) == 0 {
		return startWorker()
	}
	i := max(slices.IndexFunc(s.idle, func(w *webWorker) bool { return w.series == series }), 0)
	w := s.idle[i]
	s.idle = slices.Delete(s.idle, i, i+1)
	return w
}

// webWorker is the page's end of a worker, in which this same program runs Serve.
type webWorker struct {
	handle js.Value
	series int64
	listen js.Func
	// reports holds the newest of the worker's messages that has not been taken. They are described in workers.js.
	reports chan js.Value
}

func startWorker() *webWorker {
	w := &webWorker{reports: make(chan js.Value, 1)}
	w.listen = js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case <-w.reports:
		default:
		}
		w.reports <- args[0]
		return nil
	})
	w.handle = window.Call("startWorker", w.listen)
	return w
}

func (w *webWorker) search(ctx context.Context, r search.Request, publish func(search.Result)) (search.Result, error) {
	request, err := json.Marshal(r)
	if err != nil {
		return search.Result{}, err
	}
	w.series = r.Series
	w.handle.Call("ask", string(request))
	for {
		select {
		case <-ctx.Done():
			return search.Result{}, ctx.Err()
		case report := <-w.reports:
			result, err := readReport(report)
			if err != nil || report.Get("final").Bool() {
				return result, err
			}
			if publish != nil {
				publish(result)
			}
		}
	}
}

func readReport(report js.Value) (result search.Result, err error) {
	if failure := report.Get("failure"); failure.Truthy() {
		return result, errors.New(failure.String())
	}
	err = json.Unmarshal([]byte(report.Get("result").String()), &result)
	for i, pieces := 0, report.Get("moves"); i < pieces.Length() && err == nil; i++ {
		time.Sleep(time.Millisecond) // the browser has its turn
		var moves []review.Move
		err = json.Unmarshal([]byte(pieces.Index(i).String()), &moves)
		result.Review.Moves = append(result.Review.Moves, moves...)
	}
	return result, err
}

func (w *webWorker) end() {
	w.handle.Call("end")
	w.listen.Release()
}
