package table_test

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
)

// window is one copy of the program. It has no table while it shows Home.
type window struct {
	files *store.Store
	table *table.Table
	// listed is the history as it was when the window last looked.
	listed []store.Entry
}

// line is a deal's seed and its moves, those taken back included, in one string.
type line string

func lineOf(r game.Record) line {
	text := fmt.Sprint(r.Seed, " ")
	for _, move := range slices.Concat(r.Moves, r.Redo) {
		text += string(move) + " "
	}
	return line(text)
}

func (l line) holds(other line) bool { return strings.HasPrefix(string(l), string(other)) }
func (l line) deal() string          { return strings.Split(string(l), " ")[0] }

// heldFiles can hold writes back, so that a test sees what a window shows before them.
type heldFiles struct {
	storage.Files
	gate sync.Mutex
	held bool
}

func (f *heldFiles) hold() { f.gate.Lock(); f.held = true }

func (f *heldFiles) release() {
	if f.held {
		f.held = false
		f.gate.Unlock()
	}
}

func (f *heldFiles) Update(change func(storage.Tx) error) error {
	f.gate.Lock()
	defer f.gate.Unlock()
	return f.Files.Update(change)
}

// household is several windows on one home, and a model of what their player expects to find there.
type household struct {
	*heldFiles
	open    func() *store.Store
	kind    table.Kind
	windows []*window
	copied  []game.Record
	deals   uint64

	// played holds every line that the player has made and has not knowingly given up.
	played   []line
	stars    map[string]int
	settings store.Settings
	// forgotten marks the deals that may come back into the history.
	forgotten map[string]bool
}

