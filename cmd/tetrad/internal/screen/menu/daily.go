package menu

import (
	"slices"
	"time"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
)

// daily is today's deal of a puzzle, and the player's best result on it.
type daily struct {
	record game.Record
	played bool
	best   int
}

func readDaily(files *store.Store, g catalog.Game, now time.Time) (today daily) {
	if !g.Takes("daily") {
		return today
	}
	today.record = catalog.Daily(g, now)
	// By this ID it is found again in the history, once another game has taken its place.
	today.record.ID = "daily-" + g.Name + "-" + today.record.Daily
	for _, result := range files.Results(g.Name) {
		if result.Daily == today.record.Daily && (!today.played || result.Score() > today.best) {
			today.played, today.best = true, result.Score()
		}
	}
	return today
}

func (today *daily) button(c *ui.Context, width float32) ui.Button {
	if !today.played {
		return ui.Button{}
	}
	label := c.Join("Daily: ", c.Number(today.best))
	if c.Width(label, ui.Body) > width-ui.Gap {
		label = "Daily done"
	}
	return ui.Button{Label: label, On: true}
}

// openDaily goes on with today's deal from wherever it was left.
func (k *card) openDaily() {
	session, record := k.saved, k.daily.record
	if session == nil || session.Setup().Daily != record.Daily {
		history := k.d.Store.History()
		var err error
		if i := slices.IndexFunc(history, func(e store.Entry) bool { return e.ID == record.ID }); i >= 0 {
			if record, err = k.d.Store.Recall(history[i]); err != nil {
				k.d.Warn(words.Msg("Today's deal starts afresh: {error}", words.Err("error", err)))
				record = k.daily.record
			}
		}
		if session, err = game.Open(k.game.Rules, record); err != nil {
			k.d.Warn(words.Msg("Cannot open today's deal: {error}", words.Err("error", err)))
			return
		}
	}
	k.d.Push(play.Resume(k.d, k.game, session))
}
