package cli

import (
	"fmt"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/play/match"
)

type shareCommand struct {
	File string `arg:"" help:"A record, - for standard input."`
	Name string `help:"Your name, for whoever opens the code."`
	Site string `placeholder:"URL" help:"The address of the web app: print a link to it."`
}

func (c *shareCommand) Run(w *world) error {
	site, err := sharecode.ParseSite(c.Site)
	if err != nil {
		return fmt.Errorf("--site: %w", err)
	}
	session, g, err := w.openRecord(c.File)
	if err != nil {
		return err
	}
	return w.printLines([]string{sharecode.Link(site, sharecode.Write(g.Rules, session, c.Name))})
}

// readGames returns the games in a FILE argument, which may also be a code, or a message with some.
func (w *world) readGames(path string) (all []sharecode.Shared, err error) {
	if hasCode(path) && !exists(path) {
		all, err = sharecode.ReadAll("the argument", strings.NewReader(path))
	} else {
		all, err = read(w, path, sharecode.ReadAll)
	}
	if all != nil && err != nil {
		w.complain(fmt.Errorf("warning: %w", err))
		return all, nil
	}
	return all, err
}

// readGame is readGames for a command that takes one game.
func (w *world) readGame(path string) (sharecode.Shared, error) {
	all, err := w.readGames(path)
	if err != nil {
		return sharecode.Shared{}, err
	}
	if len(all) > 1 {
		w.complain(fmt.Errorf("warning: the message holds %d games; the one with most moves is taken", len(all)))
	}
	return sharecode.Longest(all), nil
}

func hasCode(word string) bool { return sharecode.HasPrefix(word) }

// launchOf returns what play opens for a FILE argument.
func (w *world) launchOf(path string) (launch.Request, error) {
	all, err := w.readGames(path)
	if err != nil || len(all) > 1 {
		return launch.Request{Messages: all}, err
	}
	shared := all[0]
	session, _, err := w.check(path, shared)
	if err != nil {
		return launch.Request{}, err
	}
	record := session.Record()
	if _, byMessage := match.FriendSeat(record); byMessage && record.ID != "" || shared.Coded && (byMessage || shared.From != "") {
		return launch.Request{Messages: all}, nil
	}
	return launch.Request{Record: &record}, nil
}
