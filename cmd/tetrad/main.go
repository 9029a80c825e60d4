// Command tetrad is the game: Align, Drain, Match-3 and 2048 in a window, and
// the commands that make, check, solve and draw their records.
package main

import (
	"os"

	"tetrad/cmd/internal/cli"
	"tetrad/cmd/internal/platform/desktop"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/platform/desktop/socket"
)

func main() {
	home := disk.Home()
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, desktop.Desktop{Home: home}, socket.Network{}, home))
}
