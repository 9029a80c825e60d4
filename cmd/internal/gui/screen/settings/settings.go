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
	labelWidth = 112
	volumeStep = 5
)

var (
	themes = []i18n.Phrase{store.Dark: "theme|Dark", store.Light: "theme|Light", store.SystemTheme: "theme|System"}
	// Translators: the speed of animation. They share one narrow row.
	speeds = []i18n.Phrase{store.None: "speed|None", store.Fast: "speed|Fast", store.Normal: "speed|Normal", store.Slow: "speed|Slow", store.SystemSpeed: "speed|System"}
	// Translators: the quality of the graphics. The three share one narrow row.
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
}

// New returns the settings screen.
func New(d *screen.Director) screen.Screen { return &page{d: d} }

func (p *page) Enter() {}
func (p *page) Leave() {}

func (p *page) Frame(c *widget.Context) {
	area := layout.Page(c, p.d, c.T("Settings"), pageWidth)
	files := area.CutBottom(p.filesHeight(c))
	area.CutBottom(widget.Pad)
	left, right := layout.Halves(area)
	before := p.d.Settings

	p.frameLook(c, group(c, left, "Language and look"))
	window := right.CutTop((1+widget.OneIf(p.d.Desktop)+widget.OneIf(!p.d.NoFullScreen))*(c.Row+widget.Gap) + 48)
	right.CutTop(widget.Pad)
	p.frameWindow(c, group(c, window, "Window and sound"))
	p.framePlay(c, group(c, right, "group of settings|Play"))
	p.frameFiles(c, files)

	if volume := p.d.Settings.Volume; volume != before.Volume {
		p.d.Sound.SetVolume(volume)
		p.d.Sound.Play(sound.Place, 0)
	} else {
		parts.ClickSound(p.d, p.d.Settings != before)
	}
}

// group paints a titled panel, and returns the room in it.
func group(c *widget.Context, r scene.Rect, title i18n.Phrase) scene.Rect {
	c.Panel(r)
	r = r.Inset(widget.Pad, widget.Pad-2)
	parts.Section(c, &r, c.T(title))
	return r
}

func (p *page) frameLook(c *widget.Context, r scene.Rect) {
	s := &p.d.Settings
	p.frameLanguage(c, parts.Labelled(c, &r, c.T("Language"), labelWidth))
	p.frameWishes(c, &r)
	s.Quality = choose(c, "quality", parts.Labelled(c, &r, c.T("Quality"), labelWidth), qualities, s.Quality)

	percent := int(math.Round(s.Scale * 100))
	row := parts.Labelled(c, &r, c.T("Interface size"), labelWidth)
	if to, ok := step(c, "scale", row, c.Percent(s.Scale), scales, func(n int) int { return n - percent }); ok {
		s.Scale = float64(to) / 100
	}
	if percent > 100 && c.Bounds.H < 601 {
		parts.Note(c, &r, c.T("It grows only as far as the window has room."), c.Theme.Muted)
	}
	s.ColourBlind = c.Toggle("colour-blind", parts.Row(c, &r), c.T("Colour-blind palette"), s.ColourBlind)
	drawSwatch(c, r)
}

// frameWishes lays out the settings that may follow the system. Where its wishes are unknown, they show what is in force.
func (p *page) frameWishes(c *widget.Context, r *scene.Rect) {
	s, row := &p.d.Settings, parts.Labelled(c, r, c.T("Theme"), labelWidth)
	if p.d.Wishes != nil {
		s.Theme = choose(c, "theme", row, themes, s.Theme)
		parts.Labelled(c, r, c.T("Animation"), r.W) // five choices need a row of their own
		r.CutTop(-widget.Gap)
		s.Animation = choose(c, "animation", parts.Row(c, r), speeds, s.Animation)
		return
	}
	theme, speed := p.d.Look()
	if chosen := choose(c, "theme", row, themes[:store.SystemTheme], theme); chosen != theme {
		s.Theme = chosen
	}
	row = parts.Labelled(c, r, c.T("Animation"), labelWidth)
	if chosen := choose(c, "animation", row, speeds[:store.SystemSpeed], speed); chosen != speed {
		s.Animation = chosen
	}
}

