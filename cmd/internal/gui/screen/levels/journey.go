package levels

import (
	"slices"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/render/scene"
)

// journey shows one chapter at a time, as a road across an island, over a rail of all the chapters.
type journey struct {
	page
	chapter int
	island  island
	// next is the level that the player has got to, or nil once all are done.
	next   *challenge.Level
	hasOwn bool
	// travel runs while the road is drawn out to the player's place.
	travel float32
}

func (j *journey) Read() widget.ID {
	j.read(false, true)
	j.Director.Circles.Refresh()
	j.hasOwn = slices.ContainsFunc(j.Director.Packs().Of(j.game.Name), func(p challengefile.Pack) bool { return p.Own })
	j.next = nil
	if i := slices.IndexFunc(j.course.Levels, func(l *challenge.Level) bool { return !l.Done() }); i >= 0 {
		j.next = j.course.Levels[i]
	}
	j.chapter, j.travel = j.shown.Chapter, 0
	return levelID(j.shown)
}

// turnTo shows a chapter, at the level that the player has got to or else its first.
func (j *journey) turnTo(chapter int) {
	j.chapter, j.travel = chapter, 0
	if j.shown = &j.course.Chapters[chapter].Levels[0]; j.next != nil && j.next.Chapter == chapter {
		j.shown = j.next
	}
	j.GoTo(levelID(j.shown))
}

// Things fits the island into a wide window. In a compact one it is as long as stops that suit a finger need, and scrolls.
func (j *journey) Things(c *widget.Context, area scene.Rect) {
	chapter := &j.course.Chapters[j.chapter]
	title := c.T("Chapter {number}: {name}", i18n.Int("number", j.chapter+1), i18n.Data("name", chapter.Name))
	if !c.Compact {
		rail := layout.Foot(&area, c.Row)
		drawHeading(c, &area, title, chapter)
		j.island.lay(plan{width: area.W, height: area.H, unit: min(area.W/25, area.H/19.5, 32), rows: 3, chapter: j.chapter, stops: len(chapter.Levels)})
		j.frameIsland(c, area, chapter)
		j.frameRail(c, rail)
		return
	}
	var step int
	pager := func(column *scene.Rect) {
		step = parts.Pager(c, j.Director, column, title, parts.Arrows{Previous: "Previous chapter", Next: "Next chapter"}, j.chapter, len(j.course.Chapters))
	}
	roomy := area.H > 6*widget.FingerSize
	if roomy {
		pager(&area)
	}
	c.Flow("map", area, &j.scroll, func(column *scene.Rect) {
		if !roomy {
			pager(column)
		}
		drawHeading(c, column, "", chapter)
		j.island.lay(longPlan(column.W, j.chapter, len(chapter.Levels)))
		j.frameIsland(c, widget.Take(column, j.island.height), chapter)
		if j.hasOwn && parts.ClickSound(j.Director, c.Buttons(column, ownButton(c)) != "") {
			j.Director.Push(Own(j.Director, j.game, ""))
		}
	})
	if step != 0 {
		j.turnTo(j.chapter + step)
	}
}

func ownButton(c *widget.Context) widget.Button {
	return widget.Button{Name: "own", Label: c.T("Your own")}
}

func (j *journey) frameIsland(c *widget.Context, area scene.Rect, chapter *challenge.Chapter) {
	j.island.moveTo(scene.Vec2{area.X, area.Y})
	j.island.drawLand(c)
	j.drawRoad(c, chapter)
	j.island.drawScenery(c)
	j.frameStops(c, chapter)
	j.drawFriends(c, chapter)
}

// drawRoad paves the road as far as the player has come, and dots the rest.
func (j *journey) drawRoad(c *widget.Context, chapter *challenge.Chapter) {
	const travelTime = 0.5
	reached := len(chapter.Levels)
	if i := slices.IndexFunc(chapter.Levels, func(l challenge.Level) bool { return !l.Done() }); i >= 0 {
		reached = i
	}
	c.Advance(&j.travel, travelTime)
	paved := float32(j.island.placeOf(reached)) * widget.EaseOut(j.travel/travelTime) * widget.OneIf(!chapter.Levels[0].Locked)
	size := j.island.unit
	for i, at := range j.island.road {
		switch {
		case float32(i) < paved:
			c.Disc(at, size*0.24, c.Theme.Primary)
		case i%4 == 0:
			c.Disc(at, size*0.1, c.Theme.Text.Fade(0.4))
		}
	}
}

