package editor

import (
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// tab is the part of the editor that a compact window shows.
type tab int

const (
	boardTab tab = iota
	layerTab
	detailsTab
)

// Translators: the three views of the editor on a phone. They share one narrow row.
var tabNames = []i18n.Phrase{boardTab: "editor|Board", layerTab: "editor|Layer", detailsTab: "editor|Details"}

func (e *editor) frameCompact(c *widget.Context) {
	width := layout.PanelWidth(c)
	places := layout.Board(c, layout.BoardParts{
		Heading: parts.ChoiceHeight(c, tabNames, width-c.Tool-widget.Gap), Actions: c.Row, Words: e.bandHeight(c, width), WordsLead: true,
	})
	// The tabs come first, so that the keyboard never falls to the name, which would raise a phone's keys.
	heading, area := places.Heading, places.Board
	back := heading.CutLeft(c.Tool + widget.Gap)
	e.frameTabs(c, heading)
	if c.Tall && e.tab != boardTab {
		area.X, area.W = places.Heading.X, places.Heading.W
	}
	switch e.tab {
	case boardTab:
		e.drawFault(c, &area)
		e.followBoard(c, scene.Rect{})
		e.onMap = aim{}
		if e.frameBoard(c, view.SenseBoard(c, area), area); e.drag.Clicked {
			e.spotlit = 0
		}
	case layerTab:
		e.frameLayer(c, area)
	case detailsTab:
		c.Flow("details", area, &e.scroll, func(column *scene.Rect) { e.frameDetails(c, column) })
	}
	e.frameBand(c, places.Band)

	actions := places.Actions
	e.frameIcons(c, actions.CutLeft(3*c.Tool+2*iconGap))
	actions.CutLeft(widget.Gap)
	e.framePlay(c, actions)
	e.offerFiles(c)
	e.offerMenu(c)
	if spread := e.stack.Spread; e.tab == boardTab {
		if board.OfferControls(c, e.d, &e.tooltip, e); e.stack.Spread != spread {
			e.orbit.Home = e.stack.Home()
		}
	}
	e.frameBack(c, scene.Rect{X: back.X, Y: back.Y + (c.Row-c.Tool)/2, W: c.Tool, H: c.Tool})
}

func (e *editor) frameTabs(c *widget.Context, place scene.Rect) {
	c.NameNext(c.T("Editor"))
	chosen := tab(parts.Choice(c, "tab", place, tabNames, int(e.tab)))
	if parts.ClickSound(e.d, chosen != e.tab) {
		e.tab, e.tapped, e.spotlit, e.steering = chosen, aim{}, 0, false
	}
	if e.tab == layerTab && e.tool.reach() != sketch.OneSite { // the tool cannot be seen there
		e.tool = remove
	}
}

func (e *editor) offerFiles(c *widget.Context) {
	if e.d.Commands.Item(c, command.SaveBoard, true) {
		e.save(nil)
	}
	if e.d.Commands.Item(c, command.OpenBoard, true) {
		e.choose()
	}
}

// hintHeight is the same whatever the hint, and holds a button, so that the board stands still.
func hintHeight(c *widget.Context) float32 { return max(c.Row, 2*widget.Caption.Line()) }

func (e *editor) bandHeight(c *widget.Context, width float32) float32 {
	switch e.tab {
	case boardTab:
		return hintHeight(c) + widget.Gap + parts.ChoiceHeight(c, toolNames, width)
	case layerTab:
		return c.TextHeight(c.T(e.hint(c)), widget.Caption, width) + widget.Gap + c.RowFor(e.layerName(c), width-2*c.Row-widget.Pad)
	default:
		return 0
	}
}

// frameBand lays out what goes with the tab, under the thumb: a hint, and the tools or the way through the layers.
func (e *editor) frameBand(c *widget.Context, band scene.Rect) {
	band = band.CutBottom(min(e.bandHeight(c, band.W), band.H))
	switch e.tab {
	case boardTab:
		tools := band.CutBottom(parts.ChoiceHeight(c, toolNames, band.W))
		band.CutBottom(widget.Gap)
		e.frameHint(c, band)
		c.NameNext(c.T("Tool"))
		e.chooseTool(c, parts.Choice(c, "Tool", tools, toolNames, int(e.tool)))
	case layerTab:
		parts.CentredLine(c, &band, c.T(e.hint(c)), widget.Caption, c.Theme.Muted)
		band.CutTop(widget.Gap)
		e.frameLayerPager(c, &band)
	case detailsTab:
	}
}

// frameHint gives way to the button that changes what a finger has chosen.
func (e *editor) frameHint(c *widget.Context, place scene.Rect) {
	count, histogram := len(e.pending.Sites), e.sketch.Figures().Histogram
	switch {
	case e.tapped.live && count > 0:
		label := c.T("Remove {count}", i18n.Int("count", count))
		if e.pending.Adds {
			label = c.T("Add {count}", i18n.Int("count", count))
		}
		if c.Button(place.CutBottom(c.Row), widget.Button{Name: "apply", Label: label, On: true}) {
			e.apply(e.pending)
		}
	case e.spotlit > 0 && e.spotlit <= len(histogram):
		c.TextCentred(place, barName(c, e.spotlit-1, histogram[e.spotlit-1]), widget.Caption, c.Theme.Text)
	case c.TextHeight(c.T(e.hint(c)), widget.Caption, place.W) <= place.H:
		c.TextCentred(place, c.T(e.hint(c)), widget.Caption, c.Theme.Muted)
	}
}

// frameDetails is all that a wide window has in its panel.
func (e *editor) frameDetails(c *widget.Context, column *scene.Rect) {
	parts.Group(c, column, func() {
		form, design := parts.NewForm(c, e.d, column), e.sketch.Design()
		e.frameName(c, form.Row())
		status, ink := e.status(c.Theme)
		form.Note(c.T(status), ink)
		c.NameNext(c.T("Length of a row"))
		align := form.Stepper("align", "", c.N("{n} in a row", "{n} in a row", design.Align), design.Align, lattice.MinAlign, lattice.MaxAlign)
		e.setRows(align, form.Toggle("Diagonals", "Diagonals", design.Diagonals))
		e.chooseSymmetry(c, form.Choice("Symmetry", "Symmetry", symmetryNames, int(e.sketch.Symmetry())))
	})
	e.frameCards(c, column)
}
