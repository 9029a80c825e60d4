// Package settings is the screen of the player's preferences. Each takes effect at once.
package settings

import (
	"math"
	"slices"

	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view/cubes"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/render/scene"
)

const (
	pageWidth  = 960
	labelWidth = 104
	volumeStep = 5
)

var (
	themes    = []string{store.Dark: "Dark", store.Light: "Light"}
	speeds    = []string{store.None: "None", store.Fast: "Fast", store.Normal: "Normal", store.Slow: "Slow"}
	qualities = []string{store.Auto: "Auto", store.Plain: "Plain", store.Rich: "Rich"}
	// scales are in per cent.
	scales  = []int{100 * store.MinScale, 90, 100, 110, 125, 150, 175, 100 * store.MaxScale}
	windows = []store.WindowSize{
		{W: 800, H: 600}, {W: 1024, H: 768}, {W: 1280, H: 720}, {W: 1600, H: 900},
		{W: 1920, H: 1080}, {W: 2560, H: 1440}, {W: 3840, H: 2160},
	}
)

type page struct {
	d *screen.Director
	// files holds a label and a path for each place.
	files [2][2]string
}

// New returns the settings screen.
func New(d *screen.Director) screen.Screen {
	return &page{d: d, files: [2][2]string{
		{"Your games", textfile.Printable(d.Store.Dir())},
		{"These settings", textfile.Printable(d.Store.SettingsPath())},
	}}
}

func (p *page) Enter() {}
func (p *page) Leave() {}

func (p *page) Frame(c *ui.Context) {
	area := parts.Page(c, p.d, "Settings", pageWidth)
	files := area.CutBottom(2*(ui.RowHeight+ui.Gap) + ui.Gap)
	area.CutBottom(ui.Pad)
	left, right := area.Column(0, 2, ui.Pad), area.Column(1, 2, ui.Pad)
	before := p.d.Settings

	p.frameLook(c, group(c, left, "Look"))
	window := right.CutTop(3*(ui.RowHeight+ui.Gap) + 48)
	right.CutTop(ui.Pad)
	p.frameWindow(c, group(c, window, "Window and sound"))
	p.framePlay(c, group(c, right, "Play"))
	p.frameFiles(c, files)

	if volume := p.d.Settings.Volume; volume != before.Volume {
		p.d.Sound.SetVolume(volume)
		p.d.Sound.Play(sound.Place, 0)
	} else {
		parts.Tapped(p.d, p.d.Settings != before)
	}
}

// group paints a titled panel, and returns the room in it.
func group(c *ui.Context, r scene.Rect, title string) scene.Rect {
	c.Panel(r)
	r = r.Inset(ui.Pad, ui.Pad-2)
	parts.Section(c, &r, title)
	return r
}

func (p *page) frameLook(c *ui.Context, r scene.Rect) {
	s := &p.d.Settings
	s.Theme = choose(c, &r, "Theme", themes, s.Theme)
	s.Animation = choose(c, &r, "Animation", speeds, s.Animation)
	s.Quality = choose(c, &r, "Quality", qualities, s.Quality)

	percent := int(math.Round(s.Scale * 100))
	if to, ok := step(c, &r, "Interface size", c.Format("%d%%", percent), scales, func(n int) int { return n - percent }); ok {
		s.Scale = float64(to) / 100
	}
	if percent > 100 && c.Bounds.H < 601 {
		parts.Note(c, &r, "It grows only as far as the window has room.", c.Theme.Muted)
	}
	s.ColourBlind = c.Toggle("colour-blind", parts.Row(&r), c.T("Colour-blind palette"), s.ColourBlind)
	drawSwatch(c, r)
}

