package match3view

import (
	"cmp"
	"slices"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/render/scene"
)

const (
	flightTime = 0.5
	// flightGap staggers the pieces of one beat.
	flightGap = 0.025
	bumpTime  = 0.2
)

// level follows a level's goals as the animation plays.
type level struct {
	goals   []goal
	flights []flight
	// stars are the scores for the second star and the third, and passed how many of those the score on show has reached.
	stars  []int
	passed int
	// named is the goal whose name is on show, or None.
	named int
	exits []int
	// thawing is scratch space, with a count for each cell.
	thawing []int
}

// goal is a task as the panel shows it. Its count falls when a piece arrives there.
type goal struct {
	game.Task
	shown int
	// at is its place on the screen, and bump the time since a piece arrived.
	at   scene.Vec2
	bump float32
}

// flight is a cleared piece on its way to its goal.
type flight struct {
	goal, cell, worth int
	age, delay        float32
}

func (g *goal) left() int { return g.Need - g.Done }

func newLevel(challenge *game.Challenge, state *match3.State) *level {
	progress, _ := state.Progress()
	l := &level{named: cubes.None, stars: challenge.Stars, goals: make([]goal, len(progress.Tasks)), thawing: make([]int, state.Board().Len())}
	for cell := range l.thawing {
		if state.Exit(cell) {
			l.exits = append(l.exits, cell)
		}
	}
	l.show(state)
	return l
}

// show goes straight to a position's counts.
func (l *level) show(state *match3.State) {
	l.play(state)
	l.flights, l.passed = l.flights[:0], l.passedBy(state.Scores()[0])
	for i := range l.goals {
		l.goals[i].shown, l.goals[i].bump = l.goals[i].left(), bumpTime
	}
}

// play takes a position's tasks. The counts on show stay those of the last one until its pieces arrive.
func (l *level) play(state *match3.State) {
	progress, _ := state.Progress()
	for i, task := range progress.Tasks {
		l.goals[i].shown, l.goals[i].Task = l.goals[i].left(), task
	}
	for i := range l.flights {
		l.flights[i].worth = 0
	}
}

func (l *level) passedBy(score int) (passed int) {
	for passed < len(l.stars) && score >= l.stars[passed] {
		passed++
	}
	return passed
}

// beatBegan sends the pieces that a goal still needs on their way.
func (t *tray) beatBegan(_ *widget.Context, beat []game.Step) {
	if t.level == nil {
		return
	}
	for i := range t.level.goals {
		if t.level.goals[i].Kind != match3.TaskPoints {
			t.level.launch(i, beat)
		}
	}
}

func (l *level) launch(index int, beat []game.Step) {
	g, delay := &l.goals[index], float32(0)
	needed := g.shown
	for _, f := range l.flights {
		if f.goal == index {
			needed -= f.worth
		}
	}
	for _, step := range beat {
		switch worth := match3.Advances(g.Task, step); {
		case worth < 0:
			g.shown, g.bump = g.shown-worth, 0
		case worth > 0 && needed > 0:
			l.flights = append(l.flights, flight{goal: index, cell: step.To, worth: worth, delay: delay})
			needed, delay = needed-worth, min(delay+flightGap, flightTime)
		}
	}
}

// drawFlights moves the pieces toward their goals. With no panel they are counted unseen.
func (t *tray) drawFlights(c *widget.Context, seen bool) {
	l := t.level
	if len(l.flights) == 0 {
		return
	}
	screen := cubes.NewScreen(c)
	for i := range l.flights {
		f := &l.flights[i]
		g := &l.goals[f.goal]
		if !c.Advance(&f.age, f.delay+flightTime) || !seen {
			g.shown, g.bump, f.goal = max(g.shown-f.worth, 0), 0, cubes.None
			c.Animate()
			if seen {
				t.sound.Play(sound.Collect, max(5-g.shown, 0))
			}
			continue
		}
		from, size := t.Front(c, f.cell)
		way := widget.Clamp((f.age - f.delay) / flightTime)
		at := from.Add(g.at.Sub(from).Mul(way * way))
		at[1] -= widget.Pulse(way) * size * (0.3 + view.Scatter(f.cell, 0))
		piece := screen.Draw(goalPicture(c, g.Task), at, goalSize)
		piece.Half = piece.Half.Mul(widget.Lerp(min(0.8*size/goalSize, 1.5), 1, way))
	}
	l.flights = slices.DeleteFunc(l.flights, func(f flight) bool { return f.goal == cubes.None })
}

var goalSubjects = map[game.TaskKind]sprite.Subject{
	match3.TaskColour: sprite.Gem, match3.TaskLines: sprite.LineCube, match3.TaskBombs: sprite.BombCube, match3.TaskRainbows: sprite.RainbowCube,
	match3.TaskFrost: sprite.Snowflake, match3.TaskCrates: sprite.Crate, match3.TaskChains: sprite.Padlock, match3.TaskMoss: sprite.Moss, match3.TaskKeys: sprite.Key,
}

func goalPicture(c *widget.Context, task game.Task) sprite.Picture {
	const anyColour = 9 // the white one
	colour := cmp.Or(task.Colour, anyColour)
	return sprite.Picture{Subject: goalSubjects[task.Kind], Mark: colour, Colour: c.Theme.Pieces[colour], Layers: 1}
}
