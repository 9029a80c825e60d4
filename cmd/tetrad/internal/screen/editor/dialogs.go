package editor

import (
	"slices"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/render/scene"
)

// answer is a button of a question. One that does nothing just closes it.
type answer struct {
	label words.Phrase
	do    func()
}

// ask puts a question. The first answer is the safe one, and Escape gives the last.
func (e *editor) ask(title words.Phrase, question words.Message, answers ...answer) {
	const width, frame = 540, 140
	e.dialog = func(c *ui.Context) {
		text := c.Say(question)
		content := c.Dialog(c.T(title), width, frame+c.ParagraphHeight(text, ui.Body, width-2*ui.Margin))
		buttons := content.CutBottom(ui.RowHeight)
		c.Paragraph(content, text, ui.Body, c.Theme.Text)
		for i, answer := range answers {
			button := ui.Button{ID: ui.ID{Name: "answer", Index: i}, Label: c.T(answer.label), Primary: i == 0}
			if i == len(answers)-1 {
				button.Key = ui.Escape
			}
			if c.Button(buttons.Column(i, len(answers), ui.Gap), button) {
				e.closeDialog(c)
				if answer.do != nil {
					answer.do()
				}
			}
		}
	}
}

func (e *editor) closeDialog(c *ui.Context) {
	e.dialog = nil
	c.Focus(ui.ID{})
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
		{Key: ui.Ctrl | 'P', Does: "Play on the board"},
		{Key: ui.Ctrl | 'S', Does: "Save"},
		{Key: 'N', Does: "Start another board"},
		{Key: ui.Ctrl | 'C', Does: "Copy the board"},
		{Key: ui.Ctrl | 'V', Does: "Paste a board"},
		{Key: ui.Ctrl | 'Z', Does: "Undo"},
		{Key: ui.Ctrl | 'Y', Does: "Redo"},
		{Key: ui.Tab, Does: "Go to the controls"},
		{Key: ui.Escape, Does: "Back"},
	}
)

func (e *editor) frameKeys(c *ui.Context) {
	content := c.Dialog(c.T("Keys"), 740, float32(len(editorKeys)*view.KeyRow)+140)
	buttons := content.CutBottom(ui.RowHeight)
	left, right := content.Column(0, 2, ui.Margin), content.Column(1, 2, ui.Margin)
	view.DrawKeys(c, &left, boardKeys...)
	view.DrawKeys(c, &left, view.CameraKeys...)
	view.DrawKeys(c, &right, editorKeys...)
	if c.Button(buttons.Column(0, 4, ui.Gap), ui.Button{Name: "close", Label: c.T("Close"), Key: ui.Escape, Primary: true}) || c.Pressed(ui.F1) {
		e.closeDialog(c)
	}
}

// drawFault takes a card with the file's error from the top of an area, until the file is mended.
func (e *editor) drawFault(c *ui.Context, area *scene.Rect) {
	const mostLines = 8
	if e.fault == nil {
		return
	}
	fault, advice := c.Err(e.fault), c.T("Until it is mended, the last good board stays.")
	if e.sketch.Len() == 0 {
		advice = c.T("Mend and save it, and the board will show.")
	}
	width := area.W - 2*ui.Pad
	height := min(c.ParagraphHeight(fault, ui.Body, width), mostLines*ui.Body.Line())
	card := area.CutTop(height + c.ParagraphHeight(advice, ui.Caption, width) + 2*ui.Corner)
	area.CutTop(ui.Gap)
	c.Box(card, ui.Corner, c.Theme.Panel, c.Theme.Danger)
	card = card.Inset(ui.Pad, ui.Corner)
	c.Paragraph(card.CutTop(height), fault, ui.Body, c.Theme.Danger)
	c.Paragraph(card.Inset(0, -1).Shift(0, 3), advice, ui.Caption, c.Theme.Muted)
}