// drawSwatch shows the nine colours of the puzzles as they are in play, in one row or two.
func drawSwatch(c *ui.Context, r scene.Rect) {
	const colours, pitch = 9, 1.14
	columns, rows := colours, 1
	if r.H > 100 {
		columns, rows = 5, 2
	}
	zoom := min(r.W/float32(columns), r.H/float32(rows)) / (pitch * 1.08)
	stage := c.Stage(scene.Camera{Yaw: 0.14, Pitch: 0.16, Reach: colours, Centre: r.Centre(), Zoom: zoom}, r.Inset(-ui.Gap, -ui.Gap))
	for i := range colours {
		row := i / columns
		inRow := min(colours-row*columns, columns)
		block := cubes.Brick(c, game.Piece{Value: i + 1})
		block.Centre = scene.Vec3{float32(i%columns) - float32(inRow-1)/2, float32(rows-1)/2 - float32(row), 0}.Mul(pitch)
		stage.Blocks = append(stage.Blocks, block)
	}
}

func (p *page) frameWindow(c *ui.Context, r scene.Rect) {
	s := &p.d.Settings
	s.FullScreen = c.Toggle("full screen", parts.Row(&r), c.T("Full screen"), s.FullScreen)
	size := s.Window
	if to, ok := step(c, &r, "Window size", c.Format("%d × %d", size.W, size.H), windows, func(w store.WindowSize) int { return w.W*w.H - size.W*size.H }); ok {
		s.Window = to
	}
	row := parts.Labelled(c, &r, "Volume", labelWidth)
	c.TextRight(row.CutRight(44), c.Format("%d%%", s.Volume), ui.Body, c.Theme.Muted)
	// The slider counts in steps, so that a drag sounds a few notes and not a hundred.
	was := s.Volume / volumeStep
	if steps := c.Slider("Volume", row, was, store.MaxVolume/volumeStep, 1); steps != was {
		s.Volume = steps * volumeStep
	}
}

func (p *page) framePlay(c *ui.Context, r scene.Rect) {
	s := &p.d.Settings
	switches := [...]struct {
		label, note string
		on          *bool
	}{
		{"Confirm by second click", "In Align, so that a slip takes no sphere", &s.ConfirmClick},
		{"Show threats", "In Align, mark where either player could score", &s.Threats},
		{"Hint after a pause", "In Match-3, point out a swap when you are stuck", &s.IdleHint},
	}
	for i, toggle := range switches {
		row := scene.Around(r.Row(i, len(switches), 0).Centre(), r.W, 46)
		*toggle.on = c.Toggle(toggle.label, row.CutTop(28), toggle.label, *toggle.on)
		c.Text(row.Shift(0, -3), toggle.note, ui.Caption, c.Theme.Muted)
	}
}

func (p *page) frameFiles(c *ui.Context, r scene.Rect) {
	c.Panel(r)
	r = r.Inset(ui.Pad, ui.Gap)
	for i, file := range p.files {
		row := parts.Labelled(c, &r, file[0], labelWidth+ui.Pad)
		if parts.Tapped(p.d, c.Button(row.CutRight(104), ui.Button{ID: ui.ID{Name: "Copy path", Index: i}, Label: "Copy path"})) && c.Clipboard != nil {
			c.Clipboard.SetText(file[1])
			p.d.Notify(words.Msg("The path is on the clipboard."))
		}
		row.CutRight(ui.Gap)
		c.Text(row, file[1], c.Largest(file[1], row.W, ui.Body, ui.Caption), c.Theme.Muted)
	}
}

func choose[T ~uint8](c *ui.Context, column *scene.Rect, label string, names []string, value T) T {
	return T(c.Choice(label, parts.Labelled(c, column, label, labelWidth), names, int(value)))
}

// step lays out a stepper over rising presets, and returns the one stepped to, if any.
// The present value, which compare measures them against, may lie between two.
func step[T comparable](c *ui.Context, column *scene.Rect, label, shown string, presets []T, compare func(T) int) (to T, ok bool) {
	below, exact := slices.BinarySearchFunc(presets, 0, func(preset T, _ int) int { return compare(preset) })
	above := below + int(ui.OneIf(exact))
	switch c.Stepper(label, parts.Labelled(c, column, label, labelWidth), shown, 0, -min(below, 1), min(len(presets)-above, 1)) {
	case -1:
		return presets[below-1], true
	case 1:
		return presets[above], true
	default:
		return to, false
	}
}
