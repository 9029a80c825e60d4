//go:build js

package web

import (
	"fmt"
	"time"
)

// fetch waits for a download.
func fetch(address string) ([]byte, error) {
	const limit = 2 * time.Minute
	response, err := await(window.Call("fetch", address, map[string]any{"signal": window.Get("AbortSignal").Call("timeout", limit.Milliseconds())}))
	if err != nil {
		return nil, err
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("%s: status %d", address, response.Get("status").Int())
	}
	buffer, err := await(response.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	return bytesOf(window.Get("Uint8Array").New(buffer)), nil
}
