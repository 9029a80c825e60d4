package view

import (
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
)

// Briefer is a view whose levels have goals and things that are best shown in pictures.
type Briefer interface {
	// Goals appends what the level asks for.
	Goals(*widget.Context, []Item) []Item
	// Legend lists all that can be on a board besides plain pieces.
	Legend() []Thing
	// Introduce returns the marks of a move that shows what a thing of the legend does, if the position has one of those.
	Introduce(Thing) (marks Marks, present bool)
}

// Item is a line of words beside a picture, which may have no Subject.
type Item struct {
	Picture     sprite.Picture
	Title, Text string
}

// Thing is an entry of a legend.
type Thing struct {
	// Key is the same in every language and release.
	Key        string
	Picture    sprite.Picture
	Name, Text i18n.Phrase
}

// Item puts a thing into the player's language and colours.
func (t Thing) Item(c *widget.Context) Item {
	t.Picture.Colour = c.Theme.Pieces[t.Picture.Mark]
	return Item{t.Picture, c.T(t.Name), c.T(t.Text)}
}
