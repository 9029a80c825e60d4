package friends

import (
	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/i18n"
)

// mostOpened bounds the work of one frame.
const mostOpened = 20

// OpenAll opens the games of one message in turn, so that the last stays on show and the others are stored.
// unread says why any further code could not be read.
func OpenAll(d *screen.Director, all []sharecode.Shared, unread error) {
	switch {
	case len(all) > mostOpened:
		d.Refuse(i18n.Msg("That message holds too many games. Paste up to {limit} at a time.", i18n.Int("limit", mostOpened)))
		return
	case len(all) == 1 && unread == nil:
		if err := Open(d, all[0]); err != nil {
			d.Refuse(cannotOpenFrom(all[0].Source, err))
		}
		return
	}
	openInTurn(d, all)
	if unread != nil {
		d.Warn(cannotOpen(unread))
	}
	if len(all) > 1 {
		d.Notify(i18n.Msg("The message held several games. The others are under Friends or in History."))
	}
}

// openInTurn goes on after a question once that is answered.
func openInTurn(d *screen.Director, all []sharecode.Shared) {
	for i, shared := range all {
		if err := Open(d, shared); err != nil {
			d.Warn(cannotOpenFrom(shared.Source, err))
		}
		rest := all[i+1:]
		if question, asked := d.Top().(*sideChooser); asked {
			question.next = func() { openInTurn(d, rest) }
			return
		}
		if len(rest) > 0 {
			keepUnplayed(d)
		}
	}
}

func cannotOpenFrom(source string, err error) i18n.Message {
	return i18n.Msg("Cannot open {source}: {error}", i18n.Text("source", source), i18n.Err("error", err))
}

func cannotOpen(err error) i18n.Message {
	return i18n.Msg("This game cannot be opened: {error}", i18n.Err("error", err))
}

// keepUnplayed puts the game on show in the history if it has no moves, since the next of its kind would leave nothing of it.
func keepUnplayed(d *screen.Director) {
	if s, ok := d.Top().(*play.Screen); ok && s.Session().Len() == 0 {
		record := s.Session().Record()
		_, summary, _ := d.Store.Current(record.Game)
		d.Store.Archive(record, summary)
	}
}
