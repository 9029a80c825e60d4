// Package levels shows a game's challenges with the player's progress and stars:
// as a map for a journey, and otherwise as a grid for each pack.
package levels

import (
	"slices"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/render/scene"
)

// page is what the map and the grid share: the course, and a card about one level beside it.
type page struct {
	d      *screen.Director
	game   catalog.Game
	course challenge.Course
	// shown is the level on the card: the one last pointed at or, at first, the next to play.
	shown *challenge.Level
	// focused is the level that had the keyboard in the last pass.
	focused *challenge.Level
	card    card
}

// New returns the screen of a game's challenges.
func New(d *screen.Director, g catalog.Game) screen.Screen {
	d.ReadPacks()
	if g.Journey && slices.ContainsFunc(d.Packs().Of(g.Name), func(p challengefile.Pack) bool { return !p.Own }) {
		return &journey{page: page{d: d, game: g}}
	}
	return &grid{page: page{d: d, game: g}}
}

// Own returns the screen of the packs that the player has added to a game, at the level with an ID if there is one.
func Own(d *screen.Director, g catalog.Game, id string) screen.Screen {
	return &grid{page: page{d: d, game: g}, ownOnly: true, first: id}
}

func (p *page) Leave() {}

// read takes up the progress as it now stands, and shows the level to play next.
func (p *page) read(own, builtin bool) {
	library := slices.DeleteFunc(p.d.Packs().Of(p.game.Name), func(k challengefile.Pack) bool { return k.Own && !own || !k.Own && !builtin })
	p.course = challenge.New(library, p.d.Store.Progress(), p.game.Journey)
	if p.shown, p.focused = p.course.Next(), nil; p.shown == nil && len(p.course.Levels) > 0 {
		p.shown = p.course.Levels[len(p.course.Levels)-1]
	}
}

// layout lays out the title and the card, and returns the rest of the room.
func (p *page) layout(c *widget.Context) scene.Rect {
	title := c.T("{game} levels", i18n.Term("game", p.game.Title))
	if p.game.Puzzles {
		title = c.T("{game} puzzles", i18n.Term("game", p.game.Title))
	}
	area := parts.Page(c, p.d, title, parts.PageWidth)
	if p.shown != nil {
		p.frameCard(c, area.CutRight(min(max(area.W*0.26, 228), 320)))
		area.CutRight(widget.Pad)
	}
	return area
}

func levelID(level *challenge.Level) widget.ID {
	return widget.ID{Name: level.ID(), Index: level.Chapter}
}

// sense makes a rectangle the button of a level, and returns how far that is lit.
func (p *page) sense(c *widget.Context, level *challenge.Level, r scene.Rect) (touch widget.Touch, lit float32) {
	touch = c.Widget(levelID(level), r)
	if touch.Focused && p.focused != level {
		p.focused, p.shown = level, level
	}
	if touch.Hovered && c.Event.Kind == widget.PointerMoved {
		p.shown = level
	}
	if touch.Clicked || touch.Focused && c.Confirmed() {
		p.play(level)
	}
	return touch, c.Ease(levelID(level), level == p.shown)
}

func (p *page) play(level *challenge.Level) {
	if p.shown = level; level.Locked {
		p.d.Sound.Play(sound.Refuse, 0)
		return
	}
	p.d.Sound.Play(sound.Tap, 0)
	play.Level(p.d, p.game, level)
}

// drawStarCount writes stars earned out of the most, at the right of a row, and returns the width used.
func drawStarCount(c *widget.Context, r scene.Rect, earned, most int) float32 {
	const size = 16
	width := c.TextRight(r, parts.OutOf(c, earned, most), widget.Strong, c.Theme.Text)
	r.CutRight(width + 4)
	c.Icon(sprite.IconStar, r.CutRight(size).Centre(), size, c.Theme.Primary)
	return width + 4 + size
}
