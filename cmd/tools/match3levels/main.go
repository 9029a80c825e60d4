// Command match3levels makes the packs of Match-3 from the pictures in designs,
// setting move limits and star scores by simulated play. With -measure it
// reports how often the computer passes the built-in levels instead.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"path/filepath"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/tools/internal/packfile"
)

func main() {
	out := flag.String("o", "assets/challenges/match3", "the folder to write the packs to")
	only := flag.Int("chapter", 0, "make only this chapter, counted from 1")
	seed := flag.Uint64("seed", 1, "the first seed of the refills")
	measuring := flag.Bool("measure", false, "write nothing, and print the pass rates on seeds that calibration did not use")
	flag.Parse()
	log.SetFlags(0)

	var err error
	if *measuring {
		err = measure(*seed + easyGames)
	} else {
		err = makePacks(*out, *only, *seed)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// makePacks goes on past a chapter with a faulty design, so that one run names them all.
func makePacks(folder string, only int, seed uint64) error {
	chapters, err := readChapters()
	for i, c := range chapters {
		if only == 0 || only == i+1 {
			err = errors.Join(err, makePack(c, folder, seed))
		}
	}
	return err
}

func makePack(c chapter, folder string, seed uint64) error {
	p := challengefile.Pack{Game: "match3", Name: c.Name, About: c.About}
	var faults []error
	for _, d := range c.Levels {
		level, err := calibrate(d, seed)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: level %d, %s: %w", c.file, d.number, d.Name, err))
			continue
		}
		log.Printf("%3d %-22s %2d moves, stars at %v", d.number, d.Name, level.Record.Challenge.Within, level.Record.Challenge.Stars)
		p.Challenges = append(p.Challenges, level)
	}
	if len(faults) > 0 {
		return errors.Join(faults...)
	}
	return packfile.Write(p, filepath.Join(folder, c.file), `Made by "make match3-levels" from cmd/tools/match3levels/designs.`)
}
