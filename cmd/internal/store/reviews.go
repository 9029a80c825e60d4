package store

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// maxReviews bounds the cache. The reviews that were looked at longest ago go first.
	maxReviews      = 200
	reviewExtension = ".review"
)

// Review returns what KeepReview was given for a key, once that is written. A damaged file is a miss.
func (s *Store) Review(key string) ([]byte, bool) {
	path := s.reviewPath(key)
	file, _ := readLimited(path) // no data has no checksum either
	checksum, data, _ := bytes.Cut(file, []byte{'\n'})
	if string(checksum) != digest(data) {
		return nil, false
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // at worst it is dropped early
	return data, true
}

// KeepReview caches a finished review, in the background, under a key of any length.
func (s *Store) KeepReview(key string, data []byte) {
	path := s.reviewPath(key)
	s.disk.queue.add(path, func() error {
		// A review can be made again, so failing to keep one is no trouble to report.
		if s.disk.sweepAndReplace(path, slices.Concat([]byte(digest(data)+"\n"), data)) == nil {
			keepNewest(filepath.Dir(path), reviewExtension, maxReviews)
		}
		return nil
	})
}

func (s *Store) reviewPath(key string) string {
	return s.disk.path("reviews", digest([]byte(key))+reviewExtension)
}

// keepNewest deletes all but the newest files with an extension. What cannot be deleted only takes room.
func keepNewest(dir, extension string, count int) {
	entries, _ := os.ReadDir(dir)
	var files []os.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == extension {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range files[min(count, len(files)):] {
		_ = os.Remove(filepath.Join(dir, old.Name()))
	}
}
