package friends

import (
	"errors"
	"regexp"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/levels"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/match/live"
)

var (
	// challengeKey finds a line that a challenge file has and a lattice file cannot.
	challengeKey = regexp.MustCompile(`(?im)^\s*(\[\[\s*challenge\b|"?(game|goal)"?\s*=)`)
	// fenced finds the code block in a chat message.
	fenced = regexp.MustCompile("(?s)```[a-z]*\r?\n(.*?)```")
)

// IsChallenge reports whether a text is meant as a challenge file, be it right or wrong.
func IsChallenge(text string) bool { return challengeKey.MatchString(text) }

// Paste opens whatever a pasted text holds, or says why it cannot. Errors name the text as source.
func Paste(d *screen.Director, source, text string) {
	d.DropNotes()
	all, err := sharecode.ReadAll(source, strings.NewReader(text))
	switch {
	case all != nil:
		OpenAll(d, all, err)
		if _, err := live.ReadInvitation(text); err == nil {
			d.Warn(i18n.Msg("The message also holds an invitation to a live match. Paste that by itself."))
		}
	case pasteCircle(d, text), pasteInvitation(d, text):
	case strings.TrimSpace(text) == "":
		d.Refuse(i18n.Msg("There is no text on the clipboard. Copy your friend's message first."))
	case IsChallenge(text):
		text = unfenced(text)
		OpenPack(d, source, challenge.File{Name: challenge.PastedName(text), Text: text})
	case editor.IsLattice(text):
		editor.Paste(d, text)
	case errors.Is(err, sharecode.ErrDamaged):
		if OpenBoard(d, text) { // after words such as "for Tetrad:"
			return
		}
		d.Refuse(i18n.Msg("That code was cut short or mistyped. Copy the whole message and paste it again."))
	case errors.Is(err, sharecode.ErrNewer):
		d.Refuse(i18n.Msg("That code is from a newer version of Tetrad. Update to open it."))
	case !errors.Is(err, sharecode.ErrNoGame):
		d.Refuse(i18n.Msg("That is no game record: {error}", i18n.Err("error", err)))
	case !OpenBoard(d, text):
		d.Refuse(i18n.Msg("There is no code, game, board or challenge on the clipboard."))
	}
}

func unfenced(text string) string {
	if block := fenced.FindStringSubmatch(text); block != nil {
		return block[1]
	}
	return text
}

// OpenPack keeps a challenge file and shows its challenges. A single one starts at once.
func OpenPack(d *screen.Director, source string, f challenge.File) {
	arrival, ok := d.KeepPack(source, f)
	if !ok {
		return
	}
	p, first, ok := arrival.In(d.Packs())
	if !ok {
		return // The folder's faults have been told.
	}
	g, _ := catalog.Find(p.Game) // Its challenges have been checked.
	d.OverHome(levels.Own(d, g, p.Challenges[first].ID()))
	if len(arrival.Pack.Challenges) == 1 {
		play.Level(d, g, &challenge.Level{Challenge: p.Challenges[first]})
	}
}
