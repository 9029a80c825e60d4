//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/game"
	"tetrad/game/align"
)

// patience bounds the wait for the servers to take everybody in.
const patience = 2 * time.Minute

// crowd is the matches of one stage, with their players.
type crowd struct {
	plan
	fleet *fleet
	duels []*duel
	// arriving has a place for each player who may be connecting at once.
	arriving chan struct{}
	// seated counts the players who are connected, and moves those that have been answered.
	seated, moves atomic.Int64
	stop          context.CancelFunc
	playing       sync.WaitGroup

	mu sync.Mutex
	// delays are from the sending of a move to its arrival at the opponent.
	delays []time.Duration
	fault  error
}

// gather starts the matches. Those on two servers have a player on each.
func (p plan) gather(ctx context.Context, f *fleet) *crowd {
	c := &crowd{plan: p, fleet: f, arriving: make(chan struct{}, 64)}
	ctx, c.stop = context.WithCancel(ctx)
	setup, scripts := scripts()
	for i := range p.matches {
		d := &duel{crowd: c, key: protocol.NewSecret(), setup: setup, script: scripts[i%len(scripts)], sent: map[int]time.Time{}}
		d.start = time.Now().Add(p.pace * time.Duration(i) / time.Duration(p.matches))
		c.duels = append(c.duels, d)
		for seat := range 2 {
			number := 2*i + seat
			player := &player{
				duel: d, seat: seat, secret: protocol.NewSecret(), server: f.servers[(i+seat)%len(f.servers)],
				address: fmt.Sprintf("10.%d.%d.%d", byte(number>>16), byte(number>>8), byte(number)),
			}
			c.playing.Go(func() { player.play(ctx) })
		}
	}
	return c
}

// scripts returns a set-up on the usual board, and seeded random matches that go on until nobody can score.
func scripts() (setup []byte, all [][]match.Act) {
	record := align.Defaults()
	record.Target = 100
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		session, _ := game.Open(align.Start, record) // the defaults are sound
		for !session.Over() {
			moves := session.State().Moves()
			_, _ = session.Play(moves[random.IntN(len(moves))]) // it is a legal one
		}
		setup, all = session.Setup().JSON(), append(all, match.LogOf(session.Record()))
	}
	return setup, all
}

func (c *crowd) leave() {
	c.stop()
	c.playing.Wait()
}

func (c *crowd) fail(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.fault == nil {
		c.fault = err
	}
}

// await returns once something is so, or anything has gone wrong.
func (c *crowd) await(ctx context.Context, what string, done func() bool) error {
	for began := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		c.mu.Lock()
		err := errors.Join(c.fault, ctx.Err())
		c.mu.Unlock()
		switch {
		case err != nil || done():
			return err
		case time.Since(began) > patience+c.length:
			return fmt.Errorf("waited in vain for %s", what)
		}
	}
}

func (c *crowd) pause(ctx context.Context, span time.Duration) error {
	end := time.Now().Add(span)
	return c.await(ctx, "time to pass", func() bool { return time.Now().After(end) })
}

func (c *crowd) takeDelays() (delays []time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delays, c.delays = c.delays, nil
	return delays
}

// measure times every move for a while, once the matches have found their pace.
func (c *crowd) measure(ctx context.Context) (string, error) {
	if err := c.pause(ctx, c.pace); err != nil {
		return "", err
	}
	c.takeDelays()
	if err := c.pause(ctx, c.length); err != nil {
		return "", err
	}
	delays := c.takeDelays()
	if len(delays) == 0 {
		return "", errors.New("no move arrived")
	}
	slices.Sort(delays)
	within := func(share float64) float64 { return delays[int(share*float64(len(delays)-1))].Seconds() * 1000 }
	memory, err := c.fleet.peakMemory()
	return fmt.Sprintf("%.0f moves a second; to the opponent, median %.1f ms, 99%% %.1f ms, most %.1f ms; %d MB",
		float64(len(delays))/c.length.Seconds(), within(0.5), within(0.99), within(1), memory), err
}

// harass kills the servers in turn, each time that everybody is back and playing. Halfway, it also stops PostgreSQL dead.
func (c *crowd) harass(ctx context.Context) (string, error) {
	recovered := func() error {
		// The count of players falls only once they have noticed, and that of moves rises only once they are back.
		target := c.moves.Load() + int64(c.matches/4+1)
		return c.await(ctx, "play to go on", func() bool { return c.moves.Load() >= target && c.seated.Load() == int64(2*c.matches) })
	}
	done := fmt.Sprint(c.kills, " kills")
	for i := range c.kills {
		p := c.fleet.servers[i%len(c.fleet.servers)]
		if err := recovered(); err != nil {
			return "", err
		}
		p.kill()
		if err := c.fleet.start(p); err != nil {
			return "", err
		}
		if pg := c.fleet.postgres; pg != nil && i == c.kills/2 {
			if err := errors.Join(recovered(), pg.Crash(), pg.Resume()); err != nil {
				return "", err
			}
			done += " and a crash of PostgreSQL"
		}
	}
	return done, recovered()
}

// verify sends everybody home, and compares each stored match with what its players were told.
func (c *crowd) verify(ctx context.Context) (answered int, err error) {
	c.leave()
	for i, d := range c.duels {
		stored, err := look(ctx, c.fleet.servers[0], fmt.Sprintf("172.16.%d.%d", byte(i>>8), byte(i)), d.key)
		if err == nil {
			err = d.check(d.answered, stored)
		}
		if err != nil {
			return 0, err
		}
		answered += d.answered
	}
	return answered, c.fault
}
