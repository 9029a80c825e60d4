//go:build js

package web

import "syscall/js"

// on handles an element's events for as long as the page lasts. A handler must not wait for anything.
func on(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"passive": false})
}

// await waits for a promise. Only a goroutine of its own may call it, never a handler.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any { value = args[0]; close(settled); return nil })
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any { err = js.Error{Value: args[0]}; close(settled); return nil })
	defer resolve.Release()
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

// siteFile returns the address of a file that was built with this program, and lies beside main.js.
func siteFile(name string) string {
	return window.Get("URL").New(name, document.Call("querySelector", "link[rel=modulepreload]").Get("href")).Get("href").String()
}

// bytesOf copies a Uint8Array.
func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