func check(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// storedLines returns the line of every game, by its ID.
func storedLines(t rapid.TB, files *store.Store) map[string]line {
	lines := map[string]line{}
	if current, _, ok := files.Current("2048"); ok && len(current.Moves)+len(current.Redo) > 0 {
		lines[current.ID] = lineOf(current)
	}
	for _, e := range files.History() {
		record, err := files.Recall(e)
		check(t, err)
		if _, isCurrent := lines[e.ID]; e.Over || !isCurrent {
			lines[e.ID] = lineOf(record)
		}
	}
	return lines
}

func (w *window) leave() {
	if w.table != nil {
		w.table.Leave()
		w.table = nil
	}
}

func (w *window) enter(next *table.Table) {
	w.leave()
	w.table = next
	next.Enter()
}

func (w *window) line() line {
	if w.table == nil {
		return ""
	}
	return lineOf(w.table.Session().Record())
}

func (h *household) start(t rapid.TB, w *window, record game.Record) {
	next, err := table.Start(h.kind, record, table.Options{Files: w.files})
	check(t, err)
	w.enter(next)
}

func (h *household) resume(w *window, session *game.Session) {
	w.enter(table.New(h.kind, session, table.Options{Files: w.files}))
}

// newGame deals a small board, on which games end, or a large one.
func (h *household) newGame(t rapid.TB, w *window, side int) {
	h.deals++
	h.start(t, w, game.Record{Seed: h.deals, Size: game.Size{W: side, H: side, D: 1}})
}

func (h *household) play(t rapid.TB, w *window, choice int) {
	if w.table == nil || w.table.Over() {
		return
	}
	before, moves := w.line(), w.table.Session().State().Moves()
	check(t, w.table.Play(moves[choice%len(moves)]))
	if !w.line().holds(before) {
		h.giveUp(before)
	}
	if w.line() != before {
		h.played = append(h.played, w.line())
	}
}

func (h *household) giveUp(seen line) { h.played = slices.DeleteFunc(h.played, seen.holds) }

func (h *household) actions() map[string]func(*rapid.T, *window) {
	play := func(t *rapid.T, w *window) { h.play(t, w, rapid.IntRange(0, 1).Draw(t, "move")) }
	atTable := func(act func(*table.Table)) func(*rapid.T, *window) {
		return func(_ *rapid.T, w *window) {
			if w.table != nil {
				act(w.table)
			}
		}
	}
	return map[string]func(*rapid.T, *window){
		"move": play, "move again": play, "move once more": play, "move on": play,
		"undo":      atTable((*table.Table).Undo),
		"redo":      atTable((*table.Table).Redo),
		"come back": atTable(func(t *table.Table) { t.Leave(); t.Enter() }),
		"copy": atTable(func(t *table.Table) {
			if t.Session().Len() > 0 { // a record with no moves begins another try at its deal
				h.copied = append(h.copied, t.Session().Record())
			}
		}),
		"new game": func(t *rapid.T, w *window) { h.newGame(t, w, rapid.SampledFrom([]int{2, 4}).Draw(t, "side")) },
		"paste": func(t *rapid.T, w *window) {
			if len(h.copied) > 0 {
				h.start(t, w, rapid.SampledFrom(h.copied).Draw(t, "record"))
			}
		},
		"continue": func(_ *rapid.T, w *window) {
			if session := w.files.Load("2048", h.kind.Rules); session != nil {
				h.resume(w, session)
			}
		},
		"list": func(_ *rapid.T, w *window) { w.leave(); w.listed = w.files.History() },
		"reopen": func(t *rapid.T, w *window) {
			if history := w.files.History(); len(history) > 0 {
				record, err := w.files.Recall(rapid.SampledFrom(history).Draw(t, "entry"))
				check(t, err)
				session, err := game.Open(h.kind.Rules, record)
				check(t, err)
				h.resume(w, session)
			}
		},
		"forget": func(t *rapid.T, w *window) {
			if len(w.listed) == 0 {
				return
			}
			e := rapid.SampledFrom(w.listed).Draw(t, "entry")
			if record, ok := w.files.Find(e.Game, e.ID); ok && (e.Over || len(record.Moves) == e.Moves) {
				h.giveUp(lineOf(record))
				h.forgotten[lineOf(record).deal()] = true
			}
			w.files.Forget(e)
		},
		"stars": func(t *rapid.T, w *window) {
			level, stars := rapid.SampledFrom([]string{"a", "b"}).Draw(t, "level"), rapid.IntRange(0, 3).Draw(t, "stars")
			w.files.AddAttempt(store.Attempt{Challenge: level, Stars: stars})
			h.stars[level] = max(h.stars[level], stars)
		},
		"setting": func(t *rapid.T, w *window) {
			switch s := w.files.Settings(); rapid.IntRange(0, 2).Draw(t, "key") {
			case 0:
				s.Volume = (s.Volume + 7) % 100
				w.files.SetSettings(s)
				h.settings.Volume = s.Volume
			case 1:
				s.Threats = !s.Threats
				w.files.SetSettings(s)
				h.settings.Threats = s.Threats
			default:
				s.Name = s.Name[len(s.Name)/8:] + "k"
				w.files.SetSettings(s)
				h.settings.Name = s.Name
			}
		},
		"quit": func(_ *rapid.T, w *window) {
			w.leave()
			h.release()
			w.files.Close()
			*w = window{files: h.open()}
			w.files.Settings()
		},
	}
}

// step lets one window act, and holds the home to the model.
func (h *household) step(t rapid.TB, w *window, act func()) {
	before, held, replaying := storedLines(t, h.open()), w.line(), w.table != nil && w.table.Session().Len() > 0 && h.ends(t, w)
	ownID := ""
	if w.table != nil {
		ownID = w.table.Session().Setup().ID
	}
	h.hold()
	act()
	promised := storedLines(t, w.files)
	h.release()
	w.files.Flush()
	next := h.open()
	after := storedLines(t, next)
	if !reflect.DeepEqual(promised, after) {
		t.Fatalf("before writing, the window saw %q; it wrote %q", promised, after)
	}
	for _, l := range h.played {
		if !slices.ContainsFunc(linesOfDeal(after, l), func(stored line) bool { return stored.holds(l) }) {
			t.Fatalf("%q is lost; the home had %q, and has %q", l, before, after)
		}
	}
	for _, l := range after {
		was, mine := linesOfDeal(before, l), w.line()
		if len(linesOfDeal(after, l)) <= max(len(was), 1) || h.forgotten[l.deal()] || replaying {
			continue
		}
		if before[ownID] == held && held.deal() == l.deal() && w.table.Session().Setup().ID == ownID ||
			!slices.ContainsFunc(was, func(other line) bool { return !other.holds(mine) && !mine.holds(other) }) {
			t.Fatalf("a game has split for no reason: the home had %q, and has %q", before, after)
		}
	}
	for level, stars := range h.stars {
		if got := next.Progress()[level].Stars; got != stars {
			t.Fatalf("level %s has %d stars, want %d", level, got, stars)
		}
	}
	if got, notices := next.Settings(), append(next.Notices(), w.files.Notices()...); got != h.settings || len(notices) > 0 {
		t.Fatalf("the settings are %+v, want %+v; the notices are %v", got, h.settings, notices)
	}
}

// ends reports whether a window's game is a finished one, in which any move begins another.
func (h *household) ends(t rapid.TB, w *window) bool {
	session, err := game.Open(h.kind.Rules, w.table.Session().Record())
	check(t, err)
	session.Seek(session.Len())
	return session.Over()
}

func linesOfDeal(lines map[string]line, of line) (same []line) {
	for _, l := range lines {
		if l.deal() == of.deal() {
			same = append(same, l)
		}
	}
	return same
}

func newHousehold(t *testing.T, windows int) *household {
	g, err := games.Find("2048")
	check(t, err)
	home := &heldFiles{Files: storage.NewMemory()}
	h := &household{
		heldFiles: home,
		open:      func() *store.Store { return store.Open(home, nil) }, kind: g.Kind,
		stars: map[string]int{}, settings: store.DefaultSettings(), forgotten: map[string]bool{},
	}
	for range windows {
		h.windows = append(h.windows, &window{files: h.open()})
	}
	return h
}

func TestCopiesOnOneHomeLoseNothingAndSplitNothing(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		check(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, func(r *rapid.T) {
		h := newHousehold(t, rapid.IntRange(2, 3).Draw(r, "windows"))
		first := h.windows[0]
		h.newGame(r, first, rapid.SampledFrom([]int{2, 4}).Draw(r, "side"))
		h.play(r, first, 0)
		first.files.Flush()
		for _, w := range h.windows {
			w.files.Settings()
			h.resume(w, w.files.Load("2048", h.kind.Rules))
			w.files.Flush()
		}
		steps := map[string]func(*rapid.T){}
		for name, act := range h.actions() {
			steps[name] = func(r *rapid.T) {
				w := h.windows[rapid.IntRange(0, len(h.windows)-1).Draw(r, "window")]
				h.step(r, w, func() { act(r, w) })
			}
		}
		r.Repeat(steps)
	})
}

// behind returns two windows that opened a game at move 3, which the second has played on to move 33.
func behind(t *testing.T) (h *household, idle, busy *window) {
	h = newHousehold(t, 2)
	idle, busy = h.windows[0], h.windows[1]
	h.newGame(t, idle, 6)
	for n := range 33 {
		w := idle
		if n >= 3 {
			w = busy
		}
		if idle.files.Flush(); n == 3 {
			h.resume(busy, busy.files.Load("2048", h.kind.Rules))
		}
		h.play(t, w, n)
	}
	busy.files.Flush()
	return h, idle, busy
}

func wantLines(t *testing.T, w *window, want map[string]line) {
	t.Helper()
	if w.files.Flush(); !reflect.DeepEqual(storedLines(t, w.files), want) {
		t.Fatalf("the home has %q, want %q", storedLines(t, w.files), want)
	}
}

func TestPastingAnEarlierRecordLeavesTheGameAsItIs(t *testing.T) {
	h, idle, busy := behind(t)
	old, long := idle.table.Session().Record(), busy.line()
	idle.leave()
	h.newGame(t, busy, 4)
	busy.files.Close()
	h.start(t, idle, old)
	wantLines(t, idle, map[string]line{old.ID: long})
	h.play(t, idle, 0)
	wantLines(t, idle, map[string]line{old.ID: long, idle.table.Session().Setup().ID: idle.line()})
}

func TestAWindowThatIsBehindQuitsWithoutHarm(t *testing.T) {
	_, idle, busy := behind(t)
	want := map[string]line{busy.table.Session().Setup().ID: busy.line()}
	busy.leave()
	idle.table.Leave()
	idle.table.Enter()
	idle.leave()
	wantLines(t, idle, want)
}

func TestTwoWindowsThatKeepPlayingDifferentMovesMakeTwoGames(t *testing.T) {
	h, idle, busy := behind(t)
	for range 5 {
		for _, w := range []*window{idle, busy} {
			h.play(t, w, 0)
			w.files.Flush()
		}
	}
	got := linesOfDeal(storedLines(t, h.open()), idle.line())
	if len(got) != 2 || !slices.Contains(got, idle.line()) || !slices.Contains(got, busy.line()) {
		t.Errorf("the home has %q", got)
	}
}
