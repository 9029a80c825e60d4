package cubes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/render/scene"
)

// In crates, swapping 2,0 and 3,0 makes a run that breaks the crate above it.
const crates = `"game": "match3", "seed": 1, "colours": 5, "specials": true, "challenge": {"within": 5, "stars": [100, 100000], "level": {"collect": [%d],
	"layout": ["- 3 4 5", "4 5 2c 3", "c1 4 5 2", "1* 1 2 1"]}}`

func TestHintsLieOnTheirCubesInPerspective(t *testing.T) {
	for _, mesh := range []string{"cubic", "hex"} {
		p := open(t, `"game": "match3", "seed": 7, "mesh": "`+mesh+`"`)
		p.view.Orbit().Perspective = true
		p.view.Orbit().Turn(scene.Vec2{-60, 40})
		p.view.Annotate(view.Marks{Suggested: p.state().Moves()[0]})
		p.Settle()
		stage := p.stage()
		for _, mark := range stage.Overlays {
			if !slices.ContainsFunc(stage.Tiles, func(cube scene.Tile) bool { return cube.Centre == mark.Centre }) {
				t.Errorf("%s: the mark at %v is on the front of no cube", mesh, mark.Centre)
			}
		}
		if len(stage.Overlays) != 2 {
			t.Errorf("%s: there are %d marks", mesh, len(stage.Overlays))
		}
	}
}

func TestAGoalCountsDownAsItsCubesArrive(t *testing.T) {
	p := open(t, fmt.Sprintf(crates, 50))
	p.play("2,0 3,0")
	for range 20 { // the run has gone, and is on its way
		p.Send()
	}
	p.wantTexts("Cubes to collect|50")
	p.Settle()
	progress, _ := p.session.Progress()
	if done := progress.Tasks[0].Done; done < 3 {
		t.Fatalf("only %d cubes were collected", done)
	}
	p.wantTexts(fmt.Sprint("Moves left|4|Cubes to collect|", 50-progress.Tasks[0].Done))

	p.session.Undo()
	p.view.Show(p.session.State())
	p.Send()
	p.wantTexts("Moves left|5|Cubes to collect|50")
}

func TestAFinaleSpendsTheSpareMovesAndCanBeSkipped(t *testing.T) {
	p := open(t, fmt.Sprintf(crates, 3))
	p.play("2,0 3,0")
	for p.view.Busy() && !p.Shows("Level complete!") {
		p.Send()
	}
	p.wantTexts("Moves left|4")
	for p.view.Busy() && !strings.Contains(p.texts(), "Moves left|2|") {
		p.Send()
	}
	p.wantTexts("+200")

	p.view.Show(p.session.State())
	if p.Send(); p.view.Busy() {
		t.Error("the finale goes on")
	}
	p.Settle()
	p.wantTexts("Moves left|0")
	p.wantTexts("Score|" + p.UI.Number(p.state().Scores()[0]))
}

func TestObstaclesAndChainedCubesCannotBePickedUp(t *testing.T) {
	for _, cell := range []string{"0,1", "2,2"} {
		p := open(t, fmt.Sprintf(crates, 50))
		before := len(p.stage().Overlays)
		p.ClickAt(p.at(cell))
		p.Drag(widget.LeftButton, p.at(cell), p.at(cell).Add(scene.Vec2{120, 0}))
		if p.view.Busy() || len(p.stage().Overlays) != before {
			t.Errorf("%s was moved or held", cell)
		}
	}
}

func TestABoardPansWithoutAMiddleButtonButNotByAccident(t *testing.T) {
	p := open(t, fmt.Sprintf(crates, 50))
	hole, centre := p.at("0,3"), p.stage().Camera.Centre
	drag := func(button widget.MouseButton) float32 {
		p.Drag(button, hole, hole.Add(scene.Vec2{40, 0}))
		p.Settle()
		return p.stage().Camera.Centre[0] - centre[0]
	}
	if moved := drag(widget.LeftButton); moved != 0 {
		t.Errorf("a swap that missed its cube moved the board by %v", moved)
	}
	if moved := drag(widget.RightButton); moved < 39 {
		t.Errorf("a right drag moved the board by %v", moved)
	}
}

// Whatever is cut short, a level's picture ends as that of its position, with the same counts.
func TestHurriedLevelsEndAsTheirPositionsLook(t *testing.T) {
	type piece struct {
		at    scene.Vec3
		sides scene.Colour
	}
	look := func(p *puzzle) (pieces []piece) {
		for _, tile := range slices.Concat(p.stage().Tiles, p.stage().Overlays) {
			pieces = append(pieces, piece{tile.Centre, tile.Side})
		}
		return pieces
	}
	for _, id := range []string{"match3-100", "match3-155", "match3-200"} {
		levels, index, _ := challenge.Builtin().Find(id)
		level := levels.Challenges[index]
		p := openRecord(t, level.Record)
		for i, move := range level.Solution[:len(level.Solution)/2] {
			p.play(move)
			for range i * i {
				p.Send()
			}
		}
		p.Settle()
		if fresh := openRecord(t, p.session.Record()); !slices.Equal(look(p), look(fresh)) || p.texts() != fresh.texts() {
			t.Errorf("%s ended on another picture: %s, not %s", id, p.texts(), fresh.texts())
		}
	}
}
