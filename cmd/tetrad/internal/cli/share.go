package cli

import (
	"strings"

	"tetrad/cmd/tetrad/internal/code"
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
	return w.printLines([]string{code.Write(g.Rules, session, c.Name)})
}

// readGame returns the game in a FILE argument, which may also be a code itself.
func (w *world) readGame(path string) (code.Shared, error) {
	if strings.HasPrefix(path, code.Prefix) && !exists(path) {
		return code.Read("the argument", strings.NewReader(path))
	}
	return read(w, path, code.Read)
}
