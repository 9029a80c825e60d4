package history

import (
	"time"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

const panelWidth = 236

var (
	playID = ui.ID{Name: "Play"}
	// paces are the least time from one move to the next.
	paces     = []time.Duration{1200 * time.Millisecond, 550 * time.Millisecond, 80 * time.Millisecond}
	paceNames = []string{"Slow", "Normal", "Fast"}
)

// replay goes to and fro through a game, and changes nothing that is stored.
type replay struct {
	d       *screen.Director
	game    catalog.Game
	session *game.Session
	view    view.View
	label   string
	// last counts the moves in effect; those that were taken back are no part of the story.
	last int

	playing bool
	pace    int
	moved   time.Time
}

// NewReplay starts playing a game from its first move.
func NewReplay(d *screen.Director, g catalog.Game, session *game.Session) screen.Screen {
	r := &replay{d: d, game: g, session: session, label: g.Describe(session.Setup()), last: session.Played(), playing: true, pace: 1}
	session.Seek(0)
	r.view = g.View(session.Setup(), session.State(), d.Env())
	return r
}

func (r *replay) Enter() {}
func (r *replay) Leave() {}

func (r *replay) Frame(c *ui.Context) {
	r.playOn(c)
	board := c.Bounds.Inset(ui.Margin, ui.Margin-4)
	panel := board.CutLeft(panelWidth)
	board.CutLeft(ui.Pad)
	bar := board.CutBottom(ui.RowHeight + 2*ui.Gap)
	board.CutBottom(ui.Margin)

	title := panel.CutTop(ui.Title.Line() - 4)
	c.Text(title, c.T(r.game.Title), ui.Title, c.Theme.Text)
	c.TextRight(title.Shift(0, 5), "Replay", ui.Caption, c.Theme.Accent)
	c.Text(panel.CutTop(ui.Body.Line()), r.label, c.Largest(r.label, panel.W, ui.Body, ui.Caption), c.Theme.Muted)
	panel.CutTop(ui.Gap + 4)

	// The controls come first, so that the arrows and Space are theirs and not the board's.
	r.frameBar(c, bar)
	r.frameButtons(c, &panel)
	setup := r.session.Setup()
	r.view.Frame(c, view.Frame{Board: board, Panel: panel, TimeLeft: time.Duration((setup.TimeLimit - setup.Elapsed) * float64(time.Second))})
}

func (r *replay) playOn(c *ui.Context) {
	if r.moved.IsZero() {
		r.moved = c.Now
		c.Focus(playID)
	}
	r.playing = r.playing && r.session.Played() < r.last
	switch wait := paces[r.pace] - c.Now.Sub(r.moved); {
	case !r.playing:
	case wait > 0:
		c.WakeIn(wait)
	case !r.view.Busy() || r.pace == len(paces)-1:
		r.seek(c, r.session.Played()+1)
	}
}

// seek goes to the position after some moves. The very next one is animated.
func (r *replay) seek(c *ui.Context, to int) {
	from := r.session.Played()
	if to = min(max(to, 0), r.last); to == from {
		return
	}
	if r.session.Seek(to); to == from+1 {
		r.view.Play(r.session.State(), r.session.LastSteps())
	} else {
		r.view.Show(r.session.State())
	}
	r.moved = c.Now
	c.Animate()
}

func (r *replay) frameBar(c *ui.Context, bar scene.Rect) {
	c.Panel(bar)
	bar = bar.Inset(ui.Gap, ui.Gap)
	place := func() scene.Rect {
		defer bar.CutLeft(ui.Gap / 2)
		return bar.CutLeft(ui.RowHeight)
	}
	at, toggled := r.session.Played(), c.Pressed(ui.Space)
	to := at
	if c.Button(place(), ui.Button{Label: "First", Icon: atlas.IconFirst, Key: ui.Home, Disabled: at == 0}) {
		to = 0
	}
	if c.Button(place(), ui.Button{Label: "Previous", Icon: atlas.IconLeft, Key: ui.Left, Disabled: at == 0}) {
		to--
	}
	toggle := ui.Button{ID: playID, Icon: atlas.IconPlay, Primary: true, Disabled: r.last == 0}
	if r.playing {
		toggle.Icon = atlas.IconPause
	}
	toggled = c.Button(place(), toggle) || toggled
	if c.Button(place(), ui.Button{Label: "Next", Icon: atlas.IconRight, Key: ui.Right, Disabled: at == r.last}) {
		to++
	}
	if c.Button(place(), ui.Button{Label: "Last", Icon: atlas.IconLast, Key: ui.End, Disabled: at == r.last}) {
		to = r.last
	}
	counter := func(n int) string { return c.Join(c.Number(n), " / ", c.Number(r.last)) }
	c.TextCentred(bar.CutRight(c.Width(counter(r.last), ui.Body)+ui.Pad), counter(at), ui.Body, c.Theme.Text)
	to = c.Slider("Moves", bar, to, r.last, 1)

	switch {
	case to != at:
		r.playing = false
		r.seek(c, to)
	case parts.Tapped(r.d, toggled):
		if r.playing = !r.playing; at == r.last {
			r.seek(c, 0)
		}
	}
}

// frameButtons takes its buttons from the bottom of the panel.
func (r *replay) frameButtons(c *ui.Context, panel *scene.Rect) {
	switches, orbit := r.view.Switches(), r.view.Orbit()
	rows := 3 + (len(switches)+2)/2
	area := panel.CutBottom(float32(rows)*(ui.RowHeight+ui.Gap) - ui.Gap)
	panel.CutBottom(ui.Gap)

	// Left and Right belong to the moves, so this changes with Enter or a click.
	r.pace = c.Choice("Pace", parts.Row(&area), paceNames, r.pace)
	var row scene.Rect
	for i := range len(switches) + 1 {
		toggle := view.Switch{Label: "Perspective", Key: 'P', On: &orbit.Perspective}
		if i < len(switches) {
			toggle = switches[i]
		}
		if i%2 == 0 {
			row = parts.Row(&area)
		}
		place := row.Column(i%2, min(len(switches)+1-i/2*2, 2), ui.Gap)
		if parts.Tapped(r.d, c.Button(place, ui.Button{Label: c.T(toggle.Label), Key: toggle.Key, On: *toggle.On})) {
			*toggle.On = !*toggle.On
		}
	}
	if c.Pressed('R') {
		orbit.Reset()
	}
	if parts.Tapped(r.d, c.Button(parts.Row(&area), ui.Button{Label: "Play on from here", Disabled: r.session.Over()})) {
		r.branch()
	}
	if parts.Tapped(r.d, c.Button(parts.Row(&area), ui.Button{Label: "Back", Key: ui.Escape})) {
		r.d.Pop()
	}
}

// branch starts a game of its own at this position. Going back to it counts as undo.
func (r *replay) branch() {
	record := r.session.Record()
	record.Redo, record.UsedUndo = nil, record.UsedUndo || r.session.Played() < r.last
	table, err := play.New(r.d, record)
	if err != nil {
		r.d.Warn(words.Msg("Cannot play on: {error}", words.Err("error", err)))
		return
	}
	r.d.OverHome(table)
}
