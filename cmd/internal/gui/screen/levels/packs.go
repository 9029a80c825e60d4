// Package levels shows a game's challenges with the player's progress and stars:
// as places for a journey, and otherwise as a grid for each pack.
package levels

import (
	"slices"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/picker"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game"
	"tetrad/render/scene"
)

// page is what the map and the grid share: the course, and a card about one level beside it.
type page struct {
	picker.Screen
	game   catalog.Game
	course challenge.Course
	// shown is the level on the card: the one last pointed at or, at first, the next to play.
	shown *challenge.Level
	card  card
	// scroll is the place of the levels, and cardScroll that of the words on the card.
	scroll, cardScroll widget.Scroller
}

// New returns the screen of a game's challenges.
func New(d *screen.Director, g catalog.Game) screen.Screen {
	d.ReadPacks()
	if g.Journey && slices.ContainsFunc(d.Packs().Of(g.Name), func(p challengefile.Pack) bool { return !p.Own }) {
		return newJourney(d, g)
	}
	return newGrid(d, g)
}

// Own returns the screen of the packs that the player has added to a game, at the level with an ID if there is one.
func Own(d *screen.Director, g catalog.Game, id string) screen.Screen {
	own := newGrid(d, g)
	own.ownOnly, own.first = true, id
	return own
}

// read takes up the progress as it now stands, and shows the level to play next.
func (p *page) read(own, builtin bool) {
	library := slices.DeleteFunc(p.Director.Packs().Of(p.game.Name), func(k challengefile.Pack) bool { return k.Own && !own || !k.Own && !builtin })
	p.course = challenge.New(library, p.Director.Store.Progress(), p.game.Journey)
	if p.shown = p.course.Next(); p.shown == nil && len(p.course.Levels) > 0 {
		p.shown = p.course.Levels[len(p.course.Levels)-1]
	}
}

func (p *page) Page(c *widget.Context) picker.Page {
	page := picker.Page{Title: c.T("{game} levels", i18n.Term("game", p.game.Title)), Width: layout.PageWidth}
	if p.game.Puzzles {
		page.Title = c.T("{game} puzzles", i18n.Term("game", p.game.Title))
	}
	if p.shown != nil {
		page.Pane, page.Foot = layout.Pane{Share: 0.26, Least: 228, Most: 320}, p.footHeight(c)
	}
	return page
}

func levelID(level *challenge.Level) widget.ID {
	return widget.ID{Name: level.ID(), Index: level.Chapter}
}

func levelName(c *widget.Context, level *challenge.Level) string {
	number := i18n.Int("number", level.Number)
	if level.Locked {
		return c.T("Level {number}, locked", number)
	}
	return c.N("Level {number}, {n} star", "Level {number}, {n} stars", level.Stars, number)
}

// sense makes a rectangle the button of a level, and returns how far that is lit.
func (p *page) sense(c *widget.Context, level *challenge.Level, r scene.Rect) (touch widget.Touch, lit float32) {
	c.NameNext(levelName(c, level))
	touch, pointed, picked := p.Sense(c, levelID(level), r)
	if picked {
		p.play(level)
	} else if pointed {
		p.shown = level
	}
	return touch, c.Ease(levelID(level), level == p.shown)
}

func (p *page) play(level *challenge.Level) {
	if p.shown = level; level.Locked {
		p.Director.Sound.Play(sound.Refuse, 0)
		return
	}
	p.Director.Sound.Play(sound.Tap, 0)
	play.Level(p.Director, p.game, level)
}

// drawStarCount writes stars earned out of the most, at the right of a row, and returns the width used.
func drawStarCount(c *widget.Context, r scene.Rect, earned, most int) float32 {
	const size = 16
	width := c.TextRight(r, parts.OutOf(c, earned, most), widget.Strong, c.Theme.Text)
	r.CutRight(width + 4)
	c.Icon(sprite.IconStar, r.CutRight(size).Centre(), size, c.Theme.Primary)
	return width + 4 + size
}

// drawHeading takes a pack's name, stars and description from the top of a column.
func drawHeading(c *widget.Context, column *scene.Rect, chapter *challenge.Chapter) {
	const starsWidth = 96
	words, stars := *column, scene.Rect{X: column.X, Y: column.Y, W: column.W, H: widget.Heading.Line()}
	if words.W > 3*starsWidth {
		words.W -= starsWidth
	} else {
		words.CutTop(stars.H)
	}
	drawStarCount(c, stars, chapter.Stars, game.MaxStars*len(chapter.Levels))
	title := c.Data(chapter.Name)
	c.Heading(words.CutTop(c.TextHeight(title, widget.Heading, words.W)), title, widget.Heading, c.Theme.Text)
	words.W = column.W
	c.Write(&words, c.Data(chapter.About), widget.Caption, c.Theme.Muted)
	column.CutTop(max(words.Y-column.Y, stars.H))
}
