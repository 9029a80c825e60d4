package menu

import (
	"slices"
	"time"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/course"
	"tetrad/cmd/tetrad/internal/pack"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

// daily is a game's deal or puzzle of the day, and how the player has done on it.
type daily struct {
	// record is empty if the game has none today.
	record game.Record
	done   bool
	// best is the best score on a deal.
	best int
}

func readDaily(files *store.Store, g catalog.Game, now time.Time) (today daily) {
	if g.Daily == catalog.DailyPuzzle {
		var ok bool
		if today.record, ok = course.Daily(pack.Builtin().Of(g.Name), now); ok {
			today.done = files.Progress()[today.record.Challenge.ID].Stars > 0
		}
		return today
	}
	today.record = catalog.Daily(g, now)
	// By this ID it is found again in the history, once another game has taken its place.
	today.record.ID = "daily-" + g.Name + "-" + today.record.Daily
	for _, result := range files.Results(g.Name) {
		if result.Daily == today.record.Daily && (!today.done || result.Score() > today.best) {
			today.done, today.best = true, result.Score()
		}
	}
	return today
}

func (k *card) frameDaily(c *ui.Context, r scene.Rect) {
	today := &k.daily
	pressed, _ := c.Card(ui.ID{Name: "daily", Index: k.index}, r, false)
	r = r.Inset(ui.Gap/2, 0)
	if today.done {
		status := c.Number(today.best)
		if k.game.Daily == catalog.DailyPuzzle {
			status = c.T("Solved")
		}
		r = scene.Around(r.Centre(), r.W, 2*ui.Caption.Line())
		c.TextCentred(r.CutBottom(ui.Caption.Line()), status, ui.Caption, c.Theme.Good)
	}
	c.TextCentred(r, c.T(k.game.Title), ui.Body, c.Theme.Text)
	if parts.Tapped(k.d, pressed) {
		k.catchUp()
		k.openDaily()
	}
}

// openDaily goes on with today's game from wherever it was left. A puzzle that was left or lost begins again.
func (k *card) openDaily() {
	session, record := k.saved, k.daily.record
	current := session != nil && session.Setup().Daily == record.Daily
	var err error
	switch {
	case record.Daily == "":
		k.d.Notify(words.Msg("There is no daily puzzle today."))
		return
	case k.game.Daily == catalog.DailyPuzzle && (!current || session.Over()):
		record.ID = store.NewID()
		session, err = game.Open(k.game.Rules, record)
	case !current:
		session, err = game.Open(k.game.Rules, k.recallDaily())
	}
	if err != nil {
		k.d.Warn(words.Msg("Cannot open today's game: {error}", words.Err("error", err)))
		return
	}
	k.d.Push(play.Resume(k.d, k.game, session))
}

// recallDaily returns today's deal as the history has it, or else unplayed.
func (k *card) recallDaily() game.Record {
	history := k.d.Store.History()
	if i := slices.IndexFunc(history, func(e store.Entry) bool { return e.ID == k.daily.record.ID }); i >= 0 {
		record, err := k.d.Store.Recall(history[i])
		if err == nil {
			return record
		}
		k.d.Warn(words.Msg("Today's deal starts afresh: {error}", words.Err("error", err)))
	}
	return k.daily.record
}
