// Command mkman prints Tetrad's manual page, made from the grammar of its command line.
package main

import (
	"fmt"

	mangokong "github.com/alecthomas/mango-kong"
	"github.com/muesli/roff"

	"tetrad/cmd/internal/cli"
)

// gamesSection is the section of the system's manual that games belong to.
const gamesSection = 6

func main() {
	grammar := cli.Grammar()
	grammar.Help = "four games of spheres and cubes on 3D lattices\n" + grammar.Help
	page := mangokong.NewManPage(gamesSection, grammar).
		WithSection("Environment", "TETRAD_HOME, if it is set, is the folder that holds all of the player's files.").
		WithSection("Files", "~/.config/tetrad/settings.toml holds the settings, and ~/.local/share/tetrad the games, scores and boards.").
		WithSection("See also", "The whole manual is in /usr/share/doc/tetrad.")
	fmt.Println(page.Build(roff.NewDocument()))
}
