package friends

import (
	"cmp"
	"slices"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// Open checks a game from outside and shows it: a match by message goes on, a friend's result
// is listed, and any other game is played from its last move.
func Open(d *screen.Director, shared sharecode.Shared) error {
	session, g, err := catalog.Open(shared.Record)
	if err != nil {
		return err
	}
	record := session.Record()
	if received, err := receiveMatch(d, g, session, shared); received {
		return err
	}
	switch _, distant := match.FriendSeat(record); {
	case distant && session.Over() && shared.Coded:
		record = match.AsLocalMatch(record)
	case distant && shared.Coded:
		record = match.AsWatched(record)
	case share.Solo(g, record) && !IsOwn(d, record):
		if record = vouched(d, g, record); session.Played() > 0 && (shared.From != "" || shared.Record.Daily != "") {
			return listResult(d, g, record, shared)
		}
		if day, isDaily := challenge.DailyDate(g.Game, record); isDaily {
			return openDaily(d, g, day, d.OverHome) // a fresh copy would take the place of the player's own
		}
	}
	s, err := play.New(d, record)
	if err != nil {
		return err
	}
	if shared.Coded {
		table.Adopt(d.Store, s.Session().Record())
	}
	d.OverHome(s)
	return nil
}

// IsOwn reports whether a record is one of the player's stored games, as it stands or as it once stood.
// Its ID cannot tell, since everybody's game of a daily has the same.
func IsOwn(d *screen.Director, record game.Record) bool {
	stored, known := d.Store.Find(record.Game, record.ID)
	line, played := slices.Concat(stored.Moves, stored.Redo), len(record.Moves)
	return known && 0 < played && played <= len(line) && slices.Equal(line[:played], record.Moves)
}

// vouched takes from a record a date or a level's ID that is not true of it, so that it counts toward neither.
func vouched(d *screen.Director, g catalog.Game, record game.Record) game.Record {
	day, isDaily := challenge.DailyDate(g.Game, record)
	if !isDaily {
		record.Daily = ""
	}
	if record.Challenge == nil {
		return record
	}
	record.Challenge = new(*record.Challenge)
	if isDaily {
		own, _ := challenge.DailyOf(g.Game, day) // DailyDate has made it once
		record.Challenge.ID = own.Challenge.ID
	} else if level := d.Course(g).Find(record.Challenge.ID); level == nil || !sameDeal(g, level.Challenge, record) {
		record.Challenge.ID = ""
	}
	return record
}

func sameDeal(g catalog.Game, level challengefile.Challenge, record game.Record) bool {
	session, err := level.Open(g.Rules)
	return err == nil && store.DealKey(session.Setup()) == store.DealKey(record)
}

// listResult replays a friend's game for its score, and shows that beside the others on its deal.
func listResult(d *screen.Director, g catalog.Game, record game.Record, shared sharecode.Shared) error {
	from := shared.From
	session, err := game.Open(g.Rules, record)
	if err != nil {
		return err
	}
	theirs := store.NewBestResult(store.BoardOf(session.Setup(), g.Rules), session).With(shared.Facts)
	own, played := d.Store.OwnBest(theirs.Deal)
	d.OverHome(&list{d: d}) // so that the way back leads past where it is kept
	note := i18n.Msg("That is your own result. Send it to a friend.")
	if !played || own.Line != theirs.Line || from != "" && from != cmp.Or(d.Settings.Name, share.Nameless) {
		theirs.ID, theirs.Friend, theirs.Code = "", cmp.Or(from, share.Nameless), sharecode.Write(g.Rules, session, from)
		d.Store.AddBestResult(theirs)
		note = i18n.Msg("Every move was replayed: the score is true.")
	}
	d.Push(Results(d, g, session.Setup()))
	d.Notify(note)
	return nil
}