// drawSwatch shows the nine colours of the puzzles as they are in play, in one row or two.
func drawSwatch(c *widget.Context, r scene.Rect) {
	const colours, pitch = 9, 1.14
	columns, rows := colours, 1
	if r.H > 100 {
		columns, rows = 5, 2
	}
	zoom := min(r.W/float32(columns), r.H/float32(rows)) / (pitch * 1.08)
	pictures := cubes.NewScreen(c)
	for i := range colours {
		row := i / columns
		inRow := min(colours-row*columns, columns)
		place := scene.Vec2{float32(i%columns) - float32(inRow-1)/2, float32(row) - float32(rows-1)/2}.Mul(pitch * zoom)
		pictures.Draw(sprite.Picture{Subject: sprite.Brick, Mark: i + 1, Colour: c.Theme.Pieces[i+1]}, r.Centre().Add(place), zoom)
	}
}

func (p *page) frameWindow(c *widget.Context, r scene.Rect) {
	s := &p.d.Settings
	if !p.d.NoFullScreen {
		s.FullScreen = c.Toggle("full screen", parts.Row(c, &r), c.T("Full screen"), s.FullScreen)
	}
	if size := s.Window; p.d.Desktop {
		// Translators: a window's size in pixels.
		shown := c.T("{width} × {height}", i18n.Digits("width", size.W), i18n.Digits("height", size.H))
		row := parts.Labelled(c, &r, c.T("Window size"), labelWidth)
		if to, ok := step(c, "window", row, shown, windows, func(w store.WindowSize) int { return w.W*w.H - size.W*size.H }); ok {
			s.Window = to
		}
	}
	row := parts.Labelled(c, &r, c.T("Volume"), labelWidth)
	c.TextRight(row.CutRight(48), c.Percent(float64(s.Volume)/store.MaxVolume), widget.Body, c.Theme.Muted)
	// The slider counts in steps, so that a drag sounds a few notes and not a hundred.
	was := s.Volume / volumeStep
	if steps := c.Slider("volume", row, was, store.MaxVolume/volumeStep, 1); steps != was {
		s.Volume = steps * volumeStep
	}
}

func (p *page) framePlay(c *widget.Context, r scene.Rect) {
	s := &p.d.Settings
	switches := [...]struct {
		name        string
		label, note i18n.Phrase
		on          *bool
	}{
		{"confirm", "Confirm by second click", "In Align, so that a slip takes no sphere", &s.ConfirmClick},
		{"threats", "Show threats", "In Align, mark where either player could score", &s.Threats},
		{"idle hint", "Hint after a pause", "In Match-3, point out a swap when you are stuck", &s.IdleHint},
	}
	for i, toggle := range switches {
		row := scene.Around(r.Row(i, len(switches), 0).Centre(), r.W, 46)
		*toggle.on = c.Toggle(toggle.name, row.CutTop(28), c.T(toggle.label), *toggle.on)
		c.Text(row.Shift(0, -3), c.T(toggle.note), widget.Caption, c.Theme.Muted)
	}
}

func choose[T ~uint8](c *widget.Context, name string, r scene.Rect, options []i18n.Phrase, value T) T {
	labels := make([]string, 0, 5) // a constant size keeps it off the heap
	for _, option := range options {
		labels = append(labels, c.T(option))
	}
	return T(c.Choice(name, r, labels, int(value)))
}

// step lays out a stepper over rising presets, and returns the one stepped to, if any.
// The present value, which compare measures them against, may lie between two.
func step[T comparable](c *widget.Context, name string, r scene.Rect, shown string, presets []T, compare func(T) int) (to T, ok bool) {
	below, exact := slices.BinarySearchFunc(presets, 0, func(preset T, _ int) int { return compare(preset) })
	above := below + int(widget.OneIf(exact))
	switch c.Stepper(name, r, shown, 0, -min(below, 1), min(len(presets)-above, 1)) {
	case -1:
		return presets[below-1], true
	case 1:
		return presets[above], true
	default:
		return to, false
	}
}
