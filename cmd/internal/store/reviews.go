package store

import (
	"bytes"
	"io/fs"
	"path"
	"slices"

	"tetrad/cmd/internal/store/storage"
)

// maxReviews bounds the cache. The reviews that were looked at longest ago go first.
const maxReviews = 200

// Review returns what KeepReview was given for a key, once that is written. A damaged file is a miss.
func (s *Store) Review(key string) ([]byte, bool) {
	file, _ := readLimited(s.home.Files, reviewName(key)) // no data has no checksum either
	checksum, data, _ := bytes.Cut(file, []byte{'\n'})
	if string(checksum) != digest(data) {
		return nil, false
	}
	s.KeepReview(key, data) // which makes it the newest
	return data, true
}

// KeepReview caches a finished review, in the background, under a key of any length.
func (s *Store) KeepReview(key string, data []byte) {
	name := reviewName(key)
	s.home.update(name, func(tx storage.Tx) error {
		// A review can be made again, so failing to keep one is no trouble to report.
		if tx.Write(name, slices.Concat([]byte(digest(data)+"\n"), data)) == nil {
			keepNewest(tx, name, maxReviews)
		}
		return nil
	}, nil)
}

func reviewName(key string) string { return "reviews/" + digest([]byte(key)) + ".review" }

// keepNewest deletes all but the newest files with the folder and the extension of one. What cannot be deleted only takes room.
func keepNewest(tx storage.Tx, like string, count int) {
	entries, _ := fs.ReadDir(tx, path.Dir(like))
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && path.Ext(entry.Name()) == path.Ext(like) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range files[min(count, len(files)):] {
		_ = tx.Remove(path.Join(path.Dir(like), old.Name()))
	}
}
