// Package screen runs the application's screens as a stack, and gives them what
// they share: the player's files and settings, sound, and notices.
package screen

import (
	"cmp"
	"context"
	"time"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/render/scene"
)

// Screen is a function of input and time that yields a scene.
type Screen interface {
	// Enter is called whenever the screen comes to the top.
	Enter()
	// Frame lays the screen out for one pass.
	Frame(*widget.Context)
	// Leave is called whenever it is covered or closed, and when the program ends.
	Leave()
}

// closer is a screen that holds something open even while it is covered.
type closer interface {
	// Close is called once the screen is off the stack, before the next one is entered.
	Close()
}

// entranceTime is how long a screen takes to glide in, in seconds.
const entranceTime = 0.18

const clickPause = 500 * time.Millisecond

// Director shows the top screen of a stack.
type Director struct {
	Host
	Store *store.Store
	Sound *sound.Player
	// Circles sends the player's results to their circles, and knows how those stand.
	Circles *circle.Client
	// Settings may be changed by any screen: they take effect, and are kept, at once.
	Settings store.Settings
	// Languages is where the window's language comes from.
	Languages Languages
	// Listen is where a live match is hosted, as in live.Options.
	Listen string
	// Review returns the review of a game. The application sets it, since review and play lead to each other.
	Review func(catalog.Game, *game.Session) Screen
	// Arrive leaves a level of a journey for the map, given the stars that its chapter had before. The application sets it likewise.
	Arrive func(d *Director, g catalog.Game, level string, stars int)

	// Commands are those that the screen on show offers.
	Commands command.Offers

	kept     store.Settings
	dialogs  []dialog
	stack    []layer
	switched bool
	// switchedAt and switchedUnder are when the screen or dialog last changed, and where the pointer was.
	switchedAt    time.Time
	switchedUnder scene.Vec2
	applied       bool
	focus         widget.ID
	entrance      float32
	notices       notices
	library       library
	matches       matches
	working       []*job
}

// layer remembers where the keyboard was on a covered screen.
type layer struct {
	screen Screen
	focus  widget.ID
}

// NewDirector returns a director with no screen yet.
func NewDirector(host Host) *Director {
	files, player := store.Open(host.Files, host.Wake), sound.Open(host.Speaker)
	settings := files.Settings()
	player.SetVolume(settings.Loudness())
	d := &Director{Host: host, Store: files, Sound: player, Settings: settings, kept: settings, Languages: Languages{Own: files.Languages()}}
	d.watchMatches()
	dial := func(ctx context.Context, site string) (match.Conn, error) { return d.Dial(ctx, site) }
	d.Circles = circle.NewClient(files, dial, host.Wake)
	return d
}

// Close ends the program: it closes every screen, and waits until all is stored.
func (d *Director) Close() {
	d.Quit()
	d.matches.stop()
	d.Circles.Close()
	d.Sound.Close()
	d.Store.Close()
}

// Start opens the first screen, or if over is not nil that one, with the first waiting beneath it.
func (d *Director) Start(first, over Screen) {
	if over == nil {
		d.Push(first)
	} else {
		d.stack = []layer{{screen: first}, {screen: over}}
		over.Enter()
	}
	d.entrance = entranceTime
}

// Push opens a screen over the current one.
func (d *Director) Push(s Screen) { d.change(len(d.stack), s) }

// Replace opens a screen in place of the current one.
func (d *Director) Replace(s Screen) { d.change(len(d.stack)-1, s) }

// OverHome closes all but the first screen and opens one over it.
func (d *Director) OverHome(s Screen) { d.change(1, s) }

// Pop goes back one screen. Closing the last one ends the program.
func (d *Director) Pop() { d.change(len(d.stack)-1, nil) }

// Quit closes every screen.
func (d *Director) Quit() {
	d.Finish()
	d.change(0, nil)
}

// Top returns the screen on show, or nil once the program should end.
func (d *Director) Top() Screen {
	if len(d.stack) == 0 {
		return nil
	}
	return d.stack[len(d.stack)-1].screen
}

