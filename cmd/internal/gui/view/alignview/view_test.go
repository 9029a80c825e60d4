package alignview

import (
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/render/scene"
)

// skyThreatens leaves Amber to move, and Sky with three in a row up from d1 on layer 1.
const skyThreatens = "0,0,0 3,0,0 0,3,1 3,0,1 1,3,3 3,0,2"

// fixture is a view of a match on cube-4, alone in a window.
type fixture struct {
	*match
	t       *testing.T
	c       *widget.Context
	session *game.Session
	noPanel bool
}

func open(t *testing.T, options, moves string) *fixture {
	t.Helper()
	record, _, err := game.ReadRecord("test", strings.NewReader(`{"format": 2, "game": "align", "lattice": "cube-4", "moves": []`+options+`}`))
	if err != nil {
		t.Fatal(err)
	}
	for move := range strings.FieldsSeq(moves) {
		record.Moves = append(record.Moves, game.Move(move))
	}
	session, err := game.Open(align.Start, record)
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{match: New(session.Setup(), session.State(), view.Env{}).(*match), t: t, c: widget.New(nil), session: session}
	f.c.Tempo = 0
	f.run()
	return f
}

// run makes a frame, and plays any move that the events make.
func (f *fixture) run(events ...widget.Event) {
	var panel view.Panel
	f.c.Run(widget.Input{Width: 1280, Height: 720, Density: 1, Events: events}, func(c *widget.Context) {
		frame := view.Frame{Board: c.Bounds, Playable: !f.session.Over(), Moves: f.session.Record().Moves}
		if !f.noPanel {
			panel.Area = frame.Board.CutLeft(248)
			frame.Panel = &panel
		}
		if move := f.Frame(c, frame); move != "" {
			f.play(move)
		}
	})
}

func (f *fixture) play(move game.Move) {
	steps, err := f.session.Play(move)
	if err != nil {
		f.t.Fatal(err)
	}
	f.Play(f.session.State(), steps)
}

func (f *fixture) cells(moves string) (cells []int) {
	for move := range strings.FieldsSeq(moves) {
		cells = append(cells, cellOf(f.state, game.Move(move)))
	}
	return cells
}

func (f *fixture) pointAt(move string) {
	at, _ := f.c.Scene.Stages[0].Camera.Project(f.stack.Place(f.cells(move)[0]))
	f.run(widget.Event{Kind: widget.PointerMoved, At: at})
}

// beams returns the ends of the rows that are drawn in 3D in a colour.
func (f *fixture) beams(colour scene.Colour) (ends []string) {
	for _, r := range f.rows {
		first, last := r.ends()
		from, way := f.stack.Place(first), f.stack.Place(last).Sub(f.stack.Place(first)).Normalize()
		if slices.ContainsFunc(f.c.Scene.Stages[0].Beams, func(beam scene.Stroke) bool {
			beam.Colour.A = colour.A
			return beam.Colour == colour && beam.From == from && beam.To.Sub(from).Normalize().Dot(way) > 0.999
		}) {
			ends = append(ends, f.state.Lattice().Cell(first).String()+" "+f.state.Lattice().Cell(last).String())
		}
	}
	return ends
}

func (f *fixture) mapLines(colour scene.Colour) (count int) {
	for _, line := range f.c.Scene.Stages[1].Guides {
		if line.Colour.A = colour.A; line.Colour == colour {
			count++
		}
	}
	return count
}

func (f *fixture) rings(colour scene.Colour) (count int) {
	for _, shape := range f.c.Scene.Shapes {
		if shape.Edge == colour {
			count++
		}
	}
	return count
}

func (f *fixture) shown(text string) (count int) {
	for _, line := range f.c.Lines() {
		if line.Text == text {
			count++
		}
	}
	return count
}

func (f *fixture) wantShown(texts ...string) {
	f.t.Helper()
	for _, text := range texts {
		if f.shown(text) == 0 {
			f.t.Errorf("%q is not among %v", text, f.c.Lines())
		}
	}
}

func TestPointingAtAThreatDrawsTheRowThatItBlocks(t *testing.T) {
	f := open(t, "", skyThreatens)
	f.pointAt("3,0,3")
	sky := f.c.Theme.PlayerText[1]
	if got := f.beams(sky); !slices.Equal(got, []string{"3,0,0 3,0,3"}) || f.mapLines(sky) != 3 {
		t.Errorf("Sky's rows are %v, with %d lines on the map", got, f.mapLines(sky))
	}
	f.wantShown("Blocks 3", "d1 on layer 4")
	if beam := f.c.Scene.Stages[0].Beams; !slices.ContainsFunc(beam, func(dash scene.Stroke) bool { return dash.To.Sub(dash.From).Len() < 0.5 }) {
		t.Error("the row is solid, like links that have scored")
	}
}

func TestPointingAtATakenSphereShowsOnlyItsOwnersOpenRows(t *testing.T) {
	f := open(t, "", skyThreatens)
	f.pointAt("3,0,0")
	// A corner is on seven lines, and Amber has closed the one along the front.
	if got := f.beams(f.c.Theme.PlayerText[1]); len(got) != 6 || slices.Contains(got, "0,0,0 3,0,0") || len(f.rows) != 6 {
		t.Errorf("Sky's rows are %v", got)
	}
	if f.run(widget.Event{Kind: widget.ButtonDown}, widget.Event{Kind: widget.ButtonUp}); f.session.Played() != 6 {
		t.Error("a click on a taken sphere made a move")
	}
}

func TestThreatsCarryTheirPointsOnTheBoardTheMapAndTheSlice(t *testing.T) {
	f := open(t, "", skyThreatens)
	before := f.shown("3")
	f.env.Settings.Threats = true
	if f.run(); f.shown("3") != before+3 {
		t.Errorf("the threat's points are shown %d times", f.shown("3")-before)
	}
}

