package cubes_test

import (
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

var (
	boardArea = scene.Rect{X: 290, Y: 60, W: 960, H: 610}
	panelArea = scene.Rect{X: 24, Y: 80, W: 248, H: 540}
)

// puzzle is one of the three views alone in a window. The moves made on it are played.
type puzzle struct {
	*screentest.Driver
	t       *testing.T
	view    view.View
	session *game.Session
	frame   view.Frame
}

func open(t *testing.T, keys string) *puzzle {
	t.Helper()
	record, _, err := game.ReadRecord("test", strings.NewReader(`{"format": 2, `+keys+`}`))
	if err != nil {
		t.Fatal(err)
	}
	return openRecord(t, record)
}

func openRecord(t *testing.T, record game.Record) *puzzle {
	t.Helper()
	session, g, err := catalog.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	var panel view.Panel
	p := &puzzle{Driver: screentest.New(t), t: t, session: session, frame: view.Frame{Board: boardArea, Panel: &panel, Playable: true}}
	p.view = g.View(session.Setup(), session.State(), view.Env{})
	p.Root = func(c *widget.Context) {
		panel.Area = panelArea
		if move := p.view.Frame(c, p.frame); move != "" {
			p.play(move)
		}
	}
	p.Settle()
	return p
}

func (p *puzzle) play(move game.Move) {
	p.t.Helper()
	steps, err := p.session.Play(move)
	if err != nil {
		p.t.Fatal(err)
	}
	p.view.Play(p.session.State(), steps)
}

func (p *puzzle) state() game.Puzzle  { return p.session.State().(game.Puzzle) }
func (p *puzzle) stage() *scene.Stage { return p.UI.Scene.Stages[0] }

func (p *puzzle) at(cell string) scene.Vec2 { return p.PieceAt(p.state().Board(), cell) }

// square returns where the front of a tile is on a stage's screen.
func square(stage *scene.Stage, tile scene.Tile) scene.Rect {
	at, zoom := stage.Camera.Project(tile.Centre)
	return scene.Around(at, 2*tile.Half[0]*zoom, 2*tile.Half[1]*zoom)
}

func overlap(a, b scene.Rect) bool {
	shared := a.Intersect(b)
	return shared.W > 0 && shared.H > 0
}

// line returns the first line of text that begins so.
func (p *puzzle) line(start string) (widget.Line, bool) {
	for _, line := range p.UI.Lines() {
		if strings.HasPrefix(line.Text, start) {
			return line, true
		}
	}
	return widget.Line{}, false
}

// texts returns what is written, in order, with bars between.
func (p *puzzle) texts() string {
	all := "|"
	for _, line := range p.UI.Lines() {
		all += line.Text + "|"
	}
	return all
}

func (p *puzzle) wantTexts(run string) {
	p.t.Helper()
	if !strings.Contains(p.texts(), "|"+run+"|") {
		p.t.Errorf("%q is not among %s", run, p.texts())
	}
}
