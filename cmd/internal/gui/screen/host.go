package screen

import (
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/text"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
)

// Host is all that the application asks of its platform. Pastes and dropped files come the other way, as events.
type Host struct {
	// Wake asks for a frame. It may be called from any goroutine.
	Wake func()
	// Files is the player's home.
	Files storage.Files
	// Export hands the player a file, and returns its path, or "" for a download. It waits, so no frame calls it.
	Export func(store.Export) (path string, err error)
	// PickBackup opens a file picker, whose file comes as if it were dropped.
	// A host without one has FindBackups, which lists those in the usual folders.
	PickBackup  func()
	FindBackups func() []BackupFile
	// Persist, where the platform may delete the files, asks it not to and waits for the answer.
	// Installer then returns the way to install the application, or nil while the platform offers none.
	Persist   func() (granted bool)
	Installer func() (install func())
	// Searcher does the slow work of the computer players.
	Searcher search.Searcher
	// Dial reaches a server, and Network, which a browser lacks, another copy of the program.
	Dial    match.Dialer
	Network match.Network
	// Speaker plays the sounds. Without one the game is silent.
	Speaker sound.Speaker
	// Copy puts text on the clipboard. Paste asks for the clipboard's text, which comes in a later frame.
	Copy  func(text string)
	Paste func()
	// ShareSheet, where the platform has one, offers text to its other programs.
	ShareSheet func(text string)
	// Fonts supplies the letters that the built-in fonts lack. A host with no font files has a Painter instead.
	Fonts   text.Finder
	Painter text.Painter
	// Locales lists the languages that the system asks for, best first.
	Locales []string
	// Site is the address of the web app, if the platform knows one.
	Site string
	// Server is the site that has served the web app, if that keeps matches. A page reaches no other, but can Visit a link there.
	Server string
	Visit  func(link string)
	// SetTitle, if not nil, names the tab. It may be called from any goroutine.
	SetTitle func(string)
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

// BackupFile is an archive that the host has found.
type BackupFile struct {
	Name string
	Read func() ([]byte, error)
}
