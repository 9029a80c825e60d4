package screen

import (
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/text"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/store/storage"
)

// Host is all that the application asks of its platform. Pastes and dropped files come the other way, as events.
type Host struct {
	// Wake asks for a frame. It may be called from any goroutine.
	Wake func()
	// Files is the player's home.
	Files storage.Files
	// Searcher does the slow work of the computer players.
	Searcher search.Searcher
	// Network carries live matches. A browser has none.
	Network match.Network
	// Speaker plays the sounds. Without one the game is silent.
	Speaker sound.Speaker
	// Copy puts text on the clipboard. Paste asks for the clipboard's text, which comes in a later frame.
	Copy  func(text string)
	Paste func()
	// Fonts supplies the letters that the built-in fonts lack. A host with no font files has a Painter instead.
	Fonts   text.Finder
	Painter text.Painter
	// Locales lists the languages that the system asks for, best first.
	Locales []string
	// Site is the address of the web app, if the platform knows one.
	Site string
	// Desktop says that this is a program of its own, and not a page: it can quit, and the player may name another site.
	Desktop bool
	// Wishes is kept up to date by a host that knows them, and is otherwise nil.
	Wishes *Wishes
	// NoFullScreen says that the game cannot fill the screen.
	NoFullScreen bool
	// Described says that the host describes the screen to screen readers. A board then has a Move box and a log.
	Described bool
	// Software says that OpenGL runs on the CPU.
	Software bool
}
