package home

import (
	"cmp"
	"context"
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/levels"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/setup"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/task"
	"tetrad/game"
)

// card is one game on Home.
type card struct {
	d     *screen.Director
	game  catalog.Game
	index int

	savedState
	reading task.Task[savedState]
	// step is where the card leads, and caption says so in a word or two.
	step    suggestion
	caption i18n.Message
	// course and lessons are the game's challenges and its lessons, with the player's progress.
	course, lessons challenge.Course
	// today is the result of today's daily, if doneToday.
	today     challenge.DailyResult
	doneToday bool
	preview   parts.Preview
}

// savedState is what the player's files hold of a game. A long one takes a while to open.
type savedState struct {
	// saved is the current game, if there is one, and played when it was saved.
	saved  *game.Session
	played time.Time
	// offered is the game that the game's page continues, if any.
	offered *game.Session
	diary   challenge.Diary
	// distant says that the game in progress is against a person elsewhere.
	distant bool
}

func inProgress(s *game.Session) bool { return s != nil && s.Len() > 0 && !s.Over() }

// gameToOffer returns the game in progress. A free game that only challenges have displaced comes before those.
func gameToOffer(files *store.Store, g catalog.Game, saved *game.Session) *game.Session {
	if saved != nil && saved.Setup().Challenge != nil {
		if free := lastFreeGame(files, g); inProgress(free) {
			return free
		}
	}
	if inProgress(saved) {
		return saved
	}
	return nil
}

// lastFreeGame returns the newest game in the history that is no challenge, or nil if that is over or cannot be opened.
func lastFreeGame(files *store.Store, g catalog.Game) *game.Session {
	last, ok := files.LastFree(g.Name)
	if !ok || last.Over {
		return nil
	}
	record, found := files.Find(g.Name, last.ID)
	if session, err := game.Open(g.Rules, record); found && err == nil {
		return session
	}
	return nil
}

// read brings the card up to date with the player's files.
func (k *card) read() {
	files, g := k.d.Store, k.game
	k.reading.Start(nil, func(context.Context) savedState {
		// The packs and the lessons are read here, so that no frame waits for them.
		challenge.Builtin()
		challenge.Lessons()
		s := savedState{saved: files.Load(g.Name, g.Rules), played: files.LastPlayed(g.Name), diary: challenge.ReadDiary(files, g.Game)}
		s.offered = gameToOffer(files, g, s.saved)
		s.distant = s.saved != nil && store.Summarise(store.Board{}, s.saved).Distant()
		return s
	})
}

// take works out where the card leads. It pictures the game that it continues, if that is cheap to draw, or else the sample.
func (k *card) take(s savedState) {
	k.savedState, k.course, k.lessons = s, k.d.Course(k.game), k.d.Lessons(k.game)
	shown := k.lead()
	if shown == nil || parts.Cells(shown.Setup()) > parts.MostCells {
		shown, _ = game.Open(k.game.Rules, k.game.Sample()) // a test opens every sample
	}
	k.preview.Show(k.game, shown.Setup(), shown.State())
}

// lead sets the card's step, and returns the game that this continues, if any.
// A card with opponents goes on with any match at this screen, and another with a level.
func (k *card) lead() *game.Session {
	next := k.course.Next()
	switch ladder := k.game.Ladder != nil; {
	case ladder && k.offered != nil && k.offered.Setup().Challenge == nil && !store.Summarise(store.Board{}, k.offered).Distant():
		k.step, k.caption = k.continuation(k.offered), i18n.Msg("Continue")
		return k.offered
	case ladder:
		k.step = k.nextOpponent()
		k.caption = i18n.Msg("Play {name}", i18n.Text("name", k.game.Ladder[nextRung(k.game, k.d.Store.Ladder())-1]))
	case inProgress(k.saved) && k.saved.Setup().Challenge != nil:
		k.step, k.caption = k.continuation(k.saved), i18n.Msg("Continue")
		return k.saved
	case next != nil:
		k.step, k.caption = k.nextLevel(), i18n.Msg("Level {number}", i18n.Int("number", next.Number))
		if k.game.Puzzles {
			k.caption = i18n.Msg("Puzzle {number}", i18n.Int("number", next.Number))
		}
	default:
		k.caption = i18n.Msg("Free play")
		k.step = suggestion{name: "free play", title: i18n.Msg(k.game.Title), kind: k.caption, open: func() { k.d.Push(setup.New(k.d, k.game)) }}
	}
	return nil
}

// continuation is the step back into a game in progress.
func (k *card) continuation(session *game.Session) suggestion {
	s := suggestion{
		name: "last game", kind: i18n.Msg("In progress"), title: i18n.Msg(k.game.Title),
		detail: i18n.MsgN("{n} move played", "{n} moves played", session.Played()),
		open:   func() { k.d.Push(play.Resume(k.d, k.game, table.Latest(k.d.Store, k.game.Rules, session))) },
	}
	switch setup, scores := session.Setup(), store.Summarise(store.Board{}, session).Mine(); {
	case setup.Daily != "":
		s.title = i18n.Msg("{game} daily", i18n.Term("game", k.game.Title))
	case setup.Challenge != nil && setup.Challenge.Name != "":
		s.detail = i18n.Msg("{name}", i18n.Data("name", setup.Challenge.Name))
	case setup.Challenge != nil:
	case len(scores) == 2:
		s.detail = i18n.Msg("{first}–{second}", i18n.Int("first", scores[0]), i18n.Int("second", scores[1]))
	case len(scores) == 1:
		s.detail = i18n.MsgN("{n} point", "{n} points", scores[0])
	}
	return s
}

// nextLevel is the step into the course, which must have a level left.
func (k *card) nextLevel() suggestion {
	level, open := k.course.Next(), play.Level
	if k.game.Puzzles {
		level, open = cmp.Or(play.SuitedPuzzle(k.d, k.course), level), play.Train
	}
	s := suggestion{
		name: "next level", kind: i18n.Msg("Next level"), action: "Play",
		title:  i18n.Msg("{game} · level {number}", i18n.Term("game", k.game.Title), i18n.Int("number", level.Number)),
		detail: i18n.Msg("{name}", i18n.Data("name", cmp.Or(level.Record.Challenge.Name, k.course.Chapters[level.Chapter].Name))),
		open: func() {
			k.d.Push(levels.New(k.d, k.game)) // so that the way back leads over the map
			open(k.d, k.game, level)
		},
	}
	if k.game.Puzzles {
		s.kind, s.title = i18n.Msg("Next puzzle"), i18n.Msg("{game} · puzzle {number}", i18n.Term("game", k.game.Title), i18n.Int("number", level.Number))
	}
	return s
}

func (k *card) nextOpponent() suggestion {
	g, tallies := k.game, k.d.Store.Ladder()
	rung := nextRung(g, tallies)
	return suggestion{
		name: "next opponent", kind: i18n.Msg("Next opponent"), action: "Play",
		title:  i18n.Msg("{game} · {name}", i18n.Term("game", g.Title), i18n.Text("name", g.Ladder[rung-1])),
		detail: i18n.Msg("Step {step} of {steps} on the ladder", i18n.Int("step", rung), i18n.Int("steps", len(g.Ladder))),
		open:   func() { challengeRung(k.d, g, rung, tallies[rung]) },
	}
}
