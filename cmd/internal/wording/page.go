package wording

import "tetrad/cmd/internal/i18n"

// Page holds what the web page says while the game is not running, under the names that its script knows.
var Page = map[string]i18n.Phrase{
	"motto":       "Four games of rows, cubes and spheres",
	"loading":     "Loading the game",
	"unsupported": "Tetrad needs WebGL2 and WebAssembly, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or open this link in a recent Chrome, Firefox or Safari.",
	"noScript":    "Tetrad needs JavaScript. Turn it on for this site, and reload the page.",
	"failed":      "The game could not be downloaded. Check your connection and try again.",
	"stopped":     "The game has stopped. Start it again to go on from your last saved move.",
	"retry":       "Try again",
}
