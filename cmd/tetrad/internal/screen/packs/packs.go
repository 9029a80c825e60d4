// Package packs shows a game's challenges with the player's progress and stars:
// as a map for a journey, and otherwise as a grid for each pack.
package packs

import (
	"slices"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/course"
	"tetrad/cmd/tetrad/internal/pack"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/render/scene"
)

// page is what the map and the grid share: the course, and a card about one level beside it.
type page struct {
	d      *screen.Director
	game   catalog.Game
	course course.Course
	// shown is the level on the card: the one last pointed at or, at first, the next to play.
	shown *course.Level
	// focused is the level that had the keyboard in the last pass.
	focused *course.Level
	card    card
}

// New returns the screen of a game's challenges.
func New(d *screen.Director, g catalog.Game) screen.Screen {
	d.ReadPacks()
	if g.Journey && slices.ContainsFunc(d.Packs().Of(g.Name), func(p pack.Pack) bool { return !p.Own }) {
		return &journey{page: page{d: d, game: g}}
	}
	return &grid{page: page{d: d, game: g}}
}

// Own returns the screen of the packs that the player has added to a game, at the one with an ID if there is one.
func Own(d *screen.Director, g catalog.Game, id string) screen.Screen {
	return &grid{page: page{d: d, game: g}, ownOnly: true, first: id}
}

func (p *page) Leave() {}

// read takes up the progress as it now stands, and shows the level to play next.
func (p *page) read(own, builtin bool) {
	library := slices.DeleteFunc(p.d.Packs().Of(p.game.Name), func(k pack.Pack) bool { return k.Own && !own || !k.Own && !builtin })
	p.course = course.New(library, p.d.Store.Progress(), p.game.Journey)
	if p.shown, p.focused = p.course.Next(), nil; p.shown == nil && len(p.course.Levels) > 0 {
		p.shown = p.course.Levels[len(p.course.Levels)-1]
	}
}

// layout lays out the title and the card, and returns the rest of the room.
func (p *page) layout(c *ui.Context) scene.Rect {
	title := c.T("{game} levels", words.Term("game", p.game.Title))
	if p.game.Puzzles {
		title = c.T("{game} puzzles", words.Term("game", p.game.Title))
	}
	area := parts.Page(c, p.d, title, parts.PageWidth)
	if p.shown != nil {
		p.frameCard(c, area.CutRight(min(max(area.W*0.26, 228), 320)))
		area.CutRight(ui.Pad)
	}
	return area
}

func levelID(level *course.Level) ui.ID { return ui.ID{Name: level.ID(), Index: level.Chapter} }

// sense makes a rectangle the button of a level, and returns how far that is lit.
func (p *page) sense(c *ui.Context, level *course.Level, r scene.Rect) (touch ui.Touch, lit float32) {
	touch = c.Widget(levelID(level), r)
	if touch.Focused && p.focused != level {
		p.focused, p.shown = level, level
	}
	if touch.Hovered && c.Event.Kind == ui.PointerMoved {
		p.shown = level
	}
	if touch.Clicked || touch.Focused && c.Confirmed() {
		p.play(level)
	}
	return touch, c.Ease(levelID(level), level == p.shown)
}

func (p *page) play(level *course.Level) {
	if p.shown = level; level.Locked {
		p.d.Sound.Play(sound.Refuse, 0)
		return
	}
	p.d.Sound.Play(sound.Tap, 0)
	play.Level(p.d, p.game, level)
}

// drawStarCount writes stars earned out of the most, at the right of a row, and returns the width used.
func drawStarCount(c *ui.Context, r scene.Rect, earned, most int) float32 {
	const size = 16
	width := c.TextRight(r, parts.OutOf(c, earned, most), ui.Strong, c.Theme.Text)
	r.CutRight(width + 4)
	c.Icon(atlas.IconStar, r.CutRight(size).Centre(), size, c.Theme.Primary)
	return width + 4 + size
}
