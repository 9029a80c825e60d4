// Command tetrad-server serves the web app, and carries matches and circles between friends.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"tetrad/cmd/internal/platform/desktop/socket"
	"tetrad/cmd/internal/server"
)

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50) // open connections are most of the memory, and moves make little garbage
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends it at once
	home, _ := socket.Network{}.Addresses()
	os.Exit(server.Run(ctx, os.Args[1:], os.Stdout, os.Stderr, home))
}
