package store

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Challenges returns the folder of the player's own challenge files, which need not exist.
func (s *Store) Challenges() fs.FS { return os.DirFS(s.ChallengeDir()) }

// Languages returns the folder of the player's own translations, which need not exist.
func (s *Store) Languages() fs.FS { return os.DirFS(s.LanguageDir()) }

// Lattices returns the folder of the player's own lattices, which need not exist.
func (s *Store) Lattices() fs.FS { return os.DirFS(s.LatticeDir()) }

// SaveChallenges writes a file of Challenges before it returns, replacing any of that name.
func (s *Store) SaveChallenges(name string, text []byte) error {
	return s.disk.replace(filepath.Join(s.ChallengeDir(), name), text)
}
