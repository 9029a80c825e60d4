package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

type challengeCommands struct {
	List     challengeListCommand     `cmd:"" help:"List the challenges in playing order, your own last."`
	Solution challengeSolutionCommand `cmd:"" help:"Print a record that meets a challenge's goal."`
	Check    challengeCheckCommand    `cmd:"" help:"Prove one challenge, a file of them, or all winnable, and print their difficulty."`
}

// library returns the built-in packs and the player's own, with the faults of the player's files.
func (w *world) library() (challenge.Library, []error) {
	files := store.Open(w.home, nil)
	defer files.Close()
	return challenge.Load(files)
}

// findChallenges returns what an ID|FILE argument means. Beside an error it may return a file's sound challenges.
func (w *world) findChallenges(idOrPath string) ([]challengefile.Challenge, error) {
	if p, i, ok := challenge.Builtin().Find(idOrPath); ok {
		return p.Challenges[i : i+1], nil
	}
	if idOrPath == standardInput || exists(idOrPath) {
		files := store.Open(w.home, nil)
		defer files.Close()
		p, err := read(w, idOrPath, func(name string, r io.Reader) (challengefile.Pack, error) { return challenge.Read(files, name, r) })
		return p.Challenges, err
	}
	all, faults := w.library()
	if p, i, ok := all.Find(idOrPath); ok {
		return p.Challenges[i : i+1], nil
	}
	for _, fault := range faults {
		w.complain(fault)
	}
	return nil, fmt.Errorf("%.80q is neither a file nor the id of a challenge (see tetrad challenge list)", idOrPath)
}

// findChallenge returns the challenge that an ID|FILE argument means, the first if a file has several.
func (w *world) findChallenge(idOrPath string) (challengefile.Challenge, games.Game, error) {
	found, err := w.findChallenges(idOrPath)
	if err != nil {
		return challengefile.Challenge{}, games.Game{}, err
	}
	return build(found[0])
}

// build returns a challenge that the rules accept, with its lattice and its game.
func build(c challengefile.Challenge) (challengefile.Challenge, games.Game, error) {
	c, err := c.Built()
	if err == nil {
		err = games.CheckChallenge(c)
	}
	g, _ := games.Find(c.Record.Game) // The check tells of an unknown one.
	return c, g, err
}

// dealChallenge returns the normalised record of the challenge that the options name.
func (s *setup) dealChallenge(w *world, g games.Game) (game.Record, error) {
	c, of, err := w.findChallenge(s.Challenge)
	switch {
	case err != nil:
		return game.Record{}, err
	case of.Name != g.Name:
		return game.Record{}, fmt.Errorf("%.80q is a challenge of %s, not of %s", s.Challenge, of.Name, g.Name)
	case s.Seed != nil:
		c.Record, err = g.Attempt(c.Record, uint64(*s.Seed))
	case g.NewRefills:
		c.Record, err = g.Attempt(c.Record, games.FreshSeed())
	}
	if err != nil {
		return game.Record{}, err
	}
	session, err := c.Open(g.Rules)
	if err != nil {
		return game.Record{}, err
	}
	return session.Record(), nil
}

type challengeListCommand struct {
	Game string `arg:"" optional:"" help:"One of ${games} (default: all)."`
	JSON bool   `help:"Print the list as JSON."`
}

type listedChallenge struct {
	ID   string `json:"id"`
	Game string `json:"game"`
	Pack string `json:"pack"`
	Name string `json:"name"`
	// Stars is the player's best, and 0 until the challenge is passed.
	Stars int `json:"stars"`
}

func (c *challengeListCommand) Run(w *world) error {
	shown := games.All()
	if c.Game != "" {
		g, err := games.Find(c.Game)
		if err != nil {
			return err
		}
		shown = []games.Game{g}
	}
	all, faults := w.library()
	for _, fault := range faults {
		w.complain(fault)
	}
	files := store.Open(w.home, nil)
	defer files.Close()
	progress := files.Progress()
	listed, rows := []listedChallenge{}, [][]string{{"id", "game", "pack", "name"}}
	for _, g := range shown {
		for _, p := range all.Of(g.Name) {
			for i, item := range p.Challenges {
				name := cmp.Or(item.Record.Challenge.Name, fmt.Sprintf("%s %d", p.Name, i+1))
				listed = append(listed, listedChallenge{item.Handle(), g.Name, p.Name, name, progress[challengefile.ProgressKey(item.ID())].Stars})
				rows = append(rows, []string{item.Handle(), g.Name, p.Name, name})
			}
		}
	}
	if c.JSON {
		return w.printJSON(listed)
	}
	return w.printLines(tabulate(rows))
}

type challengeSolutionCommand struct {
	Challenge string `arg:"" name:"id|file" help:"A challenge's id, or its file."`
}

func (c *challengeSolutionCommand) Run(w *world) error {
	challenge, g, err := w.findChallenge(c.Challenge)
	if err != nil {
		return err
	}
	session, err := g.Solve(context.Background(), challenge)
	if err != nil {
		return err
	}
	return w.print(session.Record().JSON())
}

type challengeCheckCommand struct {
	Challenge string `arg:"" optional:"" name:"id|file" help:"A challenge's id, or a file of them (default: all, your own too)."`
}

func (c *challengeCheckCommand) Run(w *world) error {
	challenges, faults := c.chosen(w)
	for _, fault := range faults {
		w.complain(fault)
	}
	failed := len(faults)
	for i, challenge := range challenges {
		bar := newProgress(w.stderr, len(challenges))
		bar.show(i, "Checking")
		line, err := checkChallenge(challenge)
		bar.end()
		if err != nil {
			failed++
			w.complain(err)
		} else if err := w.printLines([]string{line}); err != nil {
			return err
		}
	}
	if failed > 0 {
		return errors.New("the check found " + count(failed, "fault"))
	}
	return nil
}

func (c *challengeCheckCommand) chosen(w *world) (challenges []challengefile.Challenge, faults []error) {
	if c.Challenge != "" {
		challenges, err := w.findChallenges(c.Challenge)
		return challenges, slices.DeleteFunc([]error{err}, func(err error) bool { return err == nil })
	}
	all, faults := w.library()
	for _, p := range all {
		challenges = append(challenges, p.Challenges...)
	}
	return challenges, faults
}

// checkChallenge proves a challenge winnable, and says in a line how hard it is.
func checkChallenge(c challengefile.Challenge) (string, error) {
	c, g, err := build(c)
	if err != nil {
		return "", err
	}
	ctx := context.Background()
	grade, err := g.Prove(ctx, c)
	if err != nil {
		return "", err
	}
	if grade > 0 {
		return fmt.Sprintf("%s: winnable; difficulty %d of %d (proved against every defence)", c.Handle(), grade, games.HardestGrade), nil
	}
	difficulty, err := g.Rate(ctx, c)
	if err != nil {
		return "", err
	}
	var passes []string
	for _, p := range difficulty.Passes {
		passes = append(passes, fmt.Sprintf("%v passes %d", p.Level, p.Count))
	}
	return fmt.Sprintf("%s: winnable; difficulty %d of %d (of %d attempts, %s)",
		c.Handle(), difficulty.Grade, games.HardestGrade, games.Attempts, strings.Join(passes, ", ")), nil
}
