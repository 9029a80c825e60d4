package play

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// levelPlay is the mode of a challenge.
type levelPlay struct {
	freePlay
	// progress is that of the position, so that a frame need not work it out.
	progress game.Progress
	// level is its place in the course and next the one after it. Either may be nil.
	level, next *challenge.Level
	// pack is the name of the level's pack.
	pack string
	// numberedInPack says that other packs have a level with the same number.
	numberedInPack bool
	goOn, skip     choice
	opening        opening
	setting        setting
}

var (
	tryAgain = choice{"try again", "Try again", (*Screen).retry}
	takeBack = choice{"take back", "Take it back", (*Screen).undo}
)

// Level opens a challenge over the screen on show, or says why it cannot.
func Level(d *screen.Director, g catalog.Game, level *challenge.Level) { openLevel(d, g, level) }

func openLevel(d *screen.Director, g catalog.Game, level *challenge.Level) *Screen {
	record, ok := attempt(d, g, level)
	if !ok {
		return nil
	}
	s, err := New(d, record)
	if err != nil {
		d.WarnOfChallenges(err)
		return nil
	}
	d.Push(s)
	return s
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

func newLevelPlay(s *Screen) *levelPlay {
	l := &levelPlay{freePlay: freePlay{s}}
	l.goOn = choice{"next", "level|Next", func(*Screen, *widget.Context) { l.playNext() }}
	l.skip = choice{"skip", "Skip this one", func(*Screen, *widget.Context) {
		s.Director.Store.AddAttempt(store.Attempt{Challenge: l.level.ID(), Skipped: true})
		l.playNext()
	}}
	l.moved()
	l.ended()
	l.open()
	return l
}

func (l *levelPlay) moved() {
	if novelty := l.opening.novelty; novelty.Key != "" {
		l.Director.Store.MarkSeen(l.seenKey(novelty))
	}
	l.opening = opening{}
	l.progress, _ = l.Session().Progress()
}

// ended reads the player's progress as it now stands.
func (l *levelPlay) ended() {
	levels, id := l.Director.Course(l.Game), l.Session().Setup().Challenge.ID
	if l.level, l.next = levels.Find(id), levels.After(id); l.level != nil {
		chapter := &levels.Chapters[l.level.Chapter]
		l.pack, l.numberedInPack = chapter.Name, len(chapter.Levels) > 1 && !l.Game.Journey && !l.Game.Puzzles
		l.findSetting(levels)
	}
	if l.training {
		l.next = SuitedPuzzle(l.Director, levels)
	}
}

func (l *levelPlay) playNext() {
	if l.setting.onMap {
		l.Director.Arrive(l.Director, l.Game, l.level.ID(), l.setting.stars)
	} else if record, ok := attempt(l.Director, l.Game, l.next); ok {
		l.replace(record)
	}
}

// Cards lets the player skip a finale.
func (l *levelPlay) Cards(c *widget.Context, p *layout.BoardPlaces) view.Frame {
	l.setting.draw(c)
	if l.inFinale() && (c.Confirmed() || c.Event.Kind == widget.ButtonDown && p.Board.Contains(c.Pointer)) {
		l.View.Show(l.Session().State())
	}
	return l.freePlay.Cards(c, p)
}

// Commands lays the opening over the board.
func (l *levelPlay) Commands(c *widget.Context, p layout.BoardPlaces) {
	if l.opening.shown {
		l.frameOpening(c, p.Board)
	}
	l.freePlay.Commands(c, p)
}

func (l *levelPlay) actions(c *widget.Context) board.Bar { return l.helpers(c, command.StartAgain) }

func (l *levelPlay) act(c *widget.Context, name string) {
	if !l.help(c, name) {
		l.retry(c)
	}
}

func (l *levelPlay) offerMenu(c *widget.Context) {
	l.offerHelpers(c, command.StartAgain)
	l.offerWatch(c)
}

// clue goes from the layer to the row to the move, in a puzzle.
func (l *levelPlay) clue() view.Clue {
	switch asked := l.table.Hint().Asked; {
	case !l.Game.Puzzles || asked > 2:
		return view.WholeMove
	case asked == 2:
		return view.RowClue
	default:
		return view.LayerClue
	}
}

func (l *levelPlay) inFinale() bool {
	return l.Game.Finale && l.progress.Status == game.Met && l.View.Busy()
}

func (l *levelPlay) news(c *widget.Context) string {
	if !l.inFinale() {
		return ""
	}
	// Translators: shown while a won level spends its spare moves.
	return c.T("Spare moves become points. Press the board to skip")
}

func (l *levelPlay) tip(c *widget.Context) string {
	if novelty := l.opening.novelty; novelty.Key != "" {
		return c.T("{title} · {detail}", i18n.Term("title", novelty.Name), i18n.Term("detail", novelty.Text))
	}
	if l.level == nil {
		return ""
	}
	return c.Data(l.level.Text)
}

func (l *levelPlay) heading(c *widget.Context) (title, label string) {
	title, label = l.freePlay.heading(c)
	setup := l.Session().Setup()
	if l.level != nil {
		title = parts.LevelTitle(c, l.Game, l.level.Number)
	} else if setup.Daily != "" {
		title = c.T("Daily puzzle")
	}
	switch {
	case l.numberedInPack && setup.Challenge.Name != "":
		label = c.T("{title} · {detail}", i18n.Data("title", l.pack), i18n.Data("detail", setup.Challenge.Name))
	case l.pack != "" && setup.Challenge.Name == "":
		label = c.Data(l.pack)
	case label == title:
		label = c.T(l.Game.Title)
	}
	return title, label
}