// Beneath returns the screen that Pop would show, or nil.
func (d *Director) Beneath() Screen {
	if len(d.stack) < 2 {
		return nil
	}
	return d.stack[len(d.stack)-2].screen
}

// Depth returns the number of open screens.
func (d *Director) Depth() int { return len(d.stack) }

// Env returns what a view of a live game needs.
func (d *Director) Env() view.Env { return view.Env{Sound: d.Sound, Settings: &d.Settings} }

// LinkSite returns the site that shared links lead to, or "" if none is known.
func (d *Director) LinkSite() string {
	if d.Desktop {
		return cmp.Or(d.Settings.Site, d.Settings.Server, d.Site)
	}
	return d.Site
}

// Frame lays out the top screen and the notices over it.
func (d *Director) Frame(c *widget.Context) {
	if d.switched {
		d.switched, d.switchedAt, d.switchedUnder = false, c.Now, c.Pointer
		c.Focus(d.focus)
	}
	d.focus = c.Focused()
	for len(d.working) > 0 && d.working[0].isDone() {
		d.collect()
	}
	d.followMatches(c)
	d.Circles.Follow(d.Settings.Name)
	d.notices.expire(c.Now) // first, so that the screen takes back a note's place in the same frame
	if top := d.Top(); top != nil {
		c.Advance(&d.entrance, entranceTime)
		arrived := widget.EaseOut(d.entrance / entranceTime)
		c.Scene.Veil = 0.85 * (1 - arrived)
		bounds := c.Bounds
		c.Bounds.Y += 14 * (1 - arrived)
		d.frameTop(c, top)
		c.Bounds = bounds
	}
	for _, notice := range d.Store.Notices() {
		d.Warn(wording.Notice(notice))
	}
	d.notices.frame(c)
	d.Apply(c)
	if d.switched {
		c.Animate()
	}
}

// Echoes reports whether the event is the second half of a double click whose first half opened this screen.
func (d *Director) Echoes(c *widget.Context) bool {
	const doubleClickTime, reach = 400 * time.Millisecond, 5
	return c.Event.Kind == widget.ButtonUp && c.Now.Sub(d.switchedAt) < doubleClickTime && c.Pointer.Sub(d.switchedUnder).Len() <= reach
}

// Apply puts the settings in force, and keeps them if they have changed.
func (d *Director) Apply(c *widget.Context) {
	d.applyLanguage(c)
	s := d.Settings
	theme, speed := d.Look()
	c.Theme, c.Gentle = widget.ThemeFor(tones[theme], s.ColourBlind), s.Gentle
	c.Tempo = float32(speed.Factor())
	// A new scale waits for a pause in the clicks, or it would take its button from under the pointer.
	if wait := clickPause - c.Idle(); c.Magnify != float32(s.Scale) && d.applied && wait > 0 && !c.KeyboardInUse() {
		c.WakeIn(wait)
	} else {
		c.Magnify, d.applied = float32(s.Scale), true
	}
	c.Rich = s.Quality == store.Rich || s.Quality == store.Auto && !d.Software
	if s != d.kept {
		d.kept = s
		d.Store.SetSettings(s)
		d.Sound.SetVolume(s.Loudness())
		c.Animate()
	}
}

// change keeps the lowest screens and puts another, if any, on top of them.
func (d *Director) change(keep int, next Screen) {
	if top := d.Top(); top != nil {
		if d.HasDialog() {
			d.focus, d.dialogs = d.dialogs[0].focus, nil
		}
		d.stack[len(d.stack)-1].focus = d.focus
		top.Leave()
	}
	keep = min(max(keep, 0), len(d.stack))
	d.DropNotes()
	d.matches.fresh.Store(false)
	for _, closed := range d.stack[keep:] {
		if s, ok := closed.screen.(closer); ok {
			s.Close()
		}
	}
	clear(d.stack[keep:])
	d.stack = d.stack[:keep]
	if next != nil {
		d.stack = append(d.stack, layer{screen: next})
	}
	if top := d.Top(); top != nil {
		d.focus, d.switched, d.entrance = d.stack[len(d.stack)-1].focus, true, 0
		top.Enter()
	}
}
