package levels

import (
	"slices"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/gui/place"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/picker"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game"
	"tetrad/render/scene"
)

// journey shows one chapter at a time, as a place with the path of its levels.
type journey struct {
	page
	chapter int
	site    site
	// next is the level that the player has got to, or nil once all are done.
	next    *challenge.Level
	hasOwn  bool
	arrival arrival
}

func newJourney(d *screen.Director, g catalog.Game) *journey {
	j := &journey{page: page{game: g}}
	j.Screen = picker.Screen{Director: d, Shelf: j}
	return j
}

func (j *journey) Read() widget.ID {
	before := j.course
	j.read(false, true)
	j.Director.Circles.Refresh()
	j.hasOwn = slices.ContainsFunc(j.Director.Packs().Of(j.game.Name), func(p challengefile.Pack) bool { return p.Own })
	j.next = nil
	if i := slices.IndexFunc(j.course.Levels, func(l *challenge.Level) bool { return !l.Done() }); i >= 0 {
		j.next = j.course.Levels[i]
	}
	j.show(j.shown)
	for i, was := range before.Levels {
		if level := j.course.Levels[i]; level.Stars > was.Stars || level.Done() && !was.Done() {
			j.arrive(level, before.Chapters[level.Chapter].Stars)
		}
	}
	return j.focusID()
}

// show goes to a level, in its own chapter's place.
func (j *journey) show(level *challenge.Level) {
	chapter := &j.course.Chapters[level.Chapter]
	j.shown, j.chapter, j.arrival = level, level.Chapter, arrival{}
	if p := place.Of(chapter.Pack); p != j.site.place {
		j.site = site{place: p, orbit: view.Orbit{Home: place.Home, Grounded: true}, overview: 1}
		j.site.stops, j.site.room = p.Stops(len(chapter.Levels))
		j.site.middle = j.stopOf(level)
	}
	j.site.followed = level.Number - chapter.Levels[0].Number
}

// turnTo shows a chapter, at the level that the player has got to or else its first.
func (j *journey) turnTo(chapter int) {
	level := &j.course.Chapters[chapter].Levels[0]
	if j.next != nil && j.next.Chapter == chapter {
		level = j.next
	}
	j.show(level)
	j.GoTo(levelID(level))
}

func (j *journey) here() *challenge.Chapter { return &j.course.Chapters[j.chapter] }

func (j *journey) Page(c *widget.Context) picker.Page {
	page := j.page.Page(c)
	page.Title = c.Data(j.here().Name)
	return page
}

// Frame shades the top of a compact screen, where the place may come up behind the title.
func (j *journey) Frame(c *widget.Context) {
	j.runArrival(c)
	if c.Compact {
		c.Fill(scene.Rect{W: c.Bounds.W, H: c.Bounds.Y + c.Tool + 1.5*widget.Gap}, 0, c.Theme.Panel.Fade(0.8))
	}
	j.Screen.Frame(c)
}

// Detail stands the chapters and the card before the sky, no higher than they need to be.
func (j *journey) Detail(c *widget.Context, r scene.Rect) {
	const tallest = 590
	if !c.Compact {
		r = r.Inset(0, max(r.H-tallest, 0)/2)
		j.frameChapters(c, widget.Take(&r, 2*c.Row+widget.Gap))
	}
	if c.Sense(widget.ID{Name: "card"}, r); j.arrival.ending {
		j.frameEnding(c, r)
	} else {
		j.page.Detail(c, r)
	}
}

func (j *journey) Things(c *widget.Context, area scene.Rect) {
	if c.Compact {
		j.drawStarsInTitle(c)
		j.framePager(c, &area)
	} else {
		j.drawHeading(c, area.Shift(0, -widget.Gap))
		area = area.Inset(0, widget.Gap).Shift(0, widget.Pad)
	}
	j.frameSite(c, area)
	if own := (widget.Button{Name: "own", Label: c.T("Your own")}); j.hasOwn {
		corner := area.CutBottom(c.Row)
		if parts.ClickSound(j.Director, c.Button(corner.CutLeft(c.ButtonWidth(own)), own)) {
			j.Director.Push(Own(j.Director, j.game, ""))
		}
	}
}

