// Command puzzlelevels makes the packs of Drain or of 2048 from the files in designs.
// It sets pars, move limits and stars by simulated play, which is seeded and bounded by nodes.
// A level that ships already stays as it is, since players have earned its stars and the solvers have changed.
package main

import (
	"embed"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"path"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/tools/internal/packfile"
	"tetrad/game"
)

//go:embed designs
var designs embed.FS

// chapter is a file of designs, which becomes a pack.
type chapter[Design any] struct {
	Pack, About string
	// Paints gives, for each letter in a Drain board, the colours that it may stand for.
	Paints map[string]string
	Levels []Design `toml:"level"`
}

// maker makes a level, less its ID, and sums up its difficulty for the log.
type maker[Design any] func(d Design, paints map[string]string) (level challengefile.Challenge, summary string, err error)

func main() {
	out := flag.String("o", "assets/challenges", "the folder that holds each game's packs")
	only := flag.Int("chapter", 0, "make only this chapter, counted from 1")
	flag.Parse()
	log.SetFlags(0)

	err := errors.New("usage: puzzlelevels [-o FOLDER] [-chapter N] drain|2048")
	switch name := flag.Arg(0); name {
	case "drain":
		err = makePacks(name, *out, *only, makeDrain)
	case "2048":
		err = makePacks(name, *out, *only, makeSlide)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// makePacks goes on past a faulty design, so that one run names them all.
func makePacks[Design any](name, out string, only int, build maker[Design]) error {
	files, err := designs.ReadDir(path.Join("designs", name))
	number := 0
	for i, file := range files {
		c, readErr := readChapter[Design](path.Join("designs", name, file.Name()))
		if readErr != nil {
			return readErr
		}
		if only == 0 || only == i+1 {
			err = errors.Join(err, writePack(c, name, filepath.Join(out, name, file.Name()), number, build))
		}
		number += len(c.Levels)
	}
	return err
}

func readChapter[Design any](name string) (c chapter[Design], err error) {
	file, err := designs.Open(name)
	if err == nil {
		err = errors.Join(toml.NewDecoder(file).DisallowUnknownFields().Decode(&c), file.Close())
	}
	if err != nil {
		return c, fmt.Errorf("%s: %w", name, err)
	}
	return c, nil
}

// writePack numbers a chapter's levels on from those before it.
func writePack[Design any](c chapter[Design], name, file string, before int, build maker[Design]) (faults error) {
	p := challengefile.Pack{Game: name, Name: c.Pack, About: c.About}
	for i, d := range c.Levels {
		id := fmt.Sprintf("%s-%d", name, before+i+1)
		if shipped, at, ok := challenge.Builtin().Find(id); ok {
			p.Challenges = append(p.Challenges, shipped.Challenges[at])
			continue
		}
		level, summary, err := build(d, c.Paints)
		if err != nil {
			faults = errors.Join(faults, fmt.Errorf("%s: %w", id, err))
			continue
		}
		goal := level.Record.Challenge
		goal.ID, p.Challenges = id, append(p.Challenges, level)
		log.Printf("%-9s %-16s within %2d, stars %v, %s", id, goal.Name, goal.Within, goal.Stars, summary)
	}
	if faults != nil {
		return faults
	}
	return packfile.Write(p, file, fmt.Sprintf(`Made by "make %s-levels" from cmd/tools/puzzlelevels/designs.`, name))
}

// player picks a move.
type player func(game.State) (game.Move, error)

// playOut plays a game to its end with the moves that pick returns.
func playOut(state game.State, pick player) (end game.State, moves []game.Move, err error) {
	for !state.Over() {
		move, err := pick(state)
		if err == nil {
			state, _, err = state.Play(move)
		}
		if err != nil {
			return nil, nil, err
		}
		moves = append(moves, move)
	}
	return state, moves, nil
}

// atRandom picks any legal move. How often that wins is the measure of a level's ease.
func atRandom(random *rand.Rand) player {
	return func(state game.State) (game.Move, error) {
		moves := state.Moves()
		return moves[random.IntN(len(moves))], nil
	}
}
