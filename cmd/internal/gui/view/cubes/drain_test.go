package cubes_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/game/drain"
	"tetrad/render/scene"
)

// solidAt reports whether the picture of a tile on the board covers a point of the world.
func solidAt(stage *scene.Stage, x, y float32) bool {
	for _, tile := range stage.Tiles {
		u, v := (x-tile.Centre[0])/tile.Half[0]/2+0.5, 0.5-(y-tile.Centre[1])/tile.Half[1]/2
		if s := tile.Sprite; u >= 0 && u <= 1 && v >= 0 && v <= 1 {
			return stage.Sprites.Image.RGBAAt(int(s.X)+int(u*float32(s.W-1)), int(s.Y)+int(v*float32(s.H-1))).A == 255
		}
	}
	return false
}

func TestOnlyBricksOfOneGroupAreFused(t *testing.T) {
	// The middle of the board is the origin.
	stage := open(t, `"game": "drain", "board": ["1 1 2", "1 1 3"]`).stage()
	for _, c := range []struct {
		where string
		x, y  float32
		solid bool
	}{
		{"between two of a group, side by side", -0.5, 0.5, true},
		{"between two of a group, one above the other", -1, 0, true},
		{"where four of a group meet", -0.5, 0, true},
		{"between a group and another colour", 0.5, 0.5, false},
		{"between two colours, one above the other", 1, 0, false},
	} {
		if got := solidAt(stage, c.x, c.y); got != c.solid {
			t.Errorf("%s: solid is %v", c.where, got)
		}
	}
}

func TestAGroupsLabelHidesNoBrick(t *testing.T) {
	for _, perspective := range []bool{false, true} {
		p := open(t, `"game": "drain", "size": "9x9", "colours": 3, "seed": 2`)
		p.view.Orbit().Perspective = perspective
		for range 8 {
			p.Settle()
			moves := p.state().Moves()
			for i := 0; i < len(moves); i += 5 {
				p.Hover(p.at(string(moves[i])))
				cell, _ := p.state().Board().FindCell(string(moves[i]))
				label, ok := p.line(fmt.Sprint(len(p.state().(*drain.State).Group(cell)), " bricks"))
				if !ok {
					t.Fatalf("%s has no label among %s", moves[i], p.texts())
				}
				for _, tile := range p.stage().Tiles {
					if overlap(label.Rect.Inset(-widget.Corner, -6), square(p.stage(), tile)) {
						t.Fatalf("perspective %v: the label of %s hides a brick", perspective, moves[i])
					}
				}
			}
			p.play(moves[0])
		}
	}
}

func TestADoubleClickTakesOneGroup(t *testing.T) {
	const stacked = `"game": "drain", "board": ["3 3 4 4", "2 2 5 5", "1 1 6 6"]`
	p := open(t, stacked)
	under, beside := p.at("0,0"), p.at("3,0")
	p.ClickAt(under)
	p.ClickAt(under)
	if n := p.session.Played(); n != 1 {
		t.Fatalf("a double click made %d moves", n)
	}
	p.Pass(time.Second / 2)
	p.ClickAt(under)
	p.ClickAt(beside)
	if n := p.session.Played(); n != 3 {
		t.Errorf("a later click, and a quick one elsewhere, made %d moves", n-1)
	}
}

func TestDrainCountsEachColourThatItBeganWith(t *testing.T) {
	p := open(t, `"game": "drain", "board": ["1 5 5", "1 5 9"]`)
	p.wantTexts("2|3|1")
	p.play("0,0")
	p.Settle()
	p.wantTexts("0|3|1")
}

func TestRewardsGrowWithTheGroup(t *testing.T) {
	var lastSize float32
	var lastShards int
	for _, bricks := range []int{3, 6, 10, 18, 30} {
		p := open(t, `"game": "drain", "board": ["`+strings.Repeat("1", bricks)+`22"]`)
		p.play("0,0")
		p.Send()
		p.Send()
		label, ok := p.line(fmt.Sprint("+", drain.Points(bricks)))
		if shards := len(p.stage().Overlays); !ok || label.Rect.H <= lastSize || shards <= lastShards {
			t.Errorf("%d bricks: a label of %v after %v, and %d shards after %d", bricks, label.Rect.H, lastSize, shards, lastShards)
		}
		lastSize, lastShards = label.Rect.H, len(p.stage().Overlays)
	}
}

func TestDeepDrainOpensWithEveryBrickInView(t *testing.T) {
	stage := open(t, `"game": "drain", "size": "6x6x6", "seed": 1`).stage()
	var squares []scene.Rect
	for _, tile := range stage.Tiles {
		squares = append(squares, square(stage, tile))
	}
	wantApart(t, squares, 216)
}

func wantApart(t *testing.T, squares []scene.Rect, count int) {
	t.Helper()
	if len(squares) != count {
		t.Fatalf("%d pieces are drawn, not %d", len(squares), count)
	}
	for i, r := range squares {
		if r.W < 30 || !boardArea.Contains(r.Centre()) {
			t.Fatalf("a piece is drawn at %v", r)
		}
		for _, other := range squares[:i] {
			if overlap(r.Inset(1, 1), other) {
				t.Fatalf("the piece at %v hides the one at %v", r, other)
			}
		}
	}
}
