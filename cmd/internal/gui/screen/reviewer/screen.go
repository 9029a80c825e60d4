// Package reviewer is the screen on which a game is reviewed: its graph, its
// moves and their verdicts, and a board to try other moves on. It changes no stored game.
package reviewer

import (
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/task"
	"tetrad/game"
	"tetrad/render/scene"
)

// Screen reviews one game.
type Screen struct {
	d      *screen.Director
	game   catalog.Game
	record game.Record
	// table stands before the move under review, or at the end of the game. It stores nothing.
	table *table.Table
	tip   widget.Tooltip
	view  view.View
	marks shownMarks
	// scores are those of the position on show.
	scores []int
	// progress is a challenge's, before the move under review.
	progress game.Progress

	analysis
	line  line
	trial trial
	retry retry
	list  moveList
	graph graph

	// steered is whether the player has pressed anything. Until then the screen shows the move that mattered most.
	steered bool
	// playing steps through the game by itself, and stepped is when it last did.
	playing bool
	stepped time.Time
	// trying gives the arrow keys to the board.
	trying      bool
	showingKeys bool

	keeping task.Task[keptPuzzle]
}

// New returns the review of a session's moves in effect. The session belongs to the screen from then on.
func New(d *screen.Director, g catalog.Game, session *game.Session) *Screen {
	s := &Screen{d: d, game: g, record: session.Record()}
	s.record.Redo = nil
	s.table = table.New(g.Kind, session, table.Options{})
	s.view = g.View(session.Setup(), session.State(), d.Env())
	s.scores = session.State().Scores()
	s.review, s.list.reveal = review.Review{Measure: g.Measure}, true
	return s
}

// Enter starts the analysis, unless that is done.
func (s *Screen) Enter() { s.analyse() }

// Leave stops every search.
func (s *Screen) Leave() {
	s.task.Stop()
	s.keeping.Stop()
	s.dropTrial()
	s.playing = false
}

// Frame lays out the panel, the board, and under it the move's cards, the graph and the buttons that step through the game.
func (s *Screen) Frame(c *widget.Context) {
	s.collect()
	s.steered = s.steered || c.Event.Kind == widget.KeyDown || c.Event.Kind == widget.ButtonDown
	if s.showingKeys {
		c.Inert(func() { s.frameReview(c) })
		s.frameKeys(c)
		return
	}
	s.playOn(c)
	s.pressKeys(c)
	s.frameReview(c)
}

// collect takes in what the searches have found since the last pass.
func (s *Screen) collect() {
	s.collectReview()
	s.collectTrial()
	s.collectPuzzle()
}

func (s *Screen) frameReview(c *widget.Context) {
	area := c.Bounds.Inset(widget.Margin, widget.Margin-4)
	panelWidth, graphHeight := float32(288), float32(76)
	if c.Bounds.W < 1000 {
		panelWidth = 244
	}
	if c.Bounds.H < 700 {
		graphHeight = 54
	}
	panel := area.CutLeft(panelWidth)
	area.CutLeft(widget.Pad)
	steps := cutRow(&area, compactRow)
	plot := cutRow(&area, graphHeight)
	cards := cutRow(&area, cardsHeight(area.W))

	s.d.PlaceNotices(scene.Rect{X: area.X, Y: area.Y, W: area.W, H: s.d.NoticeHeight(c, area.W)})

	if s.record.Challenge != nil {
		c.TextCentred(area.CutTop(widget.Body.Line()), s.goalText(c), widget.Body, c.Theme.Accent)
	}
	s.framePanel(c, panel)
	parts.ViewControls(c, s.d, &s.tip, &steps, s.view)
	s.frameSteps(c, steps)
	s.frameGraph(c, plot)
	s.frameCards(c, cards)
	s.annotate()
	open := !s.line.open() && !s.atEnd() && !s.playing && !s.retry.settled()
	if move := s.view.Frame(c, view.Frame{Board: area, Playable: open}); move != "" && open {
		s.try(move)
		c.Animate()
	}
	s.tip.Draw(c)
}

// compactRow is the height of this screen's buttons.
const compactRow = widget.RowHeight - 4

// cutRow takes a row, and the gap above it, from the bottom of an area.
func cutRow(area *scene.Rect, height float32) scene.Rect {
	row := area.CutBottom(height)
	area.CutBottom(widget.Gap)
	return row
}

// at returns the place of the move under review, which is the number of moves at the end of the game.
func (s *Screen) at() int { return s.table.Session().Played() }

// position returns the position before the move under review.
func (s *Screen) position() game.State { return s.table.Session().State() }

// show puts a position on the board, with the steps that led to it if they are to be animated.
func (s *Screen) show(state game.State, steps []game.Step) {
	if steps == nil {
		s.view.Show(state)
	} else {
		s.view.Play(state, steps)
	}
	s.scores, s.marks.valid = state.Scores(), false
}

func (s *Screen) atEnd() bool { return s.at() == len(s.record.Moves) }

// current returns the move under review, if it has been judged.
func (s *Screen) current() (review.Move, bool) {
	if s.at() >= len(s.review.Moves) {
		return review.Move{}, false
	}
	m := s.review.Moves[s.at()]
	return m, m.Judged
}