// drawHeading writes the chapter's stars, its news and its description on the sky.
func (j *journey) drawHeading(c *widget.Context, r scene.Rect) {
	const size = 20
	line := r.CutTop(widget.Heading.Line())
	c.Icon(sprite.IconStar, line.CutLeft(size).Centre(), size, c.Theme.Primary)
	line.CutLeft(widget.Gap / 2)
	line.CutLeft(c.Text(line, parts.OutOf(c, j.here().Stars, game.MaxStars*len(j.here().Levels)), widget.Heading, c.Theme.Text) + widget.Pad)
	c.Text(line, j.news(c), widget.Heading, c.Theme.Text)
	c.Text(r.CutTop(widget.Caption.Line()), c.Data(j.here().About), widget.Caption, c.Theme.Text)
}

// drawStarsInTitle writes the chapter's stars at the end of a compact page's title, if that leaves room.
func (j *journey) drawStarsInTitle(c *widget.Context) {
	const width = 96
	row := c.Bounds.Inset(c.Rim, widget.Gap)
	if row.CutLeft(c.Tool + c.Width(c.Data(j.here().Name), widget.Heading)); row.W > width {
		drawStarCount(c, row.CutTop(c.Tool), j.here().Stars, game.MaxStars*len(j.here().Levels))
	}
}

// news says what has just been built, or else what stars build next.
func (j *journey) news(c *widget.Context) string {
	pieces, stars := j.site.place.Pieces, j.here().Stars
	switch built := j.site.place.Built(stars); {
	case j.arrival.builds:
		// Translators: the piece is a thing with its article, such as "the fishing boat".
		return c.T("You built {piece}!", i18n.Data("piece", pieces[built-1].Name))
	case built < len(pieces):
		// Translators: the piece is a thing with its article, such as "the fishing boat".
		return c.N("{n} more star builds {piece}", "{n} more stars build {piece}", pieces[built].Stars-stars, i18n.Data("piece", pieces[built].Name))
	default:
		return c.T("Everything here is built")
	}
}

// frameArrows takes the ways to the last chapter and the next from the ends of a row.
func (j *journey) frameArrows(c *widget.Context, r *scene.Rect) {
	to := j.chapter
	square := func(end scene.Rect) scene.Rect { return scene.Around(end.Centre(), c.Row, c.Row) }
	if c.Button(square(r.CutLeft(c.Row)), widget.Button{Name: "last chapter", Label: c.T("Previous chapter"), Icon: sprite.IconLeft, Key: widget.PageUp, Disabled: to == 0}) {
		to--
	}
	if c.Button(square(r.CutRight(c.Row)), widget.Button{Name: "next chapter", Label: c.T("Next chapter"), Icon: sprite.IconRight, Key: widget.PageDown, Disabled: to == len(j.course.Chapters)-1}) {
		to++
	}
	*r = r.Inset(widget.Gap/2, 0)
	if parts.ClickSound(j.Director, to != j.chapter) {
		j.turnTo(to)
	}
}

// framePager takes the news, between the arrows, from the top of a compact page.
func (j *journey) framePager(c *widget.Context, area *scene.Rect) {
	news := j.news(c)
	r := widget.Take(area, max(c.Row, c.TextHeight(news, widget.Caption, area.W-2*c.Row-widget.Gap)+widget.Gap/2))
	c.Panel(r)
	j.frameArrows(c, &r)
	c.TextCentred(r, news, widget.Caption, c.Theme.Text.Mix(c.Theme.Accent, widget.OneIf(j.arrival.builds)))
}

// frameChapters lays out a stop for each chapter, in two rows between the arrows.
func (j *journey) frameChapters(c *widget.Context, r scene.Rect) {
	chapters := j.course.Chapters
	c.Panel(r)
	r = r.Inset(widget.Gap, widget.Gap/2)
	j.frameArrows(c, &r)
	across := (len(chapters) + 1) / 2
	for i := range chapters {
		cell, id := r.Row(i/across, 2, 0).Column(i%across, across, 0), widget.ID{Name: "chapter", Index: i}
		touch := c.Clickable(id, cell, c.Data(chapters[i].Name))
		if parts.ClickSound(j.Director, touch.Clicked) {
			j.turnTo(i)
		}
		fill := c.Theme.Raised.Mix(c.Theme.Edge, c.Ease(id, touch.Hovered))
		ink := c.Theme.Text
		if i == j.chapter {
			fill, ink = c.Theme.Primary, c.Theme.OnPrimary
		}
		if c.Disc(cell.Centre(), min(cell.W/2-1, 14), fill); chapters[i].Levels[0].Locked {
			c.Icon(sprite.IconLock, cell.Centre(), 13, ink.Fade(0.7))
		} else {
			c.TextCentred(cell, c.Number(i+1), widget.Strong, ink)
		}
	}
}
