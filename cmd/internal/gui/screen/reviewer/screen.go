// Package reviewer is the mode of the board screen in which a game is reviewed: its graph, its
// moves and their verdicts, and a board to try other moves on. It changes no stored game.
package reviewer

import (
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/layout"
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
	board.Screen
	record game.Record
	// table stands before the move under review, or at the end of the game. It stores nothing.
	table *table.Table
	marks shownMarks
	// scores are those of the position on show.
	scores []int
	// progress is a challenge's, before the move under review.
	progress game.Progress
	// tasksLeft words its tasks. It is empty until a frame needs it.
	tasksLeft string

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
	trying bool

	keeping task.Task[keptPuzzle]
}

// New returns the review of a session's moves in effect. The session belongs to the screen from then on.
func New(d *screen.Director, g catalog.Game, session *game.Session) *Screen {
	s := &Screen{record: session.Record()}
	s.Screen = board.Screen{Director: d, Game: g, Mode: s}
	s.record.Redo = nil
	s.table = table.New(g.Kind, session, table.Options{})
	s.Watch(session)
	s.scores = session.State().Scores()
	s.review, s.list.reveal = review.Review{Measure: g.Measure}, true
	if s.countsTasks() {
		s.graph.goal = goalShares(session)
	}
	if board, ok := s.View.(interface{ LabelCells() }); ok { // the cards name cells
		board.LabelCells()
	}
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

// Parts first takes in what the searches have found, and the keys that step through the game.
func (s *Screen) Parts(c *widget.Context) layout.BoardParts {
	s.collectReview()
	s.collectTrial()
	s.collectPuzzle()
	s.steered = s.steered || c.Event.Kind == widget.KeyDown || c.Event.Kind == widget.ButtonDown
	s.pressKeys(c)
	if c.Compact {
		return s.compactParts(c)
	}
	return layout.BoardParts{Panel: 288, NarrowPanel: 244, Stepper: true}
}

// Cards lays out the panel, and under the board the move's cards and the graph.
func (s *Screen) Cards(c *widget.Context, p *layout.BoardPlaces) view.Frame {
	if !c.Compact {
		s.frameWide(c, p)
	}
	s.annotate()
	return view.Frame{Playable: !s.line.open() && !s.atEnd() && !s.playing && !s.retry.settled()}
}

func (s *Screen) frameWide(c *widget.Context, p *layout.BoardPlaces) {
	area := &p.Board
	plot := layout.Bottom(area, 54+22*widget.OneIf(c.Bounds.H >= 700))
	cards := layout.Bottom(area, cardsHeight(area.W))
	s.Director.PlaceNotices(scene.Rect{X: area.X, Y: area.Y, W: area.W, H: s.Director.NoticeHeight(c, area.W)})
	if s.record.Challenge != nil {
		c.TextCentred(area.CutTop(widget.Body.Line()), s.goalText(c), widget.Body, c.Theme.Accent)
	}
	s.framePanel(c, p.Panel)
	s.frameSteps(c, p.Toolbar)
	s.frameGraph(c, plot)
	s.frameCards(c, &cards)
}

// Play judges a move, and leaves the game as it is.
func (s *Screen) Play(c *widget.Context, move game.Move) error {
	s.try(move)
	c.Animate()
	return nil
}

// Commands has nothing to add to a wide layout, whose buttons stand among its cards.
func (s *Screen) Commands(c *widget.Context, p layout.BoardPlaces) {
	if c.Compact {
		s.frameCompact(c, p)
	}
}

// Update steps through the game while it plays itself.
func (s *Screen) Update(c *widget.Context) {
	if !s.Director.HasDialog() {
		s.playOn(c)
	}
}

// at returns the place of the move under review, which is the number of moves at the end of the game.
func (s *Screen) at() int { return s.table.Session().Played() }

// position returns the position before the move under review.
func (s *Screen) position() game.State { return s.table.Session().State() }

// show is Show that keeps the scores and the marks in step.
func (s *Screen) show(state game.State, steps []game.Step) {
	s.Show(state, steps)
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
