package play

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

// nearMiss is the share of a goal from which a failure is called close.
const nearMiss = 0.8

// challengeInfo is what the screen knows of the challenge in play, if there is one.
type challengeInfo struct {
	active   bool
	progress game.Progress
	// text is the level's line for the player.
	text string
	// pack is the name of the level's pack.
	pack string
	// level is its place in the course and next the one after it. Either may be nil.
	level, next *challenge.Level
}

var (
	nextLevel = choice{"next", "level|Next", (*Screen).playNextLevel}
	tryAgain  = choice{"try again", "Try again", (*Screen).retry}
	takeBack  = choice{"take back", "Take it back", (*Screen).undo}
	skipLevel = choice{"skip", "Skip this one", (*Screen).skipLevel}
)

// Level opens a challenge over the screen on show, or says why it cannot.
func Level(d *screen.Director, g catalog.Game, level *challenge.Level) {
	record, ok := attempt(d, g, level)
	if !ok {
		return
	}
	s, err := New(d, record)
	if err != nil {
		d.WarnOfChallenges(err)
		return
	}
	d.Push(s)
}

// attempt returns a level's record, or warns of why it cannot. New refills leave its starting board as it is.
func attempt(d *screen.Director, g catalog.Game, level *challenge.Level) (game.Record, bool) {
	session, err := level.Open(g.Rules)
	if err != nil {
		d.WarnOfChallenges(err)
		return game.Record{}, false
	}
	record := session.Setup()
	if g.NewRefills {
		record.Seed = games.FreshSeed()
	}
	return record, true
}

func newChallenge(d *screen.Director, g catalog.Game, session *game.Session) (ch challengeInfo) {
	ch.follow(session)
	ch.readProgress(d, g, session)
	return ch
}

// follow keeps the progress of the position, so that a frame need not work it out.
func (ch *challengeInfo) follow(session *game.Session) { ch.progress, ch.active = session.Progress() }

func (ch *challengeInfo) readProgress(d *screen.Director, g catalog.Game, session *game.Session) {
	if !ch.active {
		return
	}
	levels, id := d.Course(g), session.Setup().Challenge.ID
	if ch.level, ch.next = levels.Find(id), levels.After(id); ch.level != nil {
		ch.text, ch.pack = ch.level.Text, levels.Chapters[ch.level.Chapter].Name
	}
}

func (s *Screen) playNextLevel() {
	if record, ok := attempt(s.d, s.game, s.challenge.next); ok {
		s.replace(record)
	}
}

func (s *Screen) skipLevel() {
	s.d.Store.AddAttempt(store.Attempt{Challenge: s.challenge.level.ID(), Skipped: true})
	s.playNextLevel()
}

// clue is how much the hint on show gives away. A puzzle's goes from the layer to the row to the move.
func (s *Screen) clue() view.Clue {
	switch asked := s.table.Hint().Asked; {
	case !s.challenge.active || !s.game.Puzzles || asked > 2:
		return view.WholeMove
	case asked == 2:
		return view.RowClue
	default:
		return view.LayerClue
	}
}

func (s *Screen) inFinale() bool {
	return s.game.Finale && s.challenge.progress.Status == game.Met && s.view.Busy()
}

func (s *Screen) skipFinale(c *widget.Context, board scene.Rect) {
	if s.inFinale() && (c.Confirmed() || c.Event.Kind == widget.ButtonDown && board.Contains(c.Pointer)) {
		s.view.Show(s.Session().State())
	}
}

func (s *Screen) challengeTitle(c *widget.Context) string {
	switch level := s.challenge.level; {
	case level != nil:
		return parts.LevelTitle(c, s.game, level.Number)
	case s.Session().Setup().Daily != "":
		return c.T("Daily puzzle")
	default:
		return c.T(s.game.Title)
	}
}

// drawGoal takes a card with the goal and the moves left from the top of the panel, unless the view shows them.
func (s *Screen) drawGoal(c *widget.Context, panel *scene.Rect) {
	if !s.challenge.active || s.game.Goal == nil {
		return
	}
	goal, progress := s.Session().Setup().Challenge, &s.challenge.progress
	text, width := c.Say(s.game.Goal(*goal)), panel.W-2*widget.Pad
	style := c.Largest(text, width, widget.Heading, widget.Strong)
	limited, counted := goal.Within > 0, len(progress.Tasks) > 0
	card := panel.CutTop(c.ParagraphHeight(text, style, width) + widget.OneIf(limited)*widget.Body.Line() + widget.OneIf(counted)*(widget.Pad-4) + 2*widget.Corner)
	panel.CutTop(widget.Gap)
	c.Box(card, widget.Corner+2, c.Theme.Panel, c.Theme.Accent)

	card = card.Inset(widget.Pad, widget.Corner)
	card.CutTop(c.Paragraph(card, text, style, c.Theme.Text))
	if limited {
		ink := c.Theme.Accent.Mix(c.Theme.Danger, widget.OneIf(progress.MovesLeft <= 1 && goal.Within > 1 && progress.Status != game.Met))
		c.Text(card.CutTop(widget.Body.Line()), c.N("{n} move left", "{n} moves left", progress.MovesLeft), widget.Strong, ink)
	}
	if counted {
		c.Bar(card.CutBottom(7).Inset(0, 1), closeness(progress.Tasks), c.Theme.Primary)
	}
}

