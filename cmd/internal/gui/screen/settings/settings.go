// Package settings is the screen of the player's preferences. Each takes effect at once.
package settings

import (
	"math"
	"slices"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/render/scene"
)

const (
	pageWidth  = 960
	volumeStep = 5
)

var (
	themes = []i18n.Phrase{store.Dark: "theme|Dark", store.Light: "theme|Light", store.Contrast: "theme|High contrast", store.SystemTheme: "theme|System"}
	// Translators: the speed of animation.
	speeds = []i18n.Phrase{store.None: "speed|None", store.Fast: "speed|Fast", store.Normal: "speed|Normal", store.Slow: "speed|Slow", store.SystemSpeed: "speed|System"}
	// Translators: the quality of the graphics.
	qualities = []i18n.Phrase{store.Auto: "quality|Auto", store.Plain: "quality|Plain", store.Rich: "quality|Rich"}
	// scales are in per cent.
	scales  = []int{100 * store.MinScale, 90, 100, 110, 125, 150, 175, 100 * store.MaxScale}
	windows = []store.WindowSize{
		{W: 800, H: 600}, {W: 1024, H: 768}, {W: 1280, H: 720}, {W: 1600, H: 900},
		{W: 1920, H: 1080}, {W: 2560, H: 1440}, {W: 3840, H: 2160},
	}
)

type page struct {
	d *screen.Director
	// language is the name of the one in force, and named is the code that it was looked up by.
	language, named string
	columns         layout.Columns
}

// New returns the settings screen.
func New(d *screen.Director) screen.Screen { return &page{d: d} }

func (p *page) Enter() {}
func (p *page) Leave() {}

func (p *page) Frame(c *widget.Context) {
	area := layout.Page(c, p.d, c.T("Settings"), pageWidth)
	p.columns.Frame(c, area, layout.Pane{Share: 0.5}, func(column *scene.Rect) {
		p.group(c, column, "Language and look", func(form parts.Form) {
			p.frameLook(c, form)
			p.frameWindow(c, form)
		})
	}, func(column *scene.Rect) {
		p.group(c, column, "Sound", func(form parts.Form) { p.frameSound(c, form) })
		p.group(c, column, "group of settings|Play", func(form parts.Form) { p.framePlay(c, form) })
		p.group(c, column, "Files", func(form parts.Form) { p.frameFiles(c, form) })
	})
}

// group takes a titled panel of options from a column.
func (p *page) group(c *widget.Context, column *scene.Rect, title i18n.Phrase, options func(parts.Form)) {
	parts.Group(c, column, func() {
		parts.Section(c, column, c.T(title))
		options(parts.NewForm(c, p.d, column))
	})
}

func (p *page) frameLook(c *widget.Context, form parts.Form) {
	s := &p.d.Settings
	p.frameLanguage(c, form)
	percent := int(math.Round(s.Scale * 100))
	if to, ok := step(form, "scale", "Text size", c.Percent(s.Scale), scales, func(n int) int { return n - percent }); ok {
		s.Scale = float64(to) / 100
	}
	p.frameWishes(form)
	s.Quality = choose(form, "quality", "Quality", qualities, s.Quality)
	s.Gentle = form.Toggle("gentle", "No flashes, shaking or confetti", s.Gentle)
	s.ColourBlind = form.Toggle("colour-blind", "Colour-blind palette", s.ColourBlind)
	drawSwatch(c, form.Take(form.Column().W/8))
}

// frameWishes lays out the settings that may follow the system. Where its wishes are unknown, they show what is in force.
func (p *page) frameWishes(form parts.Form) {
	s := &p.d.Settings
	if p.d.Wishes != nil {
		s.Theme = choose(form, "theme", "Theme", themes, s.Theme)
		s.Animation = choose(form, "animation", "Animation", speeds, s.Animation)
		return
	}
	theme, speed := p.d.Look()
	if chosen := choose(form, "theme", "Theme", themes[:store.SystemTheme], theme); chosen != theme {
		s.Theme = chosen
	}
	if chosen := choose(form, "animation", "Animation", speeds[:store.SystemSpeed], speed); chosen != speed {
		s.Animation = chosen
	}
}

// drawSwatch shows the nine colours of the puzzles as they are in play.
func drawSwatch(c *widget.Context, r scene.Rect) {
	const colours = 9
	pictures := cubes.NewScreen(c)
	for i := range colours {
		place := r.Column(i, colours, 0)
		pictures.Draw(sprite.Picture{Subject: sprite.Brick, Mark: i + 1, Colour: c.Theme.Pieces[i+1]}, place.Centre(), place.W*0.86)
	}
}

func (p *page) frameWindow(c *widget.Context, form parts.Form) {
	s := &p.d.Settings
	if !p.d.NoFullScreen {
		s.FullScreen = form.Toggle("full screen", "Full screen", s.FullScreen)
	}
	if size := s.Window; p.d.Desktop {
		// Translators: a window's size in pixels.
		shown := c.T("{width} × {height}", i18n.Digits("width", size.W), i18n.Digits("height", size.H))
		if to, ok := step(form, "window", "Window size", shown, windows, func(w store.WindowSize) int { return w.W*w.H - size.W*size.H }); ok {
			s.Window = to
		}
	}
}

func (p *page) frameSound(c *widget.Context, form parts.Form) {
	const figureWidth, leastTrack = 48, 120
	s, row := &p.d.Settings, form.Labelled("Volume", leastTrack+figureWidth)
	c.TextRight(row.CutRight(figureWidth), c.Percent(float64(s.Volume)/store.MaxVolume), widget.Body, c.Theme.Muted)
	// The slider counts in steps, so that a drag sounds a few notes and not a hundred.
	was := s.Volume / volumeStep
	if steps := c.Slider("volume", row, was, store.MaxVolume/volumeStep, 1); steps != was {
		s.Volume, s.Mute = steps*volumeStep, false
		p.d.Sound.SetVolume(s.Volume)
		p.d.Sound.Play(sound.Place, 0)
	}
	s.Mute = form.Toggle("mute", "Mute", s.Mute)
}

func (p *page) framePlay(c *widget.Context, form parts.Form) {
	s := &p.d.Settings
	toggle := func(name string, label, note i18n.Phrase, on *bool) {
		*on = form.Toggle(name, label, *on)
		form.Column().CutTop(-widget.Corner) // the note belongs to the label
		form.Note(c.T(note), c.Theme.Muted)
	}
	if !c.Compact || !c.ByFinger() { // a finger always takes two taps
		toggle("confirm", "Confirm by second click", "In Align, so that a slip takes no sphere", &s.ConfirmClick)
	}
	toggle("threats", "Show threats", "In Align, mark where either player could score", &s.Threats)
	toggle("idle hint", "Hint after a pause", "In Match-3, point out a swap when you are stuck", &s.IdleHint)
}

func choose[T ~uint8](form parts.Form, name string, label i18n.Phrase, options []i18n.Phrase, value T) T {
	return T(form.Choice(name, label, options, int(value)))
}

// step lays out a stepper over rising presets, and returns the one stepped to, if any.
// The present value, which compare measures them against, may lie between two.
func step[T comparable](form parts.Form, name string, label i18n.Phrase, shown string, presets []T, compare func(T) int) (to T, ok bool) {
	below, exact := slices.BinarySearchFunc(presets, 0, func(preset T, _ int) int { return compare(preset) })
	above := below + int(widget.OneIf(exact))
	switch form.Stepper(name, label, shown, 0, -min(below, 1), min(len(presets)-above, 1)) {
	case -1:
		return presets[below-1], true
	case 1:
		return presets[above], true
	default:
		return to, false
	}
}
