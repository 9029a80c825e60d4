package cubes

import (
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/render/scene"
)

// Rewards holds the fewest points that earn each size of reward, the smallest
// first. The label, the shards and the sound all grow with that size.
type Rewards [largest]int

type rewardSize int

const (
	unrewarded rewardSize = iota
	small
	medium
	large
	larger
	largest
)

func (r Rewards) sizeOf(points int) (size rewardSize) {
	for size < largest && points >= r[size] {
		size++
	}
	return size
}

var labels = [...]struct {
	style  widget.Style
	praise i18n.Phrase
}{
	small:  {style: widget.Strong},
	medium: {style: widget.Heading},
	large:  {style: widget.Title},
	// Translators: praise for a move that scores very well.
	larger: {widget.Figure, "Great!"},
	// Translators: the highest praise for a move.
	largest: {widget.Display, "Brilliant!"},
}

// A reward hovers where it was earned, the longer the larger it is, and then flies to the score.
const (
	hoverTime   = 0.3
	hoverGrowth = 0.1
	flightTime  = 0.25
	mostRewards = 8
)

// reward is the points of one beat.
type reward struct {
	from   scene.Vec3
	points int
	size   rewardSize
	age    float32
}

func (r reward) hover() float32 { return hoverTime + hoverGrowth*float32(r.size) }

func (b *Board) addReward(sum tally, size rewardSize) {
	if size == unrewarded {
		return
	}
	// Labels that would be in the new one's way leave for the score at once.
	for i := range b.rewards {
		if old := &b.rewards[i]; size >= large || old.size >= large || old.from.Sub(sum.where).Len() < 1.5 {
			old.age = max(old.age, old.hover())
		}
	}
	b.rewards = append(slices.Delete(b.rewards, 0, max(len(b.rewards)-mostRewards, 0)), reward{from: sum.where, points: sum.points, size: size})
}

// ShownScore returns a score as far as the animation has got, so as not to give away the beats to come.
func (b *Board) ShownScore(c *widget.Context, score int) int {
	return b.score.Toward(c, score-game.Points(b.rest))
}

// Score returns the score's card.
func (b *Board) Score(c *widget.Context, score int) view.Figure {
	return view.Figure{Label: c.T("Score"), Value: c.Number(b.ShownScore(c, score))}
}

// DrawRewards paints the points on their way to a place on the screen. Without one they just fade.
func (b *Board) DrawRewards(c *widget.Context, to scene.Vec2) {
	for i := range b.rewards {
		r := &b.rewards[i]
		if !c.Advance(&r.age, r.hover()+flightTime) {
			continue
		}
		at, _ := b.camera.Project(r.from)
		at[1] -= 10 + 26*widget.EaseOut(r.age/r.hover())
		flight := widget.Clamp((r.age - r.hover()) / flightTime)
		if to != (scene.Vec2{}) {
			at = at.Add(to.Sub(at).Mul(widget.EaseInOut(flight)))
		}
		// It shrinks as it flies, through the sizes whose letters are at hand.
		label := labels[max(r.size-rewardSize(flight*float32(largest)), small)]
		fill := widget.White
		if r.size >= large {
			fill = scene.RGB(0xffd23f)
		}
		opacity := widget.Clamp(r.age*12) * (1 - flight*flight*flight)
		c.Shout(label.style, at, c.T("+{points}", i18n.Int("points", r.points)), fill.Fade(opacity))
		if label.praise != "" && flight == 0 {
			at[1] -= (label.style.Size+widget.Title.Size)/2 + widget.Gap/2
			c.Shout(widget.Title, at, c.T(label.praise), widget.White.Fade(opacity))
		}
	}
	b.rewards = slices.DeleteFunc(b.rewards, func(r reward) bool { return r.age >= r.hover()+flightTime })
}
