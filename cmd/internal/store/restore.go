package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"tetrad/cmd/internal/store/storage"
	"tetrad/lattice"
)

// Restore merges a backup into the player's files before it returns. Nothing that either has is lost, and
// twice is the same as once. An archive that is refused changes nothing.
func (s *Store) Restore(archive []byte) error {
	files, err := unpack(archive)
	if err != nil {
		return err
	}
	s.Flush()
	err = s.home.Update(func(tx storage.Tx) error {
		// Reading the backup as a store brings its files up to date, and sets the damaged ones aside.
		backup := Open(files, nil)
		return files.Update(func(theirs storage.Tx) error {
			r := restoration{s: s, backup: backup, ours: tx, theirs: theirs, merged: map[string]bool{}, digests: map[string]map[string]string{}}
			return r.run()
		})
	})
	if err == nil {
		s.settings.reload()
	}
	return err
}

// restoration is one run of Restore.
type restoration struct {
	s, backup    *Store
	ours, theirs storage.Tx
	// merged holds the backup's files that have had a rule of their own. The others are copied.
	merged map[string]bool
	// digests holds, for some of our folders, the name of each file by its digest.
	digests map[string]map[string]string
}

func (r *restoration) run() error {
	s, b := r.s, r.backup
	for _, step := range []func() error{
		r.games, r.settings, r.draft,
		func() error { return restoreJournal(r, s.scores, b.scores) },
		func() error { return restoreJournal(r, s.attempts, b.attempts) },
		func() error { return restoreJournal(r, s.bests, b.bests) },
		func() error { return restoreJournal(r, s.deals, b.deals) },
		func() error { return restoreJournal(r, s.circles, b.circles) },
		func() error { return restoreJournal(r, s.fairness, b.fairness) },
		func() error { return restoreJournal(r, s.seen, b.seen) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return fs.WalkDir(r.theirs, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || r.merged[name] {
			return err
		}
		return r.file(name)
	})
}

// take reads a file of the backup that is to be merged. One that cannot be read is left to be copied.
func take[T any](r *restoration, name string, decode decoder[T]) found[T] {
	theirs, _ := find(r.backup.home, r.theirs, name, decode)
	r.merged[theirs.name] = true
	return theirs
}

// restoreJournal adds the rows that we lack, and those that beat ours.
func restoreJournal[T row[T]](r *restoration, ours, backup *journal[T]) error {
	theirs := take(r, backup.name, backup.decode).value
	for _, row := range theirs.rows {
		backup.put(row)
	}
	ours.refresh()
	var news []T
	for _, row := range theirs.rows {
		best, unseen := backup.rows[row.key()]
		delete(backup.rows, row.key())
		own, known := ours.get(row.key())
		if isOwn := func(kept T) bool { return bytes.Equal(marshal(kept), marshal(own)) }; unseen && (!known || !isOwn(best.after(own)) && !isOwn(own.after(best))) {
			news = append(news, best)
		}
	}
	return ours.append(r.ours, news, r.unknownLines(ours.name, theirs.skipped)...)
}

// unknownLines returns those of some lines that our file lacks.
func (r *restoration) unknownLines(name string, lines [][]byte) [][]byte {
	text, _ := readLimited(r.ours, name) // appending tells of any trouble
	known := map[string]bool{}
	for line := range bytes.Lines(text) {
		known[string(bytes.TrimSpace(line))] = true
	}
	return slices.DeleteFunc(lines, func(line []byte) bool { return known[string(line)] })
}

// settings takes each choice that we have not made. If we have made another, the backup's file is kept beside ours.
func (r *restoration) settings() error {
	theirs := take(r, settingsName, decodeSettings)
	ours, err := find(r.s.home, r.ours, settingsName, decodeSettings)
	switch {
	case err != nil || !theirs.exists:
		return err
	case !ours.exists:
		return r.ours.Write(ours.name, theirs.data)
	}
	own, defaults, differs := keysOf(&ours.value.Settings), keysOf(new(DefaultSettings())), false
	for i, k := range keysOf(&theirs.value.Settings) {
		switch {
		case k.value == own[i].value || k.value == defaults[i].value:
		case own[i].value == defaults[i].value:
			err = cmp.Or(err, r.s.settings.write(r.ours, k))
		default:
			differs = true
		}
	}
	if differs && err == nil {
		_, err = r.keepBoth(ours.name, theirs.data)
	}
	return err
}

// draft takes the backup's unsaved work, or if we have other work puts it among the lattices.
func (r *restoration) draft() error {
	theirs := take(r, r.s.draft.name, decodeDraft)
	ours, err := find(r.s.home, r.ours, r.s.draft.name, decodeDraft)
	draft := Draft{Design: theirs.value.Design}
	switch {
	case err != nil || !theirs.exists || bytes.Equal(encodeDraft(draft), encodeDraft(Draft{Design: ours.value.Design})):
		return err
	case ours.exists:
		if l, empty := lattice.New(draft.Design); empty == nil {
			_, err = r.keepBoth(latticeFolder+"/"+fileStem(l.Name()+" draft")+latticeExtension, editorText(l))
		}
		return err
	}
	// A path from another device means nothing here, unless its file has come along.
	origin := path.Join(latticeFolder, path.Base(strings.ReplaceAll(theirs.value.Path, `\`, "/")))
	if data, err := fs.ReadFile(r.theirs, origin); err == nil {
		if origin, err = r.keepBoth(origin, data); err != nil {
			return err
		}
		draft.Path = r.s.home.Path(origin)
	}
	return r.ours.Write(ours.name, encodeDraft(draft))
}

// file copies a file that needs no decoding.
func (r *restoration) file(name string) error {
	data, err := fs.ReadFile(r.theirs, name)
	if err != nil {
		return err
	}
	own, missing := readLimited(r.ours, name)
	switch folder := path.Dir(name); {
	case missing == nil && path.Ext(name) == ticketExtension && isLaterTicket(data, own):
		return r.ours.Write(name, data)
	case missing == nil && slices.Contains([]string{storage.Private, "setups", "summaries", "reviews"}, folder):
		return nil
	case missing == nil && folder == languageFolder && !bytes.Equal(own, data):
		name = languageFolder + "/restored/" + path.Base(name) // beside ours, any other name would be a misnamed language
	}
	_, err = r.keepBoth(name, data)
	return err
}

// isLaterTicket reports whether a ticket's match goes on from another's. The records hold any other line of it.
func isLaterTicket(ticket, other []byte) bool {
	var later, earlier struct{ Log []string }
	if json.Unmarshal(ticket, &later) != nil {
		return false
	}
	return json.Unmarshal(other, &earlier) != nil || len(ticket) > len(other) && len(later.Log) == len(earlier.Log) && slices.Equal(later.Log, earlier.Log) ||
		len(later.Log) > len(earlier.Log) && slices.Equal(later.Log[:len(earlier.Log)], earlier.Log)
}

// keepBoth writes a file and returns its name. If the name is taken it gets a number, unless the folder has the same contents.
func (r *restoration) keepBoth(name string, data []byte) (string, error) {
	folder, extension := path.Dir(name), path.Ext(name)
	if own, err := readLimited(r.ours, name); err == nil && bytes.Equal(own, data) {
		return name, nil
	}
	if exists(r.ours, name) {
		if same, ok := r.digestsIn(folder)[digest(data)]; ok {
			return same, nil
		}
	}
	// An underscore sorts after the dot, so that ours stays the first of the two.
	for n, stem := 2, strings.TrimSuffix(name, extension); exists(r.ours, name); n++ {
		name = stem + "_" + strconv.Itoa(n) + extension
	}
	if digests := r.digests[folder]; digests != nil {
		digests[digest(data)] = name
	}
	return name, r.ours.Write(name, data)
}

func (r *restoration) digestsIn(folder string) map[string]string {
	if r.digests[folder] == nil {
		r.digests[folder] = map[string]string{}
		entries, _ := fs.ReadDir(r.ours, folder) // at worst a file is kept twice
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			if data, err := readLimited(r.ours, name); err == nil {
				r.digests[folder][digest(data)] = name
			}
		}
	}
	return r.digests[folder]
}
