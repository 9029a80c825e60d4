package drainview

import (
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/drain"
)

func (b *bricks) Notation(c *widget.Context) string {
	return view.Sentences(c.T("To take a group, type the cell of any of its bricks. Type “moves” for the groups."), b.Counting(c))
}

func (b *bricks) Recount(c *widget.Context, before game.State, move game.Move, steps []game.Step) string {
	state := before.(*drain.State)
	return view.Sentences(view.Labelled(c, c.T("Taken"), tellGroup(c, state, groupOf(state, move), move)), view.Earned(c, game.Points(steps)))
}

func tellGroup(c *widget.Context, state *drain.State, group []int, move game.Move) string {
	colour := i18n.Term("colour", cubes.ColourNames[state.Piece(group[0]).Value])
	return cubes.At(c, c.N("{n} brick, {colour},", "{n} bricks, {colour},", len(group), colour), string(move))
}

func (b *bricks) Standing(c *widget.Context) string {
	return view.Sentences(cubes.Figured(c, "Score", b.state.Scores()[0]), cubes.Figured(c, "Remaining", b.state.Remaining()))
}

func (b *bricks) Strips(c *widget.Context, columns bool) []view.Strip {
	return b.TellStrips(c, columns, func(cell int) string { return c.T(cubes.ColourNames[b.state.Piece(cell).Value]) })
}

// Prospects lists the groups, the largest first.
func (b *bricks) Prospects(c *widget.Context) string {
	var groups [][]int
	listed := map[int]bool{}
	for cell := range b.Len() {
		if listed[cell] {
			continue
		}
		if group := b.state.Group(cell); group != nil {
			groups = append(groups, group)
			for _, brick := range group {
				listed[brick] = true
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return len(b) - len(a) })
	var told []string
	for _, group := range groups {
		told = append(told, tellGroup(c, b.state, group, game.Move(b.CellName(group[0]))))
	}
	return view.Labelled(c, c.T("Legal moves"), told...)
}
