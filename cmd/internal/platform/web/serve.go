//go:build js

package web

import (
	"context"
	"encoding/json"
	"syscall/js"

	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/play/search/worker"
)

// InWorker reports whether the program was started in a Web Worker, where it must Serve and not Run.
func InWorker() bool { return document.IsUndefined() }

// Serve answers the page's requests, which come one at a time. If it returns, the page learns that the search has failed.
func Serve() error {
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

func report(result search.Result, final bool) {
	if data, err := json.Marshal(result); err != nil {
		window.Call("postMessage", map[string]any{"failure": err.Error()})
	} else {
		window.Call("postMessage", map[string]any{"result": string(data), "final": final})
	}
}
