package widget

import (
	"strings"

	"tetrad/render/scene"
)

// Role says what a thing on the screen is, by its name in WAI-ARIA.
type Role string

// The roles. A board takes the arrow keys for itself, which is what an application is to a screen reader.
const (
	TextRole     Role = "paragraph"
	HeadingRole  Role = "heading"
	ButtonRole   Role = "button"
	SwitchRole   Role = "switch"
	ChoiceRole   Role = "radiogroup"
	RadioRole    Role = "radio"
	ListRole     Role = "listbox"
	OptionRole   Role = "option"
	SliderRole   Role = "slider"
	FieldRole    Role = "textbox"
	BoardRole    Role = "application"
	GroupRole    Role = "group"
	DialogRole   Role = "dialog"
	MenuRole     Role = "menu"
	MenuItemRole Role = "menuitem"
	StatusRole   Role = "status"
	AlertRole    Role = "alert"
	LogRole      Role = "log"
)

// pressable reports whether a thing does one thing when it is pressed, wherever that is.
func (r Role) pressable() bool {
	return r == ButtonRole || r == SwitchRole || r == RadioRole || r == OptionRole || r == MenuItemRole
}

// Spot is a thing on the screen: a control, a part of one, a dialog or a notice.
type Spot struct {
	ID   ID
	Role Role
	Rect scene.Rect
	// Label is its name in the player's language. Without one it is named by NameNext, or else by the text drawn on it.
	Label string
	// Value is the text of a field, or what a slider shows. Level is a slider's place from Low to High.
	Value            string
	Level, Low, High int
	// On says that it is checked, chosen or pressed in, and Toggles that a button stays in.
	On, Toggles, Disabled bool
	// Stop says that Tab reaches it.
	Stop bool
	// Scrolls says that it lies in a scrolled list.
	Scrolls bool

	// clip is the area in which it shows, and lines the number of lines that were written before it.
	clip  scene.Rect
	lines int
}

// NameNext names the next control, if that has no label of its own.
func (c *Context) NameNext(label string) { c.nextLabel = label }

// Part describes something that Tab does not stop at, and reports whether a screen reader has pressed it.
func (c *Context) Part(s Spot) bool {
	if s.Label == "" {
		s.Label = c.nextLabel
	}
	if c.nextLabel = ""; c.inert {
		return false
	}
	s.clip, s.lines, s.Scrolls = c.clip, len(c.lines), c.scrolling > 0
	c.spots = append(c.spots, s)
	return c.Event.Kind == Activated && c.Event.Target == s.ID && s.Role.pressable()
}

// Log describes a running account, which is read out but not drawn, and goes on under a dialog. First is the number of the first entry.
func (c *Context) Log(label string, r scene.Rect, first int, entries []string) {
	c.log = append(c.log, Spot{ID: ID{Name: "log"}, Role: LogRole, Rect: r, Label: label})
	for i, entry := range entries {
		c.log = append(c.log, Spot{ID: ID{Name: "log", Index: first + i}, Role: TextRole, Rect: r, Label: entry})
	}
}

// Describe appends all that the last pass showed, in reading order, for a host that serves screen readers.
// Text that is no part of a control is a Spot too. What lies under a dialog or a menu is left out.
func (c *Context) Describe(all []Spot) []Spot {
	spots, from := c.spots, 0
	for i, s := range c.spots {
		if s.Role == DialogRole || s.Role == MenuRole {
			spots, from = c.spots[i:], s.lines
		}
	}
	owner := -1
	for i := from; i <= len(c.lines); i++ {
		for ; len(spots) > 0 && spots[0].lines <= i; spots = spots[1:] {
			s := spots[0]
			s.Rect = s.Shown()
			all, owner = append(all, s), len(all)
		}
		if i < len(c.lines) && !c.lines[i].silent {
			all = c.describeLine(all, owner, i)
		}
	}
	return append(all, c.log...)
}

// describeLine gives a line to the spot that was laid out last, if it lies on that, and otherwise adds it as text.
func (c *Context) describeLine(all []Spot, owner, index int) []Spot {
	line := c.lines[index]
	if owner >= 0 && line.onSpot && all[owner].Role != DialogRole && all[owner].Role != GroupRole {
		if s := &all[owner]; line.names {
			s.Label = strings.TrimPrefix(s.Label+", "+line.whole, ", ")
		}
		return all
	}
	text := Spot{ID: ID{Name: "text", Index: index}, Role: TextRole, Rect: line.area, Label: line.whole}
	if line.heading {
		text.Role = HeadingRole
	}
	return append(all, text)
}

// Shown returns the part of the spot that no list has scrolled away.
func (s Spot) Shown() scene.Rect { return s.Rect.Intersect(s.clip) }

// InSight reports whether its middle shows.
func (s Spot) InSight() bool { return s.clip.Contains(s.Rect.Centre()) }

// Controls returns all that could be pressed or dragged in the last pass, boards apart.
func (c *Context) Controls() (controls []Spot) {
	for _, s := range c.spots {
		if s.Role == DialogRole || s.Role == MenuRole {
			controls = nil
		} else if s.Role.pressable() || s.Role == SliderRole || s.Role == FieldRole {
			controls = append(controls, s)
		}
	}
	return controls
}
