package slideview

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
)

// marks are view.Marks with the tiles that each move shifts.
type marks struct {
	suggested, played slideMark
	reasons           []game.Reason
	age               float32
}

type slideMark struct {
	move  game.Move
	tiles []int
}

func (t *tiles) Annotate(m view.Marks) {
	t.marks = marks{suggested: t.markOf(m.Suggested), reasons: m.Reasons}
	if m.Played != m.Suggested {
		t.played = t.markOf(m.Played)
	}
}

func (t *tiles) markOf(move game.Move) slideMark {
	_, steps, err := t.state.Play(move)
	if err != nil {
		return slideMark{}
	}
	mark := slideMark{move: t.state.Spell(move)}
	for _, step := range steps {
		if step.Leaves() && step.From != step.To {
			mark.tiles = append(mark.tiles, step.From)
		}
	}
	return mark
}

// drawMarks puts an arrow on the leading edge of each tile that would slide, clear of its number.
func (t *tiles) drawMarks(c *widget.Context, compass *cubes.Compass) {
	if t.Busy() {
		return
	}
	t.MarkReasons(c, t.reasons)
	for _, way := range compass.Ways() {
		switch t.moveOf(way) {
		case t.suggested.move:
			throb := view.Throb(c, &t.age)
			t.drawArrows(c, cubes.Better(throb), t.suggested.tiles, way, 0.47+0.08*throb)
		case t.played.move:
			t.drawArrows(c, cubes.Worse, t.played.tiles, way, 0.47)
		}
	}
}

func (t *tiles) drawArrows(c *widget.Context, pen cubes.Pen, cells []int, way cubes.Way, share float32) {
	screen, toward := cubes.NewScreen(c), way.Pointing().Normalize()
	offset := toward.Mul(share)
	if sideways := toward[1]*toward[1] < 0.1; sideways {
		offset[1] += 0.29 // a long number fills its tile from side to side
	} else if t.suggested.move != "" && t.played.move != "" {
		offset[0] += 0.2 * toward[1] // opposite arrows would lie on each other
	}
	for _, cell := range cells {
		t.Point(c, screen, pen, cell, toward, offset)
	}
}