// drawStarTargets says what the second and the third star take, or that a hint has put them out of reach.
func (s *Screen) drawStarTargets(c *widget.Context, r scene.Rect) {
	const size = 14
	setup := s.Session().Setup()
	if setup.UsedHint && len(setup.Challenge.Stars) > 0 {
		c.Icon(sprite.IconStar, r.CutLeft(size).Centre(), size, c.Theme.Primary)
		r.CutLeft(widget.Gap / 2)
		c.Text(r, c.T("One star, with hints"), widget.Caption, c.Theme.Muted)
		return
	}
	for i, target := range setup.Challenge.Stars {
		for range i + 2 {
			c.Icon(sprite.IconStar, r.CutLeft(size).Centre(), size, c.Theme.Primary)
		}
		text := c.N("{n} move", "{n} moves", target)
		if s.game.StarScores {
			text = c.Number(target)
		}
		r.CutLeft(widget.Gap / 2)
		r.CutLeft(c.Text(r, text, widget.Caption, c.Theme.Muted) + widget.Pad)
	}
}

// closeness is the mean share of the tasks that is done.
func closeness(tasks []game.Task) (share float32) {
	for _, task := range tasks {
		share += widget.Clamp(float32(task.Done)/float32(max(task.Need, 1))) / float32(len(tasks))
	}
	return share
}

func (s *Screen) challengeChoices(leave choice) [3]choice {
	ch, won := &s.challenge, s.table.Outcome().Won && !s.table.Watched()
	second := reviewGame
	switch {
	case s.Session().Played() == 0:
		return [3]choice{leave}
	case won && s.contested():
		return [3]choice{shareResult, reviewGame, leave}
	case won && ch.next != nil:
		return [3]choice{nextLevel, reviewGame, tryAgain}
	case won:
		return [3]choice{leave, reviewGame, tryAgain}
	case s.game.Puzzles && !s.table.Watched():
		second = takeBack
	}
	if ch.next != nil && ch.level.Failures >= challenge.SkipAfter && !ch.level.Done() {
		leave = skipLevel
	}
	return [3]choice{tryAgain, second, leave}
}

func (s *Screen) challengeReport(c *widget.Context) (said report) {
	progress := &s.challenge.progress
	switch {
	case progress.Status == game.Met:
		said.Title, said.Detail, said.stars, said.hasStars = c.T("Level complete!"), s.starAdvice(c), progress.Stars, true
		if s.game.Puzzles {
			said.Title = c.T("Solved!")
		}
	case s.table.Refuted():
		said.Title, said.Detail = c.T("Not that one"), c.T("After this reply, the goal is out of reach.")
	case s.game.Puzzles || len(progress.Tasks) == 0:
		said.Title, said.Detail = c.T("Not that way"), c.T("The goal is missed. There is a better line.")
	default:
		said.closeness = min(closeness(progress.Tasks), 0.99)
		said.Detail = c.T("You got {share} of the way.", i18n.Percent("share", float64(said.closeness)))
		if said.Title = c.T("Not this time"); said.closeness >= nearMiss {
			said.Title = c.T("So close!")
		}
	}
	return said
}

// starAdvice says what a pass lacked for another star.
func (s *Screen) starAdvice(c *widget.Context) string {
	setup, stars := s.Session().Setup(), s.challenge.progress.Stars
	switch more := stars <= len(setup.Challenge.Stars); {
	case s.table.Watched():
		return c.T("Now do it yourself, to pass it.")
	case setup.UsedHint:
		return c.T("A pass with hints earns one star.")
	case more && s.game.StarScores:
		return c.T("Score {score}. The next star is at {target}.", i18n.Int("score", s.table.Score()), i18n.Int("target", setup.Challenge.Stars[stars-1]))
	case more:
		return c.N("For the next star, do it in {n} move.", "For the next star, do it in {n} moves.", setup.Challenge.Stars[stars-1])
	case s.game.StarScores:
		return c.T("Score {score}. All three stars!", i18n.Int("score", s.table.Score()))
	default:
		return c.T("All three stars!")
	}
}
