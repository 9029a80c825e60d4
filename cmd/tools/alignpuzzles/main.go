// Alignpuzzles writes Align's packs of puzzles.
//
// It has the normal level play itself, and keeps the positions in which the prover
// finds one right first move (or two, for a long win) and no shorter solution. The same seed gives the same packs.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/tools/internal/packfile"
	"tetrad/game/align"
)

// firstNumber begins the files' names. Lower numbers are left for the lessons.
const firstNumber = 10

func main() {
	folder := flag.String("o", "assets/challenges/align", "the folder to write to")
	seed := flag.Uint64("seed", 1, "the source of all chance")
	only := flag.String("pack", "", "write only the packs with these file names, such as forks,hold")
	flag.Parse()
	shapes := map[string]bool{}
	for i, p := range plans {
		if *only != "" && !slices.Contains(strings.Split(*only, ","), p.file) {
			p.noteShipped(shapes)
			continue
		}
		made, err := p.make(context.Background(), rand.New(rand.NewPCG(*seed, uint64(i))), shapes)
		if err == nil {
			path := filepath.Join(*folder, fmt.Sprintf("%d-%s.toml", firstNumber+i, p.file))
			err = packfile.Write(made, path, `Written by "make align-puzzles".`)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

// noteShipped adds the shapes of the pack as it is built in.
func (p plan) noteShipped(shapes map[string]bool) {
	shipped, _, _ := challenge.Builtin().Find(fmt.Sprintf("align-%s-1", p.file))
	for _, c := range shipped.Challenges {
		if state, _, err := align.Start(c.Record); err == nil {
			shapes[shapeOf(state.(*align.State))] = true
		}
	}
}

// make finds the puzzles of a pack whose shapes are new, and puts the easiest first.
func (p plan) make(ctx context.Context, random *rand.Rand, shapes map[string]bool) (challengefile.Pack, error) {
	var puzzles []puzzle
	for _, k := range p.kinds {
		for i := 0; i < k.count; {
			s := k.settings[i%len(k.settings)]
			found, games, err := k.find(ctx, s, random.Uint64())
			if err != nil {
				return challengefile.Pack{}, err
			}
			if shape := shapeOf(found.state); !shapes[shape] {
				shapes[shape], puzzles, i = true, append(puzzles, found), i+1
				log.Printf("%s: %s in %d on %s, difficulty %.1f, from game %d", p.file, k.goal, k.within, s.board, found.proof.Difficulty, games)
			}
		}
	}
	slices.SortStableFunc(puzzles, func(a, b puzzle) int {
		return cmp.Or(cmp.Compare(a.proof.Difficulty, b.proof.Difficulty), len(a.record.Challenge.Start)-len(b.record.Challenge.Start))
	})
	made := challengefile.Pack{Game: "align", Name: p.name, About: p.about}
	for i, found := range puzzles {
		found.record.Challenge.ID = fmt.Sprintf("align-%s-%d", p.file, i+1)
		made.Challenges = append(made.Challenges, challengefile.Challenge{Record: found.record, Solution: found.proof.Solution, Difficulty: found.proof.Difficulty})
	}
	return made, nil
}
