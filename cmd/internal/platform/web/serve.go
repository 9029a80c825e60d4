//go:build js

package web

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"syscall/js"

	"tetrad/assets"
	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/play/search/worker"
)

// InWorker reports whether the program was started in a Web Worker, where it must Serve and not Run.
func InWorker() bool { return document.IsUndefined() }

// Serve answers the page's requests, which come one at a time. If it returns, the page learns that the search has failed.
func Serve() error {
	assets.Fetch = fetch // a worker's addresses are relative to its script
	requests := make(chan string, 1)
	window.Set("search", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0].String()
		return nil
	}))
	var w worker.Worker
	for {
		var r search.Request
		if err := json.Unmarshal([]byte(<-requests), &r); err != nil {
			return err
		}
		report(w.Search(context.Background(), r, func(sofar search.Result) { report(sofar, false) }), true)
	}
}

// report sends a review's moves apart from the rest, in pieces that the page can read without a pause that shows.
func report(result search.Result, final bool) {
	const piece = 100
	var err error
	text := func(value any) string {
		data, fault := json.Marshal(value)
		err = cmp.Or(err, fault)
		return string(data)
	}
	pieces := []any{}
	for moves := range slices.Chunk(result.Review.Moves, piece) {
		pieces = append(pieces, text(moves))
	}
	result.Review.Moves = nil
	message := map[string]any{"result": text(result), "moves": pieces, "final": final}
	if err != nil {
		message = map[string]any{"failure": err.Error()}
	}
	window.Call("postMessage", message)
}
