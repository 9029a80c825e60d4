// Package view holds what the games' views share: their interface, the orbiting
// camera, a lattice as a stack of layers, the layer map and the score cards.
// A view turns input into moves, and states and steps into a scene.
package view

import (
	"cmp"
	"slices"
	"time"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

// View shows one game.
type View interface {
	// Show goes straight to a position, as undo does.
	Show(game.State)
	// Play ends any running animation, and animates the steps that lead to a position.
	Play(game.State, []game.Step)
	// Busy reports whether a move is still being animated.
	Busy() bool
	// Annotate replaces the marks on the board. They last until the position changes.
	Annotate(Marks)

	// Frame lays out the board and the scores, and returns the move that the player made, if any.
	Frame(*widget.Context, Frame) game.Move
	// Choice returns the move that waits to be confirmed, if this view now has its moves confirmed.
	Choice(*widget.Context) (choice Choice, confirms bool)
	// Preview draws the board alone, turned by an angle, and takes no input.
	Preview(c *widget.Context, area scene.Rect, turn float32)

	// Help says how the game is played in this view.
	Help() *Help

	Controls
	Narrator
	Teller
}

// Controls are the ways in which a player may change how a board is seen.
type Controls interface {
	// Orbit returns the camera.
	Orbit() *Orbit
	// Switches returns the view's own on-off buttons.
	Switches() []Switch
}

// Narrator puts the facts that rules and searches return into the player's language.
type Narrator interface {
	// Verdict words an outcome of the position on show.
	Verdict(*widget.Context, game.Outcome) Verdict
	// Explain says why a move is good or bad, given its reasons. It is empty if there is nothing to say.
	Explain(*widget.Context, []game.Reason) string
	// MoveName is a short name for a move that is legal in a position, which need not be the one on show.
	MoveName(*widget.Context, game.State, game.Move) string
}

// Verdict is an outcome in words.
type Verdict struct {
	Title, Detail string
	// Colour is the winner's, or zero to leave the choice to the screen.
	Colour scene.Colour
	// Bonus is the part of the score that the end itself has brought, and BonusName says what for.
	Bonus     int
	BonusName i18n.Phrase
}

// Marks are what a hint, a review or a lesson points out on the board. The zero Marks is none.
type Marks struct {
	// Suggested is a hint or the better move, drawn in the theme's Good.
	Suggested game.Move
	// Clue gives away only part of Suggested.
	Clue Clue
	// Played is a worse move, drawn in the theme's Danger.
	Played game.Move
	// Reasons have their rows or groups drawn. Without a move they just point cells out.
	Reasons []game.Reason
}

// Clue is how much of a suggested move is shown. A view with no layers or rows shows the move.
type Clue uint8

// The clues. A puzzle's hints go from LayerClue through RowClue to WholeMove.
const (
	WholeMove Clue = iota
	RowClue
	LayerClue
)

// Maker makes the view of a game's whole record, showing one of its positions.
type Maker func(setup game.Record, state game.State, env Env) View

// Env is what a view takes from the application. The zero Env, for previews, is silent.
type Env struct {
	Sound    *sound.Player
	Settings *store.Settings
}

// Frame is a view's room on the screen, and what it needs to know of the game, for one pass.
type Frame struct {
	// Board is for the board and its layer map.
	Board scene.Rect
	// Panel is for the scores. Without one none are drawn, and the screen may draw its own.
	Panel *Panel
	// Below is the free height under Board, which a layer map may reach down into.
	Below float32
	// Playable is whether the player may move now, and Covered whether something hides the board and takes its input.
	Playable, Covered bool
	// Best is the best score on this kind of board that the computer had no part in.
	Best int
	// Hinted says that the computer has helped in this game.
	Hinted bool
	// TimeLeft is the clock of a game that has one.
	TimeLeft time.Duration
	// Clocks are those of the seats, in a match that has them.
	Clocks  [2]Clock
	Threats Threats
	// Moves lead to the position on show, for a view that lists them in its panel.
	Moves []game.Move
}

// Clock is a seat's time in words, and whether it is about to run out.
type Clock struct {
	Text   string
	Urgent bool
}

// Threats says whether the places where a seat could score are marked.
type Threats uint8

// The player chooses, unless a match's set-up has done so for both sides.
const (
	ThreatsOptional Threats = iota
	ThreatsShown
	ThreatsHidden
)

// Choice is the move that a first tap has chosen, and that a second tap or a button plays.
type Choice struct {
	// Move is empty while none is chosen.
	Move game.Move
	// Label and Colour are the button's.
	Label  string
	Colour scene.Colour
}

// Switch is a button that turns something of a view on and off.
type Switch struct {
	Label i18n.Phrase
	Icon  sprite.Icon
	Key   widget.Key
	On    *bool
}

// Help is what a view tells the player about its controls.
type Help struct {
	// Footer stands under the board.
	Footer i18n.Phrase
	// ByFinger, if there is one, stands in for the footer and the first prompt on a touch screen.
	ByFinger i18n.Phrase
	// Urgent says that the footer explains the move at hand, so it should stand out and give way to no prompt.
	Urgent bool
	// Prompts take the footer's place, one after another, in a player's first game.
	Prompts []i18n.Phrase
	Keys    []KeyHelp
	// Nudges says that a move is suggested after a pause, if the settings allow.
	Nudges bool
}

// Line returns the footer that suits the player's way of pointing.
func (h *Help) Line(c *widget.Context) i18n.Phrase {
	if c.ByFinger() {
		return cmp.Or(h.ByFinger, h.Footer)
	}
	return h.Footer
}

// Prompt is Line for one of the prompts.
func (h *Help) Prompt(c *widget.Context, index int) i18n.Phrase {
	if c.ByFinger() && index == 0 {
		return cmp.Or(h.ByFinger, h.Prompts[0])
	}
	return h.Prompts[index]
}

// With returns the help with another row of keys.
func (h Help) With(keys KeyHelp) Help {
	h.Keys = append(slices.Clip(h.Keys), keys)
	return h
}

// BoardID names the board among a screen's widgets.
var BoardID = widget.ID{Name: "board"}

// SenseBoard makes an area the board among a screen's widgets.
func SenseBoard(c *widget.Context, area scene.Rect) widget.Touch {
	return c.Control(widget.Spot{ID: BoardID, Role: widget.BoardRole, Rect: area, Label: c.T("Board")})
}
