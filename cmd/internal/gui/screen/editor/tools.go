package editor

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// tool is what a click on the 3D board does. Ghost sites show only for those that add.
type tool int

const (
	remove tool = iota
	add
	trim
	grow
)

var (
	toolNames = []i18n.Phrase{"tool|Remove", "tool|Add", "tool|Trim", "tool|Grow"}
	toolHints = [...]i18n.Phrase{
		remove: "Click a sphere to remove it · Drag to turn · Paint on the layers",
		add:    "Click a faint site to add a sphere · Drag to turn · Paint on the layers",
		trim:   "Click a sphere to take off that whole side · Drag to turn",
		grow:   "Click a faint site to grow the board on that side · Drag to turn",
	}
	shortHints = [...]i18n.Phrase{
		remove: "Pick a sphere to remove",
		add:    "Pick a faint site for a sphere",
		trim:   "Pick a side to take off",
		grow:   "Pick a faint site to grow that side",
	}
	symmetryNames = []i18n.Phrase{"Off", "symmetry|Mirror", "symmetry|Rotate", "symmetry|Full"}
)

func (t tool) adds() bool { return t == add || t == grow }

func (t tool) reach() sketch.Reach {
	if t == trim || t == grow {
		return sketch.WholeSide
	}
	return sketch.OneSite
}

// dock keeps a row of controls from stretching across a wide window.
func dock(row scene.Rect) scene.Rect { return scene.Around(row.Centre(), min(row.W, 650), row.H) }

func (e *editor) frameTools(c *widget.Context, area scene.Rect) {
	area = dock(area)
	e.chooseTool(c, captioned(c, area.Column(0, 2, widget.Pad), "Tool", "1–4", toolNames, int(e.tool)))
	e.chooseSymmetry(c, captioned(c, area.Column(1, 2, widget.Pad), "Symmetry", "M", symmetryNames, int(e.sketch.Symmetry())))
}

// chooseTool takes up the tool that a choice or a key has picked.
func (e *editor) chooseTool(c *widget.Context, chosen int) {
	e.d.Commands.Mention(command.ChooseTool)
	for i := range toolNames {
		if c.PressedAt('1' + widget.Key(i)) {
			chosen = i
		}
	}
	if parts.ClickSound(e.d, tool(chosen) != e.tool) {
		e.tool, e.tapped = tool(chosen), aim{}
	}
}

// chooseSymmetry is chooseTool for the symmetry.
func (e *editor) chooseSymmetry(c *widget.Context, chosen int) {
	if e.d.Commands.Key(c, command.NextSymmetry, true) {
		chosen = (chosen + 1) % len(symmetryNames)
	}
	if parts.ClickSound(e.d, lattice.Symmetry(chosen) != e.sketch.Symmetry()) {
		e.sketch.SetSymmetry(lattice.Symmetry(chosen))
	}
}

// captioned is a choice under its name and its keys.
func captioned(c *widget.Context, r scene.Rect, name i18n.Phrase, keys string, options []i18n.Phrase, chosen int) int {
	caption := r.CutTop(widget.Caption.Line()).Inset(4, 0)
	r.CutTop(2)
	c.Text(caption, c.T(name), widget.Caption, c.Theme.Muted)
	c.TextRight(caption, keys, widget.Caption, c.Theme.Muted)
	c.NameNext(c.T(name))
	return parts.Choice(c, string(name), r, options, chosen)
}

// hint says what the pointer or the keys would do now.
func (e *editor) hint(c *widget.Context) i18n.Phrase {
	switch {
	case e.steering:
		return "Arrows move · PgUp and PgDn change layer · Enter adds or removes"
	case e.overMap && e.tool.reach() == sketch.OneSite || c.Compact && e.tab == layerTab:
		return "Drag from a sphere to rub out, or from an empty site to paint"
	case e.sketch.Len() == 0:
		return "The board is empty · Paint on the layers to begin"
	case c.ByFinger() || c.Compact:
		return shortHints[e.tool]
	default:
		return toolHints[e.tool]
	}
}
