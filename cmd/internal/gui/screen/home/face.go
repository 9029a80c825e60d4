package home

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

const leastPicture = 68

func cardPadding(c *widget.Context) float32 {
	return min(parts.Padding(c), widget.Pad-4*widget.OneIf(c.Compact))
}

// wordsWidth returns the room for a card's words, beside the button that leads to its page.
func wordsWidth(c *widget.Context, card float32) float32 {
	return card - cardPadding(c) - c.Tool - widget.OneIf(!c.Compact)*widget.Pad
}

func titleStyle(c *widget.Context) widget.Style {
	if c.Compact {
		return widget.Heading
	}
	return widget.Title
}

func (k *card) wordsHeight(c *widget.Context, width float32) float32 {
	return titleStyle(c).Line() + max(c.TextHeight(c.Say(k.caption), widget.Caption, wordsWidth(c, width)), widget.Caption.Line())
}

func (k *card) leastHeight(c *widget.Context, width float32) float32 {
	return leastPicture + k.wordsHeight(c, width) + 2*cardPadding(c)
}

// divide places a card's parts: the board beside the words on a low card, and otherwise over them.
func (k *card) divide(c *widget.Context, r scene.Rect) (panel, picture, words scene.Rect) {
	pad := cardPadding(c)
	panel, picture = r, r.Inset(pad, pad-2)
	if r.W > 1.7*r.H && r.W > 300 {
		words = r.CutRight(r.W - r.H)
		picture.W = r.W - pad
		words = words.Inset(0, (words.H-k.wordsHeight(c, words.W))/2)
		words.X, words.W = words.X+pad, wordsWidth(c, words.W)
		return panel, picture, words
	}
	words = picture.CutBottom(k.wordsHeight(c, r.W))
	if words.W = wordsWidth(c, r.W); !c.Compact {
		// The board stands over a low panel, which halves what software OpenGL has to fill.
		panel = panel.CutBottom(words.H + 2*pad - 4)
		picture.CutBottom(pad + widget.Gap)
		picture.CutTop(max(picture.H-1.15*picture.W, 0))
	}
	return panel, picture, words
}

// frameCard lays a game out as one large button, with a small one for its page.
func (h *home) frameCard(c *widget.Context, r scene.Rect, k *card) {
	id, title := widget.ID{Name: "play", Index: k.index}, c.T(k.game.Title)
	panel, picture, words := k.divide(c, r)
	touch := c.Widget(id, r)
	lit := c.Ease(id, touch.Hovered)
	c.Box(panel, widget.Corner+2, c.Theme.Panel.Mix(c.Theme.Raised, lit/2), c.Theme.Edge.Mix(c.Theme.Accent, lit))
	c.FocusRing(touch, panel, widget.Corner+2)
	switch picture = picture.Inset(3-6*lit, 3-6*lit); {
	case h.frames <= k.index+1 || !c.Visible(picture):
	case c.Rich || k.index == h.pointedAt:
		k.preview.Draw(c, picture)
	default:
		k.preview.DrawStill(c, picture)
	}
	more := scene.Around(scene.Vec2{words.Right() + c.Tool/2, words.Centre()[1]}, c.Tool, c.Tool)
	c.Text(words.CutTop(titleStyle(c).Line()), title, c.Largest(title, words.W, titleStyle(c), widget.Heading, widget.Strong), c.Theme.Text)
	c.Text(words, c.Say(k.caption), widget.Caption, c.Theme.Muted.Mix(c.Theme.Accent, lit))
	if parts.ClickSound(h.d, touch.Clicked || touch.Focused && c.Confirmed()) {
		h.onceRead(func() { k.step.open() })
	}
	if parts.ClickSound(h.d, frameMoreButton(c, more, k)) {
		h.onceRead(func() { h.d.Push(newPage(k)) })
	}
}

// frameMoreButton is a quiet button, so that the card stays one thing.
func frameMoreButton(c *widget.Context, r scene.Rect, k *card) (pressed bool) {
	id := widget.ID{Name: "game page", Index: k.index}
	touch := c.Control(widget.Spot{ID: id, Role: widget.ButtonRole, Rect: r, Label: c.T("More of {game}", i18n.Term("game", k.game.Title))})
	lit, radius := c.Ease(id, touch.Hovered), min(r.W/2, 16)
	c.Disc(r.Centre(), radius+2*lit, c.Theme.Raised.Mix(c.Theme.Muted, lit/4))
	c.FocusRing(touch, scene.Around(r.Centre(), 2*radius, 2*radius), radius)
	c.Icon(sprite.IconMore, r.Centre(), 18, c.Theme.Text)
	return touch.Clicked || touch.Focused && c.Confirmed()
}