// frameStops lays out the levels as spheres on the road.
func (j *journey) frameStops(c *widget.Context, chapter *challenge.Chapter) {
	size := j.island.unit
	stage := c.Stage(scene.Camera{Reach: c.Bounds.W + c.Bounds.H, Zoom: 1}, c.Bounds)
	for i := range chapter.Levels {
		level, at := &chapter.Levels[i], j.island.road[j.island.placeOf(i)]
		touch, lit := j.sense(c, level, scene.Around(at, 2*size, 2*size))
		colour, radius := j.island.colour(c), size*(0.9+0.14*lit)
		switch {
		case level.Locked:
			radius *= 0.78
		case level == j.next:
			colour, radius = c.Theme.Primary, radius*1.14
			c.Ring(at, radius+6, 2.5, c.Theme.Text)
		case level.Stars == 0:
			colour = c.Theme.Bead
		}
		ink := widget.InkOn(colour)
		if level.Locked { // a flat stone, until it is reached
			ink = c.Theme.Muted
			c.Disc(at.Add(scene.Vec2{0, 3}), radius, c.Theme.Shadow)
			c.Box(scene.Around(at, 2*radius, 2*radius), radius, c.Theme.Panel, c.Theme.Edge.Mix(c.Theme.Muted, lit))
		} else {
			stage.Spheres = append(stage.Spheres, scene.Sphere{Centre: scene.Vec3{at[0], -at[1], 0}, Radius: radius, Colour: colour, Shine: 0.12 * lit})
		}
		c.FocusRing(touch, scene.Around(at, 2*radius+10, 2*radius+10), radius+5)
		style := widget.Strong
		if size >= 24 && !level.Locked {
			style = widget.Heading
		}
		c.TextCentred(scene.Around(at, 2.4*size, size), c.Number(level.Number), style, ink)
		if level.Stars > 0 {
			below, star := at.Add(scene.Vec2{0, radius + 3}), float32(int(size*0.6))
			c.Fill(scene.Around(below, 3*star+6, star+3), star/2+1, c.Theme.Ground.Fade(0.85))
			parts.Stars(c, below, star, float32(level.Stars))
		}
	}
}

// frameRail lays out a stop for each chapter, between the ways to the last and the next.
func (j *journey) frameRail(c *widget.Context, r scene.Rect) {
	chapters := j.course.Chapters
	if own := ownButton(c); j.hasOwn {
		if parts.ClickSound(j.Director, c.Button(r.CutRight(c.ButtonWidth(own)), own)) {
			j.Director.Push(Own(j.Director, j.game, ""))
		}
		r.CutRight(widget.Gap)
	}
	to := j.chapter
	if c.Button(r.CutLeft(c.Row), widget.Button{Name: "last chapter", Label: c.T("Previous chapter"), Icon: sprite.IconLeft, Key: widget.PageUp, Disabled: to == 0}) {
		to--
	}
	if c.Button(r.CutRight(c.Row), widget.Button{Name: "next chapter", Label: c.T("Next chapter"), Icon: sprite.IconRight, Key: widget.PageDown, Disabled: to == len(chapters)-1}) {
		to++
	}
	r = r.Inset(widget.Gap, 0)
	pitch := r.W / float32(len(chapters))
	c.Fill(scene.Around(r.Centre(), r.W-pitch, 3), 1, c.Theme.Edge)
	for i := range chapters {
		place := r.Column(i, len(chapters), 0)
		id := widget.ID{Name: "chapter", Index: i}
		touch := c.Clickable(id, place, c.Data(chapters[i].Name))
		if touch.Clicked {
			to = i
		}
		radius := min(pitch/2-1, 12+3*c.Ease(id, touch.Hovered || i == j.chapter))
		if i == j.chapter {
			c.Ring(place.Centre(), radius+4, 2, c.Theme.Text)
		}
		if chapters[i].Levels[0].Locked {
			c.Disc(place.Centre(), radius, c.Theme.Raised)
			c.Icon(sprite.IconLock, place.Centre(), 13, c.Theme.Muted)
		} else {
			c.Disc(place.Centre(), radius, chapterColour(c, i))
			c.TextCentred(place, c.Number(i+1), widget.Caption, widget.InkOn(chapterColour(c, i)))
		}
	}
	if parts.ClickSound(j.Director, to != j.chapter) {
		j.turnTo(to)
	}
}
