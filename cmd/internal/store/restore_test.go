package store

import (
	"archive/zip"
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/store/storage"
	"tetrad/cmd/internal/store/storetest"
	"tetrad/game"
	"tetrad/lattice"
)

// snapshot returns the text of every file but the lock.
func snapshot(s *Store) map[string]string {
	s.Flush()
	all := map[string]string{}
	_ = fs.WalkDir(s.home.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != ".lock" {
			data, _ := fs.ReadFile(s.home.Files, name)
			all[name] = string(data)
		}
		return nil
	})
	return all
}

func moveBackup(from, to *Store) error {
	archive, err := from.Backup()
	if err != nil {
		return err
	}
	return to.Restore(archive)
}

func zipOf(t *testing.T, files map[string]string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		must(t, err)
		_, err = w.Write([]byte(files[name]))
		must(t, err)
	}
	must(t, archive.Close())
	return packed.Bytes()
}

// possessions lists what a player has, such that whatever covers an item lists it too.
func possessions(t *rapid.T, s *Store) map[string]bool {
	has := map[string]bool{}
	addGame := func(r game.Record, over bool) {
		for n := range r.Moves {
			has[fmt.Sprint("game ", r.Seed, r.Moves[:n+1])] = true
		}
		if over {
			has[fmt.Sprint("finished ", r.Seed, r.Moves)] = true
		}
	}
	if current, summary, ok := s.Current("count"); ok {
		addGame(current, summary.Over)
	}
	for _, e := range s.History() {
		record, err := s.Recall(e)
		if err != nil {
			t.Fatal(err)
		}
		addGame(record, e.Over)
	}
	for _, r := range s.Results("count") {
		for n := range r.Score() + 1 {
			has[fmt.Sprint("score ", r.ID, n)] = true
		}
	}
	for _, a := range s.Attempts() {
		for n := range a.Stars + 1 {
			has[fmt.Sprint("stars ", a.ID, n)] = true
		}
	}
	for name, text := range snapshot(s) {
		if strings.HasPrefix(name, "challenges/") {
			has["file "+text] = true
		}
	}
	return has
}

func playAtRandom(t *rapid.T, s *Store) {
	n, id := rapid.IntRange(0, 3).Draw(t, "number"), rapid.IntRange(1, 3).Draw(t, "id")
	record := game.Record{Format: game.Format, Game: "count", ID: fmt.Sprint("game", id), Seed: 1}
	record.Moves = rapid.SliceOfN(rapid.SampledFrom([]game.Move{"a", "b"}), 1, 3).Draw(t, "moves")
	switch rapid.IntRange(0, 6).Draw(t, "action") {
	case 0, 1:
		s.Save(record, Summary{})
	case 2:
		s.Save(record, Summary{Over: true})
		s.Archive(record, Summary{Over: true})
	case 3:
		s.AddResult(Result{ID: record.ID, Game: "count", Scores: []int{n}})
		s.AddAttempt(Attempt{ID: record.ID, Challenge: "level", Stars: n})
	case 4:
		_ = s.SaveChallenges(record.ID+".toml", fmt.Append(nil, id, n))
	case 5:
		if history := s.History(); len(history) > n {
			s.Forget(history[n])
		}
	case 6:
		settings := s.Settings()
		settings.Volume = 70 + n
		s.SetSettings(settings)
		s.SaveDraft(Draft{Design: lattice.Design{Name: "draft", Align: 3, Cells: []lattice.Cell{{X: n}}}})
	}
	s.Flush()
}

func TestRestoringLosesNothingAndTwiceIsOnce(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		must(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, func(t *rapid.T) {
		here, there := Open(storage.NewMemory(), nil), Open(storage.NewMemory(), nil)
		for range 4 {
			for range 5 {
				playAtRandom(t, []*Store{here, there}[rapid.IntRange(0, 1).Draw(t, "device")])
			}
			want := possessions(t, here)
			maps.Copy(want, possessions(t, there))
			archive, err := there.Backup()
			if err == nil {
				err = here.Restore(archive)
			}
			if got := possessions(t, here); err != nil || !maps.Equal(got, want) {
				t.Fatalf("%v\n got %v\nwant %v", err, got, want)
			}
			once := snapshot(here)
			if err := here.Restore(archive); err != nil || !maps.Equal(snapshot(here), once) {
				t.Fatalf("%v\n once %v\ntwice %v", err, once, snapshot(here))
			}
			here, there = there, here
		}
	})
}

func TestAReleasedHomeMovesWhole(t *testing.T) {
	from, to := Open(disk.At(storetest.ReleasedHome(t)), nil), openEmpty(t)
	before := snapshot(from)
	must(t, moveBackup(from, to))
	moved := snapshot(to)
	equal(t, "files", slices.Sorted(maps.Keys(moved)), slices.Sorted(maps.Keys(before)))
	for name, text := range before {
		if !strings.Contains(name, ".json") {
			equal(t, name, moved[name], text)
		}
	}
	equal(t, "history", to.History(), from.History())
	equal(t, "attempts", to.Attempts(), from.Attempts())
	equal(t, "standings", to.FriendsBests(), from.FriendsBests())
	equal(t, "settings", to.Settings(), from.Settings())
	for _, name := range []string{"align", "drain", "match3", "2048"} {
		got, _, _ := to.Current(name)
		want, _, _ := from.Current(name)
		equal(t, name, string(got.JSON()), string(want.JSON()))
		equal(t, name, to.Results(name), from.Results(name))
	}
	must(t, moveBackup(to, from))
	equal(t, "the first home, with its own files restored", snapshot(from), before)
	noNotice(t, to)
}

