package play

import (
	"time"

	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/render/scene"
)

const (
	panelWidth   = 248
	footerHeight = 26
	buttonGap    = 6
	// commonButtons counts those that every game has.
	commonButtons = 9
)

// grid hands out the places of buttons, two to a row.
type grid struct {
	area       scene.Rect
	rows, used int
}

func (g *grid) next() scene.Rect {
	g.used++
	return g.area.Row((g.used-1)/2, g.rows, buttonGap).Column((g.used-1)%2, 2, buttonGap)
}

// restartable is whether there is a deal to play again.
func (s *Screen) restartable() bool { return s.session.Setup().Board != nil }

func (s *Screen) buttonRows() int {
	return (commonButtons + len(s.view.Switches()) + int(ui.OneIf(s.restartable())) + 1) / 2
}

func (s *Screen) buttonsHeight(c *ui.Context) float32 {
	height := float32(ui.RowHeight)
	if c.Bounds.H < 700 {
		height -= 4
	}
	return float32(s.buttonRows())*(height+buttonGap) - buttonGap
}

func (s *Screen) frameButtons(c *ui.Context, area scene.Rect) {
	g := grid{area: area, rows: s.buttonRows()}
	s.frameMoveButtons(c, &g)
	for _, toggle := range s.view.Switches() {
		if c.Button(g.next(), ui.Button{Label: c.T(toggle.Label), Key: toggle.Key, On: *toggle.On}) {
			*toggle.On = !*toggle.On
			s.d.Sound.Play(sound.Tap, 0)
		}
	}
	orbit := s.view.Orbit()
	if c.Button(g.next(), ui.Button{Label: "Perspective", Key: 'P', On: orbit.Perspective}) {
		orbit.Perspective = !orbit.Perspective
		s.d.Sound.Play(sound.Tap, 0)
	}
	if c.Button(g.next(), ui.Button{Label: "Reset view", Key: 'R'}) {
		orbit.Reset()
	}
	if s.restartable() && c.Button(g.next(), ui.Button{Label: "Restart", Key: ui.Ctrl | 'R'}) {
		s.restart()
	}
	if c.Button(g.next(), ui.Button{Label: "New game", Key: 'N'}) {
		s.again()
	}
	if c.Button(g.next(), ui.Button{Label: "Help", Key: ui.F1}) {
		s.showingKeys = true
	}
	last := g.next()
	last.W = area.Right() - last.X // it fills its row
	if c.Button(last, ui.Button{Label: s.wayOut(), Key: ui.Escape}) {
		s.d.Pop()
	}
	if c.Pressed(ui.Ctrl | 'C') {
		s.d.Copy(c, s.session.Record())
	}
	if c.Pressed(ui.Ctrl | 'E') {
		s.d.Export(s.session.Record())
	}
}

func (s *Screen) frameMoveButtons(c *ui.Context, g *grid) {
	if c.Button(g.next(), ui.Button{Label: "Undo", Key: ui.Ctrl | 'Z', Disabled: !s.canUndo(c.Event.Repeat)}) {
		s.undo()
	}
	canRedo := s.canRedo()
	if c.Button(g.next(), ui.Button{Label: "Redo", Key: ui.Ctrl | 'Y', Disabled: !canRedo}) || canRedo && c.Pressed(ui.Ctrl|ui.Shift|'Z') {
		s.redo()
	}
	if c.Button(g.next(), ui.Button{Label: "Hint", Key: 'H', Disabled: !s.playable()}) {
		s.hint(c)
	}
	watch := ui.Button{ID: ui.ID{Name: "watch"}, Label: "Watch", Key: ui.Ctrl | 'L', On: s.watching, Disabled: s.session.Over()}
	switch {
	case s.watching:
		watch.Label = "Stop"
	case s.game.PlansAhead:
		watch.Label = "Solve"
	}
	if c.Button(g.next(), watch) {
		s.toggleWatching()
	}
}

// wayOut names where Escape leads.
func (s *Screen) wayOut() string {
	if s.d.Depth() > 2 {
		return "Back"
	}
	return "Menu"
}

// drawFooter writes the one line under the board that matters most now.
func (s *Screen) drawFooter(c *ui.Context, r scene.Rect) {
	const progressTick = 100 * time.Millisecond // more frames would only take time from the search
	text, ink := c.T(s.view.Help().Footer), c.Theme.Muted
	switch prompt := s.prompt(); {
	case (s.errand == hinting || s.errand == moving) && s.budget > 2*progressTick:
		bar := scene.Around(r.Centre(), 220, r.H)
		c.Text(bar.CutLeft(76), "Thinking", ui.Body, c.Theme.Text)
		c.Bar(scene.Around(bar.Centre(), bar.W, 5), float32(c.Now.Sub(s.began))/float32(s.budget), c.Theme.Primary)
		c.WakeIn(progressTick)
		return
	case s.watching:
		text = "The computer is playing"
	case s.session.Setup().TimeLimit > 0 && !c.Active:
		text, ink = "The clock has stopped until you come back", c.Theme.Accent
	case s.advice != "":
		text, ink = s.advice, c.Theme.Good
	case prompt != "":
		text, ink = c.T(prompt), c.Theme.Accent
	}
	c.TextCentred(r, text, c.Largest(text, r.W, ui.Body, ui.Caption), ink)
}

// prompt returns what to tell a player who is new to this game.
func (s *Screen) prompt() words.Phrase {
	const movesEach = 2
	if s.d.Store.Seen(s.game.Name) {
		return ""
	}
	prompts := s.view.Help().Prompts
	if at := (s.session.Played() + 1) / movesEach; at < len(prompts) {
		return prompts[at]
	}
	s.d.Store.MarkSeen(s.game.Name)
	return ""
}
