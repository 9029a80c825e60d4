package challenge

import (
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"testing"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice"
)

const (
	head     = "game = 'drain'\npack = 'Mine'\n"
	easy     = "[[challenge]]\nname = 'Easy'\ngoal = 'clear'\nboard = '''\n1 1\n1 1'''\n"
	checkers = "[[challenge]]\nname = 'Checkers'\ngoal = 'clear'\nboard = '''\n1 2 2 1\n1 3 3 1'''\n"
)

type home struct {
	testing.TB
	*store.Store
	dir string
}

func newHome(t testing.TB) *home {
	h := &home{TB: t, dir: t.TempDir()}
	h.Store = store.Open(disk.At(h.dir), nil)
	t.Cleanup(func() { h.Close() })
	return h
}

func (h *home) must(err error) {
	if h.Helper(); err != nil {
		h.Fatal(err)
	}
}

func (h *home) write(name, text string) { h.must(h.SaveChallenges(name, []byte(text))) }

// library starts the program anew, and loads the packs.
func (h *home) library() Library {
	h.Helper()
	h.Close()
	h.Store = store.Open(disk.At(h.dir), nil)
	l, faults := Load(h.Store)
	if len(faults) > 0 {
		h.Fatal(faults)
	}
	return l
}

// wantStars checks the stars of the first built-in level of Drain, and of each own one.
func (h *home) wantStars(want string) {
	h.Helper()
	packs := h.library().Of("drain")
	course := New(packs, h.Progress(), false)
	got := fmt.Sprint(course.Find("drain-1").Stars)
	for _, level := range course.Levels {
		if course.Chapters[level.Chapter].Own {
			got += fmt.Sprintf(", %s %d", level.Record.Challenge.Name, level.Stars)
		}
	}
	if got != want {
		h.Errorf("the stars are %q, want %q", got, want)
	}
}

// playedAs stores a game of a text's first challenge as released versions did, under an alias.
func (h *home) playedAs(alias, text string, stars int) {
	p, err := Read(h.Store, "played.toml", strings.NewReader(text))
	h.must(err)
	record := p.Challenges[0].Record
	record.ID, record.Challenge.ID, record.Moves = store.NewID(), alias, []game.Move{"1,0"}
	session, _, err := games.Open(record)
	h.must(err)
	h.Archive(session.Record(), store.Summary{Over: true})
	h.AddAttempt(store.Attempt{ID: record.ID, Challenge: alias, Stars: stars})
}

func TestStarsComeOverOnceAndThenFollowThePosition(t *testing.T) {
	h := newHome(t)
	h.write("mine.toml", head+easy+checkers)
	h.AddAttempt(store.Attempt{Challenge: "mine-2", Stars: 2})
	h.wantStars("0, Easy 0, Checkers 2")
	h.write("mine.toml", head+checkers+easy)
	h.wantStars("0, Checkers 2, Easy 0")
	if p, i, _ := h.library().Find("MINE-2"); p.Challenges[i].Record.Challenge.Name != "Easy" {
		t.Errorf("mine-2 is %+v", p.Challenges[i])
	}
	h.playedAs("mine-1", head+easy, 1) // a game that was begun before the pack was reordered
	h.wantStars("0, Checkers 2, Easy 1")
}

func TestAnOwnPackAndABuiltInOneKeepTheirOwnStars(t *testing.T) {
	h := newHome(t)
	h.write("drain.toml", head+easy+checkers)
	h.AddAttempt(store.Attempt{Challenge: "drain-1", Stars: 1})
	h.wantStars("1, Easy 0, Checkers 0")
	h.playedAs("drain-1", head+easy, 3)
	h.wantStars("1, Easy 3, Checkers 0")

	lesson := Lessons()[0].Challenges[0].ID()
	for _, id := range []string{"drain-1", lesson, "daily-align-2027-01-01"} {
		if p, _ := Read(h.Store, "f.toml", strings.NewReader(head+easy+"id = '"+id+"'")); p.Challenges[0].ID() == id {
			t.Errorf("a file earns stars for %s", id)
		}
	}
}

