package levels

import (
	"math"

	"tetrad/cmd/internal/gui/place"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game"
	"tetrad/render/scene"
)

// How long the parts of an arrival take, in seconds.
const stepTime, buildTime, endingTime = 0.8, 1.8, 3.5

// arrival is the way back from a pass: a step along the path, what the stars have built, and the ending of a chapter.
type arrival struct {
	// from is the level that was passed, if the player has come from one.
	from           *challenge.Level
	builds, ending bool
	age            float32
}

// Arrive leaves the level on show for its place on the map, where its chapter had some stars before.
func Arrive(d *screen.Director, g catalog.Game, id string, starsBefore int) {
	if _, ok := d.Beneath().(*journey); ok {
		d.Pop()
	} else {
		d.Replace(New(d, g))
	}
	// A map that was open before the pass has seen it for itself.
	if j, ok := d.Top().(*journey); ok && j.arrival.from == nil {
		j.arrive(j.course.Find(id), starsBefore)
		j.GoTo(j.focusID())
	}
}

// arrive begins the way back from a level. A chapter's last one leads to its ending.
func (j *journey) arrive(from *challenge.Level, starsBefore int) {
	to := j.course.After(from.ID())
	last := to == nil || to.Chapter != from.Chapter
	if last {
		to = from
	}
	j.show(to)
	j.site.middle = j.stopOf(from)
	j.arrival = arrival{from: from, builds: j.site.place.Built(j.here().Stars) > j.site.place.Built(starsBefore), ending: last}
}

// focusID is what one press does next.
func (j *journey) focusID() widget.ID {
	if j.arrival.ending {
		return widget.ID{Name: "onward"}
	}
	return levelID(j.shown)
}

func (a *arrival) endingBegins() float32 { return stepTime + buildTime*widget.OneIf(a.builds) }

func (a *arrival) length() float32 {
	return widget.OneIf(a.from != nil) * (a.endingBegins() + endingTime*widget.OneIf(a.ending))
}

func (a *arrival) stepping() bool { return a.from != nil && a.age < stepTime }

// wantsOverview says that the whole place should be in view.
func (a *arrival) wantsOverview() bool { return a.age >= stepTime && (a.ending || a.age < a.length()) }

// spin turns the place once round for its ending.
func (a *arrival) spin(c *widget.Context) float32 {
	if !a.ending || c.Gentle || a.age >= a.length() {
		return 0
	}
	return 2 * math.Pi * widget.EaseInOut((a.age-a.endingBegins())/endingTime)
}

// runArrival moves the arrival on. Any press ends it, and still does what it would have done.
func (j *journey) runArrival(c *widget.Context) {
	a := &j.arrival
	if c.Event.Kind == widget.ButtonUp || c.Event.Kind == widget.KeyDown {
		a.age, j.site.age = a.length(), firstLookTime
	}
	was := a.age
	if c.Advance(&a.age, a.length()); a.builds && was < stepTime && a.age >= stepTime {
		j.Director.Sound.Play(sound.Hint, 0)
	}
}

// growth is what stands of the place, with the newest piece rising as the player arrives.
func (j *journey) growth() place.Growth {
	const riseTime = 0.7
	built, a := j.site.place.Built(j.here().Stars), &j.arrival
	if a.builds && a.age < stepTime+riseTime {
		return place.Growth{Built: built - 1, Risen: int(10 * widget.Clamp((a.age-stepTime)/riseTime)), Ghost: true}
	}
	return place.Growth{Built: built, Ghost: !a.builds || a.age >= a.length()}
}

func (j *journey) drawArrival(c *widget.Context, side float32) {
	const fireworks, burstTime = 5, 1.1
	a, s := &j.arrival, &j.site
	if a.stepping() && a.from != j.shown {
		along := widget.EaseInOut(2*a.age/stepTime - 0.8)
		from, to := s.onScreen(j.stopOf(a.from)), s.onScreen(s.stops[s.followed])
		c.Ball(from.Add(to.Sub(from).Mul(along)).Sub(scene.Vec2{0, side * widget.Pulse(along)}), 0.4*side, c.Theme.Primary, false)
	}
	if a.builds {
		place.Burst(c, s.camera, s.place.Pieces[s.place.Built(j.here().Stars)-1].Centre(), (a.age-stepTime)/burstTime-0.5)
	}
	for i := range fireworks * int(widget.OneIf(a.ending)) {
		above := s.stops[i*len(s.stops)/fireworks].Add(scene.Vec3{0, 14, 0})
		place.Burst(c, s.camera, above, (a.age-a.endingBegins()-float32(i)*(endingTime-burstTime)/fireworks)/burstTime)
	}
}

// frameEnding takes the card's place at the end of a chapter, or of them all.
func (j *journey) frameEnding(c *widget.Context, r scene.Rect) {
	const tallest = 240
	chapter, last := j.here(), j.chapter == len(j.course.Chapters)-1
	title, button := c.T("Chapter complete!"), widget.Button{Name: "onward", Label: c.T("Next chapter"), Primary: true}
	earned, most := chapter.Stars, game.MaxStars*len(chapter.Levels)
	var ahead string
	if last {
		earned, most = j.course.Stars()
		title, button.Label, ahead = c.T("Journey complete!"), c.T("Look around"), c.T("You have come all the way. Thank you for playing!")
	} else {
		ahead = c.T("The path leads on: {place}", i18n.Data("place", j.course.Chapters[j.chapter+1].Name))
	}
	r = r.Inset(0, max(r.H-tallest, 0)/2)
	c.Box(r, widget.Corner+2, c.Theme.Panel, c.Theme.Accent)
	r = r.Inset(parts.Padding(c), parts.Padding(c))
	pressed := c.Button(r.CutBottom(max(c.RowFor(button.Label, r.W), parts.TallButton*widget.OneIf(!c.Compact))), button)
	r.CutBottom(widget.Gap)
	c.Flow("ending", r, &j.cardScroll, func(column *scene.Rect) {
		parts.CentredLine(c, column, title, c.Largest(title, column.W, widget.Title, widget.Heading), c.Theme.Accent)
		parts.CentredLine(c, column, c.N("{earned} of {n} star", "{earned} of {n} stars", most, i18n.Int("earned", earned)), widget.Strong, c.Theme.Text)
		parts.CentredLine(c, column, ahead, widget.Caption, c.Theme.Muted)
	})
	if parts.ClickSound(j.Director, pressed) {
		j.turnTo(min(j.chapter+1, len(j.course.Chapters)-1))
	}
}
