package setup

import (
	"fmt"
	"strconv"
	"strings"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// longestSeed is the number of digits in the largest seed.
const longestSeed = 20

// puzzle is the set-up of a game for one.
type puzzle struct {
	page
	record game.Record
	offers []offer
	knobs  []catalog.Knob
	seed   ui.Field

	preview parts.Preview
	label   string
	// fault says why the game cannot start.
	fault string
}

// offer is a kind of board in the gallery.
type offer struct {
	record  game.Record
	name    string
	preview parts.Preview
}

func newPuzzle(d *screen.Director, g catalog.Game) *puzzle {
	p := &puzzle{page: page{d: d, game: g}, record: remembered(d, g), seed: ui.Field{Placeholder: "Any", Limit: longestSeed}}
	for _, record := range g.Offers() {
		o := offer{record: record, name: kindOf(record)}
		// A tile is too small for a large board.
		if record.Size.D == 1 {
			record.Size.W, record.Size.H = min(record.Size.W, 5), min(record.Size.H, 5)
		}
		p.show(&o.preview, record, 1)
		p.offers = append(p.offers, o)
	}
	p.deal()
	return p
}

func kindOf(record game.Record) string {
	switch {
	case record.Mesh == lattice.Hex:
		return "Hex"
	case record.Size.D > 1:
		return fmt.Sprintf("%d×%d×%d", record.Size.W, record.Size.H, record.Size.D)
	default:
		return "Flat"
	}
}

func (p *puzzle) Enter() {}
func (p *puzzle) Leave() {}

func (p *puzzle) Frame(c *ui.Context) {
	stage, form := p.layout(c)
	c.Panel(stage)
	stage = stage.Inset(ui.Pad, ui.Pad)
	label := stage.CutBottom(ui.Heading.Line())
	c.TextCentred(label, p.label, c.Largest(p.label, label.W, ui.Heading, ui.Body, ui.Caption), c.Theme.Text)
	p.preview.Draw(c, stage.Inset(0, ui.Gap))

	p.frameOffers(c, &form)
	p.frameKnobs(c, &form)
	p.frameSeed(c, &form)
	if p.startPressed(c, &form, p.fault == "") {
		seed, _ := p.typedSeed(catalog.FreshSeed())
		start(p.d, p.record, seed)
	}
}

func (p *puzzle) frameOffers(c *ui.Context, form *scene.Rect) {
	rows := (len(p.offers) + 1) / 2
	area, chosen := form.CutTop(float32(rows)*min(form.H*0.4-104, 150)), p.chosen()
	form.CutTop(ui.Pad)
	for i := range p.offers {
		o := &p.offers[i]
		picture, pressed := p.tile(c, area.Row(i/2, rows, ui.Gap).Column(i%2, 2, ui.Gap), i, o.name, i == chosen)
		o.preview.DrawStill(c, picture)
		if pressed && i != chosen {
			p.record.Mesh, p.record.Size, p.record.Colours = o.record.Mesh, o.record.Size, o.record.Colours
			p.changed()
		}
	}
}

// chosen returns the offer of the record's kind, and if there are several, of its size.
func (p *puzzle) chosen() (chosen int) {
	for i, o := range p.offers {
		if o.record.Mesh != p.record.Mesh || o.record.Size.D > 1 != (p.record.Size.D > 1) {
			continue
		}
		if chosen = i; o.record.Size == p.record.Size {
			break
		}
	}
	return chosen
}

func (p *puzzle) frameKnobs(c *ui.Context, form *scene.Rect) {
	for _, knob := range p.knobs {
		var value int
		if row := parts.Labelled(c, form, knob.Label, labelWidth); knob.Words != nil {
			value = c.Choice(knob.Label, row, knob.Words, knob.Value)
		} else {
			value = c.Stepper(knob.Label, row, c.Number(knob.Value), knob.Value, knob.Low, knob.High)
		}
		parts.Note(c, form, knob.Note, c.Theme.Muted)
		if parts.Tapped(p.d, value != knob.Value) {
			knob.Set(&p.record, value)
			p.changed()
		}
	}
}

func (p *puzzle) frameSeed(c *ui.Context, form *scene.Rect) {
	if c.Field("Deal number", parts.Labelled(c, form, "Deal no.", labelWidth), &p.seed) {
		p.deal()
	}
	if p.fault != "" {
		parts.Note(c, form, p.fault, c.Theme.Danger)
	} else {
		parts.Note(c, form, "Type a number to play a deal that was shared.", c.Theme.Muted)
	}
}

// typedSeed returns the number in the field, or another if that is empty.
func (p *puzzle) typedSeed(otherwise uint64) (uint64, error) {
	if text := strings.TrimSpace(p.seed.Text); text != "" {
		return strconv.ParseUint(text, 10, 64)
	}
	return otherwise, nil
}

func (p *puzzle) changed() {
	p.d.Store.SetSetup(p.record)
	p.deal()
}

// deal brings the form and the preview up to date with the record.
func (p *puzzle) deal() {
	p.knobs = p.game.Knobs(p.record)
	seed, err := p.typedSeed(1)
	if p.label, p.fault = p.show(&p.preview, p.record, seed); err != nil {
		p.fault = "A deal's number is just digits, such as 4711."
	}
}

// show deals a record into a preview, and returns the name of its board or why there is none.
func (p *puzzle) show(preview *parts.Preview, record game.Record, seed uint64) (label, fault string) {
	state, whole, err := p.game.Rules(record.Redealt(seed))
	if err != nil {
		return "", err.Error()
	}
	preview.Show(p.game, whole, warmUp(state, p.game.WarmUp))
	return p.game.Describe(whole), ""
}

// warmUp plays some moves, and returns the last position that was not too crowded to see into.
func warmUp(state game.State, moves int) game.State {
	shown := state
	for i := 0; i < moves && !state.Over(); i++ {
		state, _, _ = state.Play(state.Moves()[0]) // it is legal
		if puzzle, ok := state.(game.Puzzle); ok && !crowded(puzzle) {
			shown = state
		}
	}
	return shown
}

func crowded(puzzle game.Puzzle) bool {
	pieces, cells := 0, puzzle.Board().Len()
	for cell := range cells {
		pieces += min(puzzle.Piece(cell).Value, 1)
	}
	return 3*pieces > 2*cells
}
