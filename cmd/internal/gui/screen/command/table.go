// Package command is the one table of what a player can ask of a screen. A screen offers some of them in each
// pass; its buttons, its keys, its menu and its list of keys all come from those offers, so they cannot disagree.
package command

import (
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
)

// Command is a row of the table.
type Command struct {
	// Name is that of its button, and is the same in every language.
	Name  string
	Label i18n.Phrase
	Icon  sprite.Icon
	Key   widget.Key
	// Keys names its keys if there are several, which the screen then takes itself.
	Keys i18n.Phrase
	// Does stands in the list of keys, where the Label would say too little.
	Does i18n.Phrase
	// Apart begins a new group of the menu.
	Apart bool
}

// table holds the commands in the order of the list of keys.
var table []*Command

func add(c Command) *Command {
	table = append(table, &c)
	return &c
}

const ctrl = widget.Ctrl

// The commands of the editor.
var (
	ChooseTool   = add(Command{Keys: "1, 2, 3, 4", Label: "Choose a tool"})
	NextSymmetry = add(Command{Label: "Next symmetry", Key: 'M'})
	RemoveDead   = add(Command{Name: "mend", Label: "Remove dead spheres", Key: 'X'})
	Grow         = add(Command{Name: "mend", Label: "Grow all round", Key: 'G'})
	TestFairness = add(Command{Label: "Test fairness", Key: 'T'})
	PlayBoard    = add(Command{Name: "Play", Label: "Play", Key: ctrl | 'P', Does: "Play on the board"})
	SaveBoard    = add(Command{Name: "Save", Label: "Save", Key: ctrl | 'S'})
	OpenBoard    = add(Command{Name: "open", Label: "New, open", Key: 'N', Does: "Start another board"})
	CopyBoard    = add(Command{Name: "copy", Label: "Copy the board", Key: ctrl | 'C'})
	ExportBoard  = add(Command{Name: "export", Label: "Export the board", Key: ctrl | 'E'})
	DeleteBoard  = add(Command{Name: "delete", Label: "Delete from your boards"})
)

// The commands of a review.
var (
	StepMoves    = add(Command{Keys: "← →", Label: "Previous or next move"})
	StepMistakes = add(Command{Keys: "↑ ↓", Label: "Previous or next mistake"})
	FirstMove    = add(Command{Name: "first", Label: "First move", Icon: sprite.IconFirst, Key: widget.Home})
	LastMove     = add(Command{Name: "last", Label: "Last move", Icon: sprite.IconLast, Key: widget.End})
	PlayMoves    = add(Command{Name: "play", Label: "Play the moves", Icon: sprite.IconPlay, Key: widget.Space})
	FollowPlayed = add(Command{Name: "played", Label: "What follows the played move", Key: 'F'})
	FollowBetter = add(Command{Name: "better", Label: "What follows the better move", Key: 'B'})
	TryByKeys    = add(Command{Label: "Try a move with the game's own keys", Key: 'O'})
	Practise     = add(Command{Name: "again", Label: "Try your mistakes again", Key: 'M'})
	Reveal       = add(Command{Name: "reveal", Label: "Show the answer", Key: 'H'})
	KeepPuzzle   = add(Command{Name: "keep", Label: "Keep as a puzzle", Key: 'K'})
	PlayOn       = add(Command{Name: "branch", Label: "Play on from here", Key: 'N'})
)

// The commands of a game.
var (
	Undo       = add(Command{Name: "undo", Label: "Undo", Icon: sprite.IconUndo, Key: ctrl | 'Z'})
	TakeBack   = add(Command{Name: "undo", Label: "Undo", Key: ctrl | 'Z'})
	AskToUndo  = add(Command{Name: "undo", Label: "Ask to undo", Key: ctrl | 'Z'})
	Redo       = add(Command{Name: "redo", Label: "Redo", Icon: sprite.IconRedo, Key: ctrl | 'Y'})
	Hint       = add(Command{Name: "hint", Label: "Hint", Key: 'H'})
	ShowMe     = add(Command{Name: "hint", Label: "Show me", Key: 'H'})
	Watch      = add(Command{Name: "watch", Label: "Let the computer play", Key: ctrl | 'L'})
	NewGame    = add(Command{Name: "new game", Label: "New game", Key: 'N'})
	Rematch    = add(Command{Name: "new game", Label: "Rematch", Key: 'N'})
	StartAgain = add(Command{Name: "new game", Label: "Start again", Key: 'N'})
	Restart    = add(Command{Name: "restart", Label: "Restart this deal", Key: ctrl | 'R'})
	Pause      = add(Command{Name: "pause", Label: "Pause", Icon: sprite.IconPause, Key: ctrl | 'P', Does: "Pause the clock"})
	Say        = add(Command{Name: "say", Label: "Say something", Icon: sprite.IconSpeech, Key: 'Y'})
	Connection = add(Command{Name: "connection", Label: "Connection"})
	SeatLink   = add(Command{Name: "seat link", Label: "Seat link"})
	Resign     = add(Command{Name: "resign", Label: "Resign"})
	Forget     = add(Command{Name: "forget", Label: "Forget this match"})
	Review     = add(Command{Name: "review", Label: "Review"})
	Menu       = add(Command{Name: "menu", Label: "Menu", Icon: sprite.IconMenu, Key: 'M'})
	Share      = add(Command{Name: "copy", Label: "Share", Key: ctrl | 'C', Apart: true})
	SendScore  = add(Command{Name: "beat this", Label: "Send as a score to beat"})
	Export     = add(Command{Name: "export", Label: "Export the game", Key: ctrl | 'E'})
	HowToPlay  = add(Command{Name: "how to play", Label: "How to play", Apart: true})
	Legend     = add(Command{Name: "legend", Label: "What is on the board"})
	Mute       = add(Command{Name: "mute", Label: "Mute", Apart: true})
	Settings   = add(Command{Name: "settings", Label: "Settings"})
)

// The commands of every screen.
var (
	NextControl = add(Command{Keys: "Tab, arrows", Label: "Go to another control"})
	Press       = add(Command{Keys: "Enter, Space", Label: "Press it"})
	Adjust      = add(Command{Keys: "← →", Label: "Change a choice, a number or a slider"})
	Scroll      = add(Command{Keys: "PgUp, PgDn", Label: "Scroll a list"})
	Paste       = add(Command{Label: "Paste a game or a board", Key: ctrl | 'V'})
	LeaveBoard  = add(Command{Label: "Go to the buttons", Key: widget.Tab})
	Keys        = add(Command{Name: "keys", Label: "Keys", Key: widget.F1})
	FullScreen  = add(Command{Label: "Full screen", Key: widget.F11})
	Back        = add(Command{Name: "back", Label: "Back", Icon: sprite.IconLeft, Key: widget.Escape})
)