func TestEachKindOfFileMerges(t *testing.T) {
	const newer = `{"format":9,"what":"anything"}`
	s := openEmpty(t)
	for name, text := range map[string]string{
		"settings.toml": "volume = 10 # mine\n", "languages/sv.po": "ours", "live/a.ticket": `{"log":["a1"]}`, "live/b.ticket": `{"log":["a1","b2"]}`,
	} {
		put(t, pathOf(s, name), text)
	}
	archive := zipOf(t, map[string]string{
		"settings.toml": "volume = 20\nname = 'Kim'\n", "languages/sv.po": "theirs", "live/a.ticket": `{"log":["a1","b2"]}`, "live/b.ticket": `{"log":["a1"]}`,
		"scores.jsonl": newer, "saves/count.json": "torn", "lattices/ring.toml": "ring",
		"draft.json": `{"format":1,"path":"C:\\far\\ring.toml","name":"ring","mesh":"cubic","align":3,"cells":[[0,0,0]]}`,
	})
	must(t, s.Restore(archive))
	must(t, s.Restore(archive))
	draft, _ := s.Draft()
	equal(t, "the draft's file", draft.Path, pathOf(s, "lattices/ring.toml"))
	equal(t, "name", s.Settings().Name, "Kim")
	got := snapshot(s)
	delete(got, "draft.json")
	equal(t, "files", got, map[string]string{
		"settings.toml": "volume = 10 # mine\nname = \"Kim\"\n", "settings_2.toml": "volume = 20\nname = 'Kim'\n",
		"languages/sv.po": "ours", "languages/restored/sv.po": "theirs", "live/a.ticket": `{"log":["a1","b2"]}`, "live/b.ticket": `{"log":["a1","b2"]}`,
		"scores.jsonl": newer + "\n", "saves/count.json.damaged": "torn", "lattices/ring.toml": "ring",
	})
}

func TestAHomeZippedByHandReadsLikeABackup(t *testing.T) {
	for _, files := range []map[string]string{
		{"tetrad/": "", "tetrad/lattices/a.toml": "a", "tetrad/.lock": "", "tetrad/.DS_Store": "x", "__MACOSX/tetrad/lattices/._a.toml": "x"},
		{`tetrad\lattices\`: "", `tetrad\lattices\a.toml`: "a", `tetrad\Thumbs.db`: "x"},
		{"./": "", "./lattices/a.toml": "a"},
		{"home/kim/.local/share/tetrad/lattices/a.toml": "a"},
	} {
		s := openEmpty(t)
		must(t, s.Restore(zipOf(t, files)))
		equal(t, fmt.Sprint(files), snapshot(s), map[string]string{"lattices/a.toml": "a"})
	}
}

func TestABadArchiveChangesNothing(t *testing.T) {
	with := func(name string) []byte {
		return zipOf(t, map[string]string{"challenges/a.toml": "a", "lattices/a.toml": "sound", name: "x"})
	}
	headers := func(count int, header zip.FileHeader) []byte {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for n := range count {
			numbered := header
			numbered.Name = fmt.Sprint("exports/", n)
			_, err := archive.CreateRaw(&numbered)
			must(t, err)
		}
		must(t, archive.Close())
		return packed.Bytes()
	}
	var link zip.FileHeader
	link.SetMode(fs.ModeSymlink)
	for i, bad := range []struct {
		archive []byte
		cause   string
	}{
		{nil, "damaged"},
		{with("b")[:200], "damaged"},
		{bytes.Replace(with("b"), []byte("sound"), []byte("sounD"), 1), "lattices/a.toml: the archive is damaged"},
		{with("../out"), "leads out"},
		{with(`lattices\..\..\out`), "leads out"},
		{with("/out"), "leads out"},
		{with(`C:\out`), "leads out"},
		{headers(1, link), "leads out"},
		{with("saves"), "cannot be called"},
		{with("scores.jsonl/a"), "cannot be called"},
		{with("./lattices/a.toml"), "cannot be called"},
		{with(strings.Repeat("n", 300)), "cannot be called"},
		{zipOf(t, map[string]string{"holiday.jpg": "x"}), "none of Tetrad’s files"},
		{make([]byte, MaxBackupMiB<<20+1), "128 MiB"},
		{headers(1, zip.FileHeader{UncompressedSize64: 1 << 40}), "64 MiB"},
		{headers(9, zip.FileHeader{UncompressedSize64: 60 << 20}), "512 MiB"},
		{headers(maxBackupFiles+1, zip.FileHeader{}), "too many files"},
	} {
		s := openEmpty(t)
		if err := s.Restore(bad.archive); err == nil || !strings.Contains(err.Error(), bad.cause) || len(filesUnder(t, s.Dir())) > 0 {
			t.Errorf("case %d: got %v and the files %v, want %q", i, err, filesUnder(t, s.Dir()), bad.cause)
		}
	}
}

func BenchmarkRestore(b *testing.B) {
	for _, games := range []int{1000, 10_000} {
		from, history := Open(storage.NewMemory(), nil), []archived{}
		for n := range games {
			p := played{record: counted(fmt.Sprint("game", n), 30), when: time.Now()}
			history = append(history, archived{p.entry(), p.record})
		}
		must(b, from.home.Update(func(tx storage.Tx) error { return from.history.write(tx, history) }))
		archive, err := from.Backup()
		must(b, err)
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			for b.Loop() {
				must(b, Open(storage.NewMemory(), nil).Restore(archive))
			}
		})
	}
}
