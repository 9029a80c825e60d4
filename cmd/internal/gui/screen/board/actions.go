package board

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/settings"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// Bar is the buttons that a player presses often, in up to two groups that each begin a row.
// The board screen adds the menu to the last.
type Bar struct {
	Upper [5]widget.Button
	Lower [3]widget.Button
	// Takes adds the button that plays the chosen move, where the view has moves confirmed.
	Takes bool
}

// lastRow returns the lower buttons with those of the board screen.
func (s *Screen) lastRow(c *widget.Context, bar *Bar) (row [5]widget.Button) {
	copy(row[:], bar.Lower[:])
	if choice, ok := s.View.Choice(c); ok && bar.Takes && c.Compact {
		row[3] = widget.Button{Name: takeName, Label: choice.Label, Primary: true, Fill: choice.Colour, Disabled: choice.Move == "" || !s.playable}
	}
	row[4] = s.Director.Commands.Button(c, command.Menu, true)
	row[4].On = s.menuOpen
	if row[3].Name != "" && c.ButtonsHeight(layout.PanelWidth(c), row[:]...) > c.Row {
		row[3].Icon = sprite.IconCheck // it keeps its place under the thumb
	}
	return row
}

const takeName = "take"

// BarHeight returns the height that a bar needs in a width.
func (s *Screen) BarHeight(c *widget.Context, bar *Bar, width float32) float32 {
	last := s.lastRow(c, bar)
	upper := c.ButtonsHeight(width, bar.Upper[:]...)
	return upper + widget.Gap*widget.OneIf(upper > 0) + c.ButtonsHeight(width, last[:]...)
}

// FrameBar lays a bar out, and returns the name of one of the mode's buttons if that was pressed.
func (s *Screen) FrameBar(c *widget.Context, bar *Bar, area scene.Rect) (pressed string) {
	last := s.lastRow(c, bar)
	s.menuOpen = s.menuOpen && s.Director.HasDialog()
	s.menuAnchor = scene.Rect{X: area.X, Y: area.Bottom() - c.Row, W: min(area.W, 340)}
	s.menuAnchor.X = area.Right() - s.menuAnchor.W
	pressed = c.Buttons(&area, bar.Upper[:]...)
	switch name := c.Buttons(&area, last[:]...); name {
	case "":
	case command.Menu.Name:
		s.menuOpen = true
		s.Director.ShowMenu(&s.menuAnchor)
	case takeName:
		choice, _ := s.View.Choice(c)
		s.play(c, choice.Move)
	default:
		pressed = name
	}
	return pressed
}

// offerSettings offers the menu's last group.
func (s *Screen) offerSettings(c *widget.Context) {
	d := s.Director
	if d.Commands.Switch(c, command.Mute, d.Settings.Mute) {
		d.Settings.Mute = !d.Settings.Mute
	}
	if d.Commands.Item(c, command.Settings, true) {
		d.Push(settings.New(d))
	}
}
