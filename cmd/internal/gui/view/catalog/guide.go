package catalog

import (
	"slices"
	"strings"

	"tetrad/cmd/internal/i18n"
	"tetrad/game"
)

// Guide is what the menus show of a game.
type Guide struct {
	// Pitch sells the game in a line.
	Pitch i18n.Phrase
	// Rule teaches a normalised set-up in a line.
	Rule func(game.Record) i18n.Message
	// Sample returns a handsome position that is quick to open.
	Sample func() game.Record
	// Goal words a challenge's goal. It is nil if the view shows the goal and the moves left itself.
	Goal func(game.Challenge) i18n.Message
	// Styles describe the opponents of the game's Ladder, in its order.
	Styles []i18n.Phrase
	// Knobs returns the options of a puzzle's set-up, as they stand in a record.
	Knobs func(game.Record) []Knob
	// ForFingers, if not nil, shrinks the usual board until a finger can hit its pieces on a small phone.
	ForFingers func(*game.Record)
	// Aim, if not nil, says what to play for in a fresh deal.
	Aim func(game.State) i18n.Message
	// KnownByDeal says that play empties the board, so that a finished game is pictured by its start.
	KnownByDeal bool
	// WarmUp is how many moves make a fresh deal worth looking at.
	WarmUp int
}

func always(rule i18n.Phrase) func(game.Record) i18n.Message {
	return func(game.Record) i18n.Message { return i18n.Msg(rule) }
}

// Knob is one option of a set-up: a number from Low to High, or else the place of one of its Words.
type Knob struct {
	Label     i18n.Phrase
	Value     int
	Low, High int
	Words     []i18n.Phrase
	// Note explains the present value.
	Note i18n.Phrase
	Set  func(record *game.Record, value int)
}

// word is a value of an option that a record holds as text.
type word struct {
	value       string
	label, note i18n.Phrase
}

func wordKnob(label i18n.Phrase, value string, set func(*game.Record, string), choices ...word) Knob {
	at := max(slices.IndexFunc(choices, func(w word) bool { return w.value == value }), 0)
	knob := Knob{Label: label, Value: at, Note: choices[at].note, Set: func(r *game.Record, i int) { set(r, choices[i].value) }}
	for _, w := range choices {
		knob.Words = append(knob.Words, w.label)
	}
	return knob
}

func sizeKnobs(size game.Size, low, high int) []Knob {
	knobs := []Knob{
		{Label: "Width", Value: size.W, Low: low, High: high, Set: func(r *game.Record, n int) { r.Size.W = n }},
		{Label: "Height", Value: size.H, Low: low, High: high, Set: func(r *game.Record, n int) { r.Size.H = n }},
	}
	if size.D > 1 {
		knobs = append(knobs, Knob{Label: "Depth", Value: size.D, Low: low, High: high, Set: func(r *game.Record, n int) { r.Size.D = n }})
	}
	return knobs
}

func coloursKnob(colours, low, high int) Knob {
	return Knob{Label: "Colours", Value: colours, Low: low, High: high, Set: func(r *game.Record, n int) { r.Colours = n }}
}

// moves splits moves that hold no space.
func moves(text string) (list []game.Move) {
	for move := range strings.FieldsSeq(text) {
		list = append(list, game.Move(move))
	}
	return list
}
