package editor

import (
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// answer is a button of a question. One that does nothing just closes it.
type answer struct {
	label i18n.Phrase
	do    func()
}

// ask puts a question. The first answer is the safe one, and Escape gives the last.
func (e *editor) ask(title i18n.Phrase, question i18n.Message, answers ...answer) {
	const width, frame = 540, 140
	e.dialog = func(c *widget.Context) {
		text := c.Say(question)
		content := c.Dialog(c.T(title), width, frame+c.ParagraphHeight(text, widget.Body, width-2*widget.Margin))
		buttons := content.CutBottom(widget.RowHeight)
		c.Paragraph(content, text, widget.Body, c.Theme.Text)
		for i, answer := range answers {
			button := widget.Button{ID: widget.ID{Name: "answer", Index: i}, Label: c.T(answer.label), Primary: i == 0}
			if i == len(answers)-1 {
				button.Key = widget.Escape
			}
			if c.Button(buttons.Column(i, len(answers), widget.Gap), button) {
				e.closeDialog(c)
				if answer.do != nil {
					answer.do()
				}
			}
		}
	}
}

func (e *editor) closeDialog(c *widget.Context) {
	e.dialog = nil
	c.Focus(widget.ID{})
}

var (
	boardKeys = slices.Concat(view.CursorKeys, []view.KeyHelp{
		{Keys: "Enter, Space", Does: "Add or remove there"},
		{Keys: "Drag", Does: "Turn the board"},
		{Keys: "Right-drag", Does: "Pan"},
		{Key: 'E', Does: "Spread on or off"},
		{Key: 'L', Does: "One layer on or off"},
	})
	editorKeys = []view.KeyHelp{
		{Keys: "1, 2, 3, 4", Does: "Choose a tool"},
		{Key: 'M', Does: "Next symmetry"},
		{Key: 'X', Does: "Remove dead spheres"},
		{Key: 'G', Does: "Grow all round"},
		{Key: 'T', Does: "Test fairness"},
		{Key: widget.Ctrl | 'P', Does: "Play on the board"},
		{Key: widget.Ctrl | 'S', Does: "Save"},
		{Key: 'N', Does: "Start another board"},
		{Key: widget.Ctrl | 'C', Does: "Copy the board"},
		{Key: widget.Ctrl | 'V', Does: "Paste a board"},
		{Key: widget.Ctrl | 'Z', Does: "Undo"},
		{Key: widget.Ctrl | 'Y', Does: "Redo"},
		{Key: widget.Tab, Does: "Go to the controls"},
		{Key: widget.Escape, Does: "Back"},
	}
)

func (e *editor) frameKeys(c *widget.Context) {
	content := c.Dialog(c.T("Keys"), 740, float32(len(editorKeys)*view.KeyRow)+140)
	buttons := content.CutBottom(widget.RowHeight)
	left, right := content.Column(0, 2, widget.Margin), content.Column(1, 2, widget.Margin)
	view.DrawKeys(c, &left, boardKeys...)
	view.DrawKeys(c, &left, view.CameraKeys...)
	view.DrawKeys(c, &right, editorKeys...)
	if c.Button(buttons.Column(0, 4, widget.Gap), widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true}) || c.Pressed(widget.F1) {
		e.closeDialog(c)
	}
}

// drawFault takes a card with the file's error from the top of an area, until the file is mended.
func (e *editor) drawFault(c *widget.Context, area *scene.Rect) {
	const mostLines = 8
	if e.fault == nil {
		return
	}
	fault, advice := c.Err(e.fault), c.T("Until it is mended, the last good board stays.")
	if e.sketch.Len() == 0 {
		advice = c.T("Mend and save it, and the board will show.")
	}
	width := area.W - 2*widget.Pad
	height := min(c.ParagraphHeight(fault, widget.Body, width), mostLines*widget.Body.Line())
	card := area.CutTop(height + c.ParagraphHeight(advice, widget.Caption, width) + 2*widget.Corner)
	area.CutTop(widget.Gap)
	c.Box(card, widget.Corner, c.Theme.Panel, c.Theme.Danger)
	card = card.Inset(widget.Pad, widget.Corner)
	c.Paragraph(card.CutTop(height), fault, widget.Body, c.Theme.Danger)
	c.Paragraph(card.Inset(0, -1).Shift(0, 3), advice, widget.Caption, c.Theme.Muted)
}