func TestHintsComeInStepsAndEndWithThePosition(t *testing.T) {
	f := open(t, "", skyThreatens)
	good, sky := f.c.Theme.Good, f.c.Theme.PlayerText[1]
	reasons := []game.Reason{{Kind: search.Blocks, Number: 3, Groups: [][]int{f.cells("3,0,0 3,0,1 3,0,2 3,0,3")}}}
	type picture struct{ litTiles, clueRows, reasonRows, rings int }
	look := func() (p picture) {
		f.run()
		for _, plate := range f.c.Scene.Stages[0].Plates {
			if plate.Colour.A = good.A; plate.Colour == good {
				p.litTiles += int(2 * plate.U.Len())
			}
		}
		return picture{p.litTiles, len(f.beams(good)), len(f.beams(sky)), f.rings(good)}
	}
	for clue, want := range map[view.Clue]picture{
		view.LayerClue: {litTiles: 16}, view.RowClue: {litTiles: 16, clueRows: 1}, view.WholeMove: {reasonRows: 1, rings: 3},
	} {
		f.Annotate(view.Marks{Suggested: "3,0,3", Clue: clue, Reasons: reasons})
		if got := look(); got != want {
			t.Errorf("clue %d shows %+v, want %+v", clue, got, want)
		}
	}
	f.Annotate(view.Marks{Suggested: "3,0,3", Played: "1,1,1", Reasons: reasons})
	if look(); f.rings(f.c.Theme.Danger) != 2 {
		t.Error("the played move is not marked on the board and the map")
	}
	f.play("3,0,3")
	if got := look(); got != (picture{}) || f.rings(f.c.Theme.Danger) > 0 {
		t.Errorf("after a move %+v is left", got)
	}
}

func TestAClickOnTheFirstSphereSwaps(t *testing.T) {
	for options, want := range map[string]int{`, "opening": "swap"`: 2, "": 1} {
		f := open(t, options, "3,0,3")
		if explained := f.Help().Urgent; explained != (want == 2) {
			t.Errorf("%q: explained is %v", options, explained)
		}
		f.pointAt("3,0,3")
		f.run(widget.Event{Kind: widget.ButtonDown}, widget.Event{Kind: widget.ButtonUp})
		if got := f.owner(f.cells("3,0,3")[0]); got != want || f.shown("Swap") != want-1 || (f.Help() == &afterSwapHelp) != (want == 2) {
			t.Errorf("%q: the sphere is player %d's, and the screen says %v", options, got, f.c.Lines())
		}
	}
}

func TestTheMapShowsLinksAndTheWinningRow(t *testing.T) {
	for options, winning := range map[string]int{`, "target": 3`: 3, `, "target": 4`: 0} {
		f := open(t, options, skyThreatens+" 1,1,0 3,0,3")
		if links, lit := f.mapLines(f.c.Theme.Players[1]), f.mapLines(f.c.Theme.Text); links != 3 || lit != winning {
			t.Errorf("%s: %d links and %d winning ones", options, links, lit)
		}
	}
}

func TestAWinningRowBringsEveryLayerBack(t *testing.T) {
	f := open(t, `, "target": 3`, skyThreatens)
	f.solo = true
	if f.play("1,1,0"); !f.solo {
		t.Fatal("an ordinary move brings them back")
	}
	if f.play("3,0,3"); f.solo {
		t.Error("the winning row is hidden")
	}
}

func TestTheMoveListFollowsUndoAndAnotherLine(t *testing.T) {
	f := open(t, "", skyThreatens+" 1,1,0 3,0,3")
	f.wantShown("a1 on layer 1", "d1 on layer 4", "+3")
	f.session.Seek(6)
	f.play("2,2,2")
	if f.run(); f.shown("+3")+f.shown("b2 on layer 1") > 0 {
		t.Errorf("moves that were taken back are listed: %v", f.c.Lines())
	}
	f.wantShown("c3 on layer 3")

	f.noPanel = true
	if f.run(); f.shown("Amber")+f.shown("c3 on layer 3") > 0 {
		t.Errorf("a frame with no panel shows %v", f.c.Lines())
	}
}

func TestVerdicts(t *testing.T) {
	const skyScores = skyThreatens + " 1,1,0 3,0,3"
	for _, c := range []struct{ options, moves, title, detail string }{
		{`, "target": 3`, skyScores, "Sky wins", "3–0 with 8 spheres played"},
		{"", skyScores + " 2,2,2 resign", "Amber wins", "Sky resigned at 3–0"},
		{`, "challenge": {"goal": "defend", "within": 1, "start": ["0,0,0"]}`, "1,1,1 2,2,2", "Solved!", "Your defence held"},
	} {
		f := open(t, c.options, c.moves)
		if got := f.Verdict(f.c, f.session.Outcome()); got.Title != c.title || got.Detail != c.detail {
			t.Errorf("got %+v, want %q and %q", got, c.title, c.detail)
		}
	}
}

func TestAHandicapShowsOnTheCardsAndResigningOnTheLosers(t *testing.T) {
	f := open(t, `, "target": 20, "players": [{"target": 12}, {}]`, "0,0,0")
	f.play(game.Resign)
	f.run()
	f.wantShown("of 12", "of 20", "Resigned", "Winner")
}

func TestExplainWordsTheTwoWeightiestReasons(t *testing.T) {
	f := open(t, "", "")
	reasons := []game.Reason{{Kind: search.Scores, Number: 1}, {Kind: search.MakesFork, Number: 2}, {Kind: search.Builds}}
	if got := f.Explain(f.c, reasons); got != "Scores 1 point. Makes a fork, with 2 threats." {
		t.Errorf("got %q", got)
	}
}
