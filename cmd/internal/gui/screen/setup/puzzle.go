package setup

import (
	"strconv"
	"strings"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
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
	seed   widget.Field

	preview parts.Preview
	board   store.Board
	aim     i18n.Message
	// fault says why the game cannot start.
	fault i18n.Message
}

// offer is a kind of board in the gallery.
type offer struct {
	record  game.Record
	name    i18n.Message
	preview parts.Preview
}

func newPuzzle(d *screen.Director, g catalog.Game) *puzzle {
	p := &puzzle{page: page{d: d, game: g}, seed: widget.Field{Limit: longestSeed}}
	for _, record := range g.Offers() {
		o := offer{record: record, name: kindOf(record)}
		// A tile is too small for a large board.
		if record.Size.D == 1 {
			record.Size.W, record.Size.H = min(record.Size.W, 5), min(record.Size.H, 5)
		}
		_, _, _ = p.show(&o.preview, record, 1) // the rules take their own offers
		p.offers = append(p.offers, o)
	}
	return p
}

func kindOf(record game.Record) i18n.Message {
	switch size := record.Size; {
	case record.Mesh == lattice.Hex:
		return i18n.Msg("board|Hex")
	case size.D > 1:
		return i18n.Msg("{width}×{height}×{depth}", i18n.Digits("width", size.W), i18n.Digits("height", size.H), i18n.Digits("depth", size.D))
	default:
		return i18n.Msg("board|Flat")
	}
}

func (p *puzzle) Enter() {}
func (p *puzzle) Leave() {}

func (p *puzzle) Frame(c *widget.Context) {
	if !p.opened {
		p.record = firstOffer(c, p.d, p.game)
		p.deal()
	}
	stage, side := p.layout(c)
	if !c.Tall {
		p.frameStage(c, stage, func(column *scene.Rect, picture float32) { p.drawPreview(c, column, picture) })
	}
	options := func(form parts.Form) {
		if column := form.Column(); c.Tall {
			parts.Group(c, column, func() { p.drawPreview(c, column, side.H/4) })
		}
		p.frameOffers(c, form, side.H)
		p.frameKnobs(c, form)
		p.frameSeed(c, form)
	}
	if p.frameForm(c, side, p.fault.IsZero(), options) {
		seed, _ := p.typedSeed(games.FreshSeed())
		start(p.d, p.record, seed)
	}
}

func (p *puzzle) drawPreview(c *widget.Context, column *scene.Rect, picture float32) {
	p.preview.Draw(c, widget.Take(column, picture))
	label := wording.Board(c.Printer, p.board)
	parts.CentredLine(c, column, label, c.Largest(label, column.W, widget.Heading, widget.Strong), c.Theme.Text)
	parts.CentredLine(c, column, c.Say(p.aim), widget.Caption, c.Theme.Accent)
	column.CutTop(widget.Gap)
}

func (p *puzzle) frameOffers(c *widget.Context, form parts.Form, room float32) {
	const leastSide = 76
	columns, height := 2, min(room*0.2, 150)
	if c.Compact {
		height = leastSide + widget.Pad
		if form.Column().W >= float32(len(p.offers))*leastSide {
			columns = len(p.offers)
		}
	}
	rows := (len(p.offers) + columns - 1) / columns
	area, chosen := form.Take(float32(rows)*height), p.chosen()
	form.Space()
	for i := range p.offers {
		o := &p.offers[i]
		picture, pressed := p.tile(c, area.Row(i/columns, rows, widget.Gap).Column(i%columns, columns, widget.Gap), i, c.Say(o.name), i == chosen)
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

func (p *puzzle) frameKnobs(c *widget.Context, form parts.Form) {
	for _, knob := range p.knobs {
		var value int
		if name := string(knob.Label); knob.Words != nil {
			value = form.Choice(name, knob.Label, knob.Words, knob.Value)
		} else {
			value = form.Stepper(name, knob.Label, c.Number(knob.Value), knob.Value, knob.Low, knob.High)
		}
		form.Note(c.T(knob.Note), c.Theme.Muted)
		if value != knob.Value {
			knob.Set(&p.record, value)
			p.changed()
		}
	}
}

func (p *puzzle) frameSeed(c *widget.Context, form parts.Form) {
	p.seed.Placeholder = c.T("deal number|Any")
	if form.Field("Deal number", "Deal no.", &p.seed) {
		p.deal()
	}
	if p.fault.IsZero() {
		form.Note(c.T("Type a number to play a deal that was shared."), c.Theme.Muted)
	} else {
		form.Note(c.Say(p.fault), c.Theme.Danger)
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
	p.knobs, p.fault = p.game.Knobs(p.record), i18n.Message{}
	seed, err := p.typedSeed(1)
	if err != nil {
		p.fault = i18n.Msg("A deal's number is just digits, such as 4711.")
	}
	state, normalised, err := p.show(&p.preview, p.record, seed)
	if err != nil {
		p.fault = i18n.Msg("Cannot start: {error}", i18n.Err("error", err))
		return
	}
	if p.board = store.BoardOf(normalised, p.game.Rules); p.game.Aim != nil {
		p.aim = p.game.Aim(state)
	}
}

// show deals a record into a preview, and returns what the rules do.
func (p *puzzle) show(preview *parts.Preview, record game.Record, seed uint64) (game.State, game.Record, error) {
	state, normalised, err := p.game.Rules(record.Redealt(seed))
	if err == nil {
		preview.Show(p.game, normalised, warmUp(state, p.game.WarmUp))
	}
	return state, normalised, err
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