func TestIdenticalChallengesAreAllListedAndShareTheirStars(t *testing.T) {
	h := newHome(t)
	h.write("mine.toml", head+easy+easy+checkers)
	course := New(h.library().Of("drain"), nil, false)
	second := course.After(course.Find("mine-1").ID())
	if second.Alias != "mine-2" || course.After(second.ID()).Alias != "mine-3" {
		t.Fatalf("after the first comes %+v", second)
	}
	h.AddAttempt(store.Attempt{Challenge: second.ID(), Stars: 3})
	h.wantStars("0, Easy 3, Easy 3, Checkers 0")
}

func TestAChallengeCanNameAnOwnLatticeButNoPath(t *testing.T) {
	h := newHome(t)
	row, err := lattice.Read("", strings.NewReader("name = 'My row'\nmesh = 'cubic'\nlayers = ['ooooo']"))
	h.must(err)
	path := h.LatticeFor(row.Name()).Path
	h.must(h.LatticeAt(path).Save(row))
	for name, found := range map[string]bool{"my ROW": true, "my-row": true, "my-rov": false, path: false} {
		p, err := Read(h.Store, "f.toml", strings.NewReader("game = 'align'\ngoal = 'win'\nlattice = '"+name+"'"))
		if !found {
			if err == nil || !strings.Contains(err.Error(), "my row") {
				t.Errorf("%s gives %v", name, err)
			}
			continue
		}
		h.must(err)
		if setup, err := p.Challenges[0].Setup(); err != nil || setup.Lattice.Len() != 5 {
			t.Errorf("%s gives %+v, %v", name, setup, err)
		}
	}
}

func TestAReceivedFileIsKeptAndCostsNoOther(t *testing.T) {
	h := newHome(t)
	receive := func(name, text string) []error {
		a, faults := Receive(h.Store, "the clipboard", File{name, text})
		if len(faults) == 0 {
			h.must(a.Save(h.Store))
			if _, _, ok := a.In(h.library()); !ok {
				t.Errorf("%s is not in the library", a.Name)
			}
		}
		return faults
	}
	h.write("mine.toml", head+easy+"id = 'x'")
	receive("mine.toml", "game = 'drain'\n"+checkers)
	receive("again.toml", "game = 'drain'\n"+checkers)
	h.wantStars("0, Easy 0, Checkers 0")
	if faults := receive("a.toml", "game = 'drain'\n"+checkers+"id = 'x'"); len(faults) != 1 {
		t.Errorf("a taken id brings %v", faults)
	}
	receive(PastedName("draft"), head+strings.Replace(easy, "Easy", "Easier", 1)+"id = 'x'")
	h.wantStars("0, Easier 0, Checkers 0")
	if replaced, _ := fs.Glob(h.Challenges(), "replaced/mine-*.toml"); len(replaced) != 1 {
		t.Errorf("the earlier versions are %v", replaced)
	}
}

func TestPastingATextAgainBringsBackItsStars(t *testing.T) {
	h := newHome(t)
	h.AddAttempt(store.Attempt{Challenge: "pasted-7251608df9d4b3dfda09-2", Stars: 3})
	h.write(PastedName(head+easy+checkers), head+easy+checkers)
	h.wantStars("0, Easy 0, Checkers 3")
}

// largePack has 1,000 challenges, each on its own lattice of 64,000 cells.
func largePack(t testing.TB) *home {
	h, text := newHome(t), []byte("game = 'align'\n")
	for i := range 1000 {
		text = fmt.Appendf(text, "[[challenge]]\ngoal = 'win'\nlattice = {mesh = 'cubic', shape = 'box', size = [40, 40, 40], remove = [[%d, %d, 0]]}\n", i%40, i/40)
	}
	h.write("large.toml", string(text))
	return h
}

func TestALibraryKeepsNoBoards(t *testing.T) {
	l := largePack(t).library()
	large := l[len(l)-1].Challenges
	for _, c := range large[:3] {
		if err := games.CheckChallenge(c); err != nil {
			t.Fatal(err)
		}
	}
	var memory runtime.MemStats
	runtime.GC()
	// One board alone takes more than the limit.
	if runtime.ReadMemStats(&memory); memory.HeapAlloc > 15e6 || len(large) != 1000 {
		t.Errorf("%d challenges hold %d bytes", len(large), memory.HeapAlloc)
	}
	runtime.KeepAlive(l)
}

func BenchmarkListingALargePack(b *testing.B) {
	h := largePack(b)
	b.ReportAllocs()
	for b.Loop() {
		Load(h.Store)
	}
}
