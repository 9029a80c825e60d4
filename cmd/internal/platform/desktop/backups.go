package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/store"
)

// findBackups lists the backups in some folders that are named as Tetrad names them, newest first.
func findBackups(folders ...string) (found []screen.BackupFile) {
	times := map[string]time.Time{}
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // it need not exist
		for _, entry := range entries {
			name := entry.Name()
			if !screen.IsBackup(name) || !strings.HasPrefix(name, store.BackupStem) {
				continue
			}
			if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
				times[name] = info.ModTime()
				found = append(found, screen.BackupFile{Name: name, Read: func() ([]byte, error) { return readBackup(filepath.Join(folder, name)) }})
			}
		}
	}
	slices.SortFunc(found, func(a, b screen.BackupFile) int { return times[b.Name].Compare(times[a.Name]) })
	return found
}

func readBackup(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	return store.ReadBackup(file)
}
