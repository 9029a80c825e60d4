package friends

import (
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/circle"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/i18n"
)

// OpenLink goes straight to what a link holds, and tells somebody who has never played that game its rule.
func OpenLink(d *screen.Director, source, link string) {
	all, err := sharecode.ReadAll(source, strings.NewReader(link))
	if all == nil {
		Paste(d, source, link) // which says what is wrong
		return
	}
	var rule i18n.Message
	if session, g, err := catalog.Open(all[len(all)-1].Record.Restarted()); err == nil && isNewTo(d, g) {
		rule = g.Rule(session.Setup())
	}
	for i := range all {
		all[i].Followed = true
	}
	OpenAll(d, all, err)
	switch question, asking := d.Top().(*sideChooser); {
	case rule.IsZero():
	case asking && question.next == nil:
		question.next = func() { d.Explain(rule) }
	default:
		d.Explain(rule)
	}
}

func isNewTo(d *screen.Director, g catalog.Game) bool {
	const learnt = 4 // moves, after which the rule has been seen at work
	current, _, _ := d.Store.Current(g.Name)
	return len(current.Moves) < learnt && len(d.Store.Results(g.Name)) == 0
}

// Undecided reports whether a game or a circle that has arrived waits for the player's answer, or is only being watched, and so is not stored.
func Undecided(d *screen.Director) bool {
	if top, ok := d.Top().(linked); ok && top.Link() != nil {
		return !top.Link().Status().Seated
	}
	switch d.Top().(type) {
	case *sideChooser, *circle.Entrance:
		return true
	default:
		return false
	}
}
