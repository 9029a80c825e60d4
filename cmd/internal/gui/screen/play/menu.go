package play

import (
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
)

// command is something that the menu offers, and that its key does with the menu closed.
type command struct {
	name  string
	label i18n.Phrase
	key   widget.Key
	// offered, if not nil, says whether this kind of game has it, and enabled whether it can be done now.
	offered, enabled func(*Screen) bool
	do               func(*Screen, *widget.Context)
	// apart begins a new group.
	apart bool
}

var commands = [...]command{
	{
		name: "restart", label: "Restart this deal", key: widget.Ctrl | 'R',
		offered: func(s *Screen) bool { return s.game.Seats == 1 && !s.challenge.active },
		do:      func(s *Screen, _ *widget.Context) { s.retry() },
	},
	{
		name: "watch", label: "Let the computer play", key: widget.Ctrl | 'L',
		enabled: func(s *Screen) bool { return s.table.CanWatch() },
		do: func(s *Screen, c *widget.Context) {
			share.WithHelp(c, s.d, s.Session().Setup(), func(*widget.Context) {
				s.banner.shown = false
				s.table.SetWatching(!s.table.Watching())
			})
		},
	},
	{
		name: "resign", label: "Resign",
		offered: func(s *Screen) bool { return s.game.Seats > 1 && !s.challenge.active },
		enabled: func(s *Screen) bool { return s.table.CanResign() || s.withFriend() && !s.table.Over() },
		do:      func(s *Screen, c *widget.Context) { s.open(c, resignOverlay) },
	},
	{
		name: "forget", label: "Forget this match",
		offered: func(s *Screen) bool { return s.withFriend() && !s.table.Over() },
		do:      func(s *Screen, c *widget.Context) { s.open(c, forgetOverlay) },
	},
	{
		name: "review", label: "Review",
		enabled: func(s *Screen) bool { return s.table.Over() && s.Session().Played() > 0 },
		do:      func(s *Screen, _ *widget.Context) { s.review() },
	},
	{
		name: "copy", label: "Share", key: widget.Ctrl | 'C', apart: true,
		do: func(s *Screen, c *widget.Context) { s.share(c, false) },
	},
	{
		name: "beat this", label: "Send as a score to beat",
		offered: func(s *Screen) bool { return s.game.Seats == 1 && !s.table.Over() },
		enabled: func(s *Screen) bool { return s.Session().Played() > 0 },
		do:      func(s *Screen, c *widget.Context) { s.share(c, true) },
	},
	{
		name: "export", label: "Export the game", key: widget.Ctrl | 'E',
		do: func(s *Screen, _ *widget.Context) {
			s.markSent()
			s.d.Export(s.Session().Record())
		},
	},
	{
		name: "how to play", label: "How to play", apart: true,
		do: func(s *Screen, _ *widget.Context) { s.d.Push(School(s.d, s.game)) },
	},
	{
		name: "keys", label: "Keys", key: widget.F1,
		do: func(s *Screen, c *widget.Context) { s.open(c, keysOverlay) },
	},
}

func (m *command) isOffered(s *Screen) bool { return m.offered == nil || m.offered(s) }
func (m *command) isEnabled(s *Screen) bool { return m.enabled == nil || m.enabled(s) }

// pressShortcuts does the command whose key was pressed, if any.
func (s *Screen) pressShortcuts(c *widget.Context) {
	for i := range commands {
		if m := &commands[i]; m.key != 0 && m.isOffered(s) && m.isEnabled(s) && c.Pressed(m.key) {
			s.open(c, noOverlay)
			m.do(s, c)
		}
	}
}

func (s *Screen) frameMenu(c *widget.Context) {
	var (
		items  [len(commands)]widget.MenuItem
		listed [len(commands)]*command
		count  int
	)
	for i := range commands {
		if m := &commands[i]; m.isOffered(s) {
			items[count] = widget.MenuItem{Name: m.name, Label: c.T(m.label), Key: m.key, Disabled: !m.isEnabled(s), Apart: m.apart}
			listed[count], count = m, count+1
		}
	}
	chosen, closed := c.Menu(s.menuAnchor, items[:count])
	if closed || c.Pressed('M') {
		s.open(c, noOverlay)
	}
	if chosen >= 0 {
		listed[chosen].do(s, c)
	}
	s.pressShortcuts(c)
}

// open changes what lies over the game. The keyboard goes to its first control, or back to the banner or the board.
func (s *Screen) open(c *widget.Context, next overlay) {
	if next == s.overlay {
		return
	}
	s.overlay, s.banner.focused = next, false
	c.Focus(widget.ID{})
}

func (s *Screen) frameResign(c *widget.Context) {
	content := c.Dialog(c.T("Resign this match?"), 440, 180)
	buttons := content.CutBottom(widget.RowHeight)
	c.Paragraph(content, c.T("Your opponent wins, and the match counts as a loss."), widget.Body, c.Theme.Muted)
	stay := c.Button(buttons.Column(0, 2, widget.Gap), widget.Button{Name: "play on", Label: c.T("Play on"), Key: widget.Escape, Primary: true})
	resign := c.Button(buttons.Column(1, 2, widget.Gap), widget.Button{Name: "resign", Label: c.T("Resign")})
	if resign && s.play(game.Resign) != nil {
		s.d.Sound.Play(sound.Refuse, 0)
	}
	if stay || resign {
		s.open(c, noOverlay)
	}
}
