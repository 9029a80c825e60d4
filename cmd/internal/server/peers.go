package server

import (
	"context"
	"crypto/rand"
	"log/slog"
	"maps"
	"strings"
	"sync"
	"time"

	"tetrad/cmd/internal/play/match/room"
	"tetrad/cmd/internal/server/database"
)

const (
	// pollPause is how often the open rooms are compared with the database, and so the most that a lost notice delays a move.
	pollPause = time.Second
	// Each server repeats who is connected to it, and is believed for a little longer than that takes.
	presencePause, presenceLife = 5 * time.Second, 12 * time.Second
	// maxUnsent bounds the news that waits while the database is away.
	maxUnsent = 50_000
)

// A notice is its sender's name, and then a word for each piece of news: a mark and a room's ID.
// The mark is this one, or a digit with a bit for each player who is connected to the sender.
const changedMark = '+'

var presenceMarks = map[[2]bool]byte{{}: '0', {true}: '1', {false, true}: '2', {true, true}: '3'}

// peers keeps the rooms here in step with those on other servers. Notices make that quick, and polling makes it sure.
type peers struct {
	db   *database.DB
	hall *room.Hall
	log  *slog.Logger
	name string
	// unsent holds words of news.
	unsent chan string

	mu sync.Mutex
	// present has, for each room, who is connected to each other server.
	present map[string]map[string]presence
}

type presence struct {
	players [2]bool
	until   time.Time
}

func newPeers(db *database.DB, log *slog.Logger) *peers {
	return &peers{db: db, log: log, name: rand.Text(), unsent: make(chan string, maxUnsent), present: map[string]map[string]presence{}}
}

func (p *peers) start(ctx context.Context, working *sync.WaitGroup) {
	working.Go(func() { every(ctx, pollPause, func() { p.poll(ctx) }) })
	if !p.db.Shared() {
		return
	}
	working.Go(func() { p.send(ctx) })
	working.Go(func() { every(ctx, presencePause, p.repeatPresence) })
	working.Go(func() {
		every(ctx, pollPause, func() { p.complain(ctx, "cannot hear the other servers", p.db.Listen(ctx, p.hear)) })
	})
}

func (p *peers) complain(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil {
		p.log.Warn(what, "error", err)
	}
}

// poll finds the changes that no notice has told of.
func (p *peers) poll(ctx context.Context) {
	rooms := p.hall.Rooms()
	behind, err := p.db.Behind(ctx, rooms)
	p.complain(ctx, "cannot read the database", err)
	for _, id := range behind {
		p.hall.Refresh(id)
	}
	if p.db.Shared() {
		for _, r := range rooms {
			p.showPresence(r.ID)
		}
	}
}

func (p *peers) tell(word string) {
	if p.db.Shared() {
		select {
		case p.unsent <- word:
		default:
		}
	}
}

func (p *peers) tellChange(id string) { p.tell(string(changedMark) + id) }

func (p *peers) tellPresence(id string, here [2]bool) { p.tell(string(presenceMarks[here]) + id) }

// repeatPresence also forgets what servers that have stopped last said.
func (p *peers) repeatPresence() {
	p.tell("") // even an idle server has something to hear, and so notices a dead connection
	for _, r := range p.hall.Rooms() {
		if r.Here != [2]bool{} {
			p.tellPresence(r.ID, r.Here)
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(p.present, func(_ string, servers map[string]presence) bool {
		maps.DeleteFunc(servers, func(_ string, there presence) bool { return now.After(there.until) })
		return len(servers) == 0
	})
}

// send puts all the news that waits into one notice.
func (p *peers) send(ctx context.Context) {
	const longestWord = 64
	for {
		select {
		case <-ctx.Done():
			return
		case word := <-p.unsent:
			notice := []byte(p.name + " " + word)
			for len(p.unsent) > 0 && len(notice) < database.MaxNotice-longestWord {
				notice = append(append(notice, ' '), <-p.unsent...)
			}
			p.complain(ctx, "cannot tell the other servers", p.db.Notify(ctx, string(notice)))
		}
	}
}

func (p *peers) hear(notice string) {
	sender, news, _ := strings.Cut(notice, " ")
	if sender == p.name {
		return
	}
	for word := range strings.FieldsSeq(news) {
		mark, id := word[0], word[1:]
		if mark == changedMark {
			p.hall.Refresh(id)
			continue
		}
		p.mu.Lock()
		if p.present[id] == nil {
			p.present[id] = map[string]presence{}
		}
		p.present[id][sender] = presence{[2]bool{mark&1 != 0, mark&2 != 0}, time.Now().Add(presenceLife)}
		p.mu.Unlock()
		p.showPresence(id)
	}
}

// showPresence tells a room which of its players are connected to other servers.
func (p *peers) showPresence(id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var players [2]bool
	for _, there := range p.present[id] {
		if time.Now().Before(there.until) {
			players = [2]bool{players[0] || there.players[0], players[1] || there.players[1]}
		}
	}
	p.hall.SetElsewhere(id, players)
}
