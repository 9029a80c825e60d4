package cli

import (
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/match"
)

type shareCommand struct {
	File string `arg:"" help:"A record, - for standard input."`
	Name string `help:"Your name, for whoever opens the code."`
}

func (c *shareCommand) Run(w *world) error {
	session, g, err := w.openRecord(c.File)
	if err != nil {
		return err
	}
	return w.printLines([]string{sharecode.Write(g.Rules, session, c.Name)})
}

// readGame returns the game in a FILE argument, which may also be a code, or a message with one.
func (w *world) readGame(path string) (sharecode.Shared, error) {
	if hasCode(path) && !exists(path) {
		return sharecode.Read("the argument", strings.NewReader(path))
	}
	return read(w, path, sharecode.Read)
}

func hasCode(word string) bool { return sharecode.HasPrefix(word) }

// launchOf returns what play opens for a FILE argument.
func (w *world) launchOf(path string) (Launch, error) {
	shared, err := w.readGame(path)
	if err != nil {
		return Launch{}, err
	}
	session, _, err := w.check(path, shared)
	if err != nil {
		return Launch{}, err
	}
	record := session.Record()
	if _, byMessage := match.FriendSeat(record); byMessage && record.ID != "" || shared.Coded && (byMessage || shared.From != "") {
		return Launch{Message: &shared}, nil
	}
	return Launch{Record: &record}, nil
}
