package editor

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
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
	was := e.tool
	e.d.Commands.Mention(command.ChooseTool)
	e.tool = tool(captioned(c, area.Column(0, 2, widget.Pad), "Tool", "1–4", toolNames, int(e.tool)))
	for i := range toolNames {
		if c.PressedAt('1' + widget.Key(i)) {
			e.tool = tool(i)
		}
	}
	if e.tool != was {
		e.d.Sound.Play(sound.Tap, 0)
	}

	symmetry := captioned(c, area.Column(1, 2, widget.Pad), "Symmetry", "M", symmetryNames, int(e.sketch.Symmetry()))
	if e.d.Commands.Key(c, command.NextSymmetry, true) {
		symmetry = (symmetry + 1) % len(symmetryNames)
	}
	if lattice.Symmetry(symmetry) != e.sketch.Symmetry() {
		e.sketch.SetSymmetry(lattice.Symmetry(symmetry))
		e.d.Sound.Play(sound.Tap, 0)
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

func (e *editor) drawFooter(c *widget.Context, r scene.Rect) {
	text := toolHints[e.tool]
	switch {
	case e.steering:
		text = "Arrows move · PgUp and PgDn change layer · Enter adds or removes"
	case e.overMap && e.tool.reach() == sketch.OneSite:
		text = "Drag from a sphere to rub out, or from an empty site to paint"
	case e.sketch.Len() == 0:
		text = "The board is empty · Paint on the layers to begin"
	}
	parts.Centred(c, r.Inset(0, -widget.Gap), c.T(text), c.Theme.Muted)
}
