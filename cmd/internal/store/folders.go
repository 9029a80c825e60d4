package store

import (
	"io/fs"

	"tetrad/cmd/internal/store/storage"
)

// The folders of the files that players write themselves.
const (
	latticeFolder   = storage.Lattices
	challengeFolder = "challenges"
	languageFolder  = "languages"
)

// Dir returns the path of the folder that holds everything but, on some platforms, the settings.
// It is empty where the player can open no folder.
func (s *Store) Dir() string { return s.dir }

// SettingsPath returns the settings file's path.
func (s *Store) SettingsPath() string { return s.settingsPath }

// ChallengePath returns the path of a file of Challenges, or with "." the folder's own.
func (s *Store) ChallengePath(name string) string { return s.home.Path(challengeFolder + "/" + name) }

// Challenges returns the folder of the player's own challenge files, which need not exist.
func (s *Store) Challenges() fs.FS { return s.folder(challengeFolder) }

// Languages returns the folder of the player's own translations, which need not exist.
func (s *Store) Languages() fs.FS { return s.folder(languageFolder) }

// Lattices returns the folder of the player's own lattices, which need not exist.
func (s *Store) Lattices() fs.FS { return s.folder(latticeFolder) }

func (s *Store) folder(name string) fs.FS {
	folder, _ := fs.Sub(s.home.Files, name) // the name is a valid one
	return folder
}

// SaveChallenges writes a file of Challenges before it returns, replacing any of that name.
func (s *Store) SaveChallenges(name string, text []byte) error {
	return storage.Write(s.home, challengeFolder+"/"+name, text)
}
