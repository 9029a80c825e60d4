// Command tetrad is the game: Align, Drain, Match-3 and 2048 in a window, and
// the commands that make, check, solve and draw their records.
package main

import (
	"errors"
	"image"
	"os"

	"tetrad/cmd/tetrad/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, noDisplay{}))
}

var errNoWindow = errors.New("this build has no window")

type noDisplay struct{}

func (noDisplay) Open(cli.Launch) error                  { return errNoWindow }
func (noDisplay) Render(cli.Launch) (image.Image, error) { return nil, errNoWindow }
