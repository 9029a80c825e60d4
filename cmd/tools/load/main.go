//go:build linux

// Load measures tetrad-server on loopback, with databases of its own. Run it through `make load`.
//
// On each database it plays many matches at once, does so again with ten times as many stored, and then once more
// while it kills servers. It fails if a move that was answered is lost or doubled.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"
)

// plan says how hard to try.
type plan struct {
	program        string
	matches, kills int
	pace, length   time.Duration
}

func main() {
	var p plan
	flag.StringVar(&p.program, "server", "build/tetrad-server", "the program to measure")
	flag.IntVar(&p.matches, "matches", 2000, "how many matches are played at once")
	flag.DurationVar(&p.pace, "pace", 2*time.Second, "the time between two moves of a match")
	flag.DurationVar(&p.length, "time", 20*time.Second, "how long each measurement takes")
	flag.IntVar(&p.kills, "kills", 20, "how often a server is killed; with none, PostgreSQL is not restarted either")
	databases := flag.String("databases", "sqlite,postgres", "the databases to try")
	flag.Parse()
	if p.matches < 1 || p.pace <= 0 || p.length < p.pace {
		log.Fatal("it takes at least one match, and time for a move")
	}
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	for name := range strings.SplitSeq(*databases, ",") {
		if err := p.run(ctx, name, os.Stdout); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
	}
}

func (p plan) run(ctx context.Context, database string, out io.Writer) (err error) {
	f, err := newFleet(ctx, p.program, database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.close()) }()
	report := func(stage string, do func(*crowd) (string, error)) error {
		c := p.gather(ctx, f)
		defer c.leave()
		if err := c.await(ctx, "everyone to be seated", func() bool { return c.seated.Load() == int64(2*p.matches) }); err != nil {
			return err
		}
		figures, err := do(c)
		if err != nil {
			return err
		}
		average, _ := os.ReadFile("/proc/loadavg") // it is only a remark
		answered, err := c.verify(ctx)
		if err == nil {
			_, err = fmt.Fprintf(out, "%-8s  %-12s  %s; all %d answered moves stored once; load average %.4s\n", database, stage, figures, answered, average)
		}
		return err
	}
	measure := func(c *crowd) (string, error) { return c.measure(ctx) }
	if err := report("empty", measure); err != nil {
		return err
	}
	stored, err := f.multiply(ctx)
	if err != nil {
		return err
	}
	if err := report(fmt.Sprint(stored, " stored"), measure); err != nil || p.kills == 0 {
		return err
	}
	return report("kills", func(c *crowd) (string, error) { return c.harass(ctx) })
}
