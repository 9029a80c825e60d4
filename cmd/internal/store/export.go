package store

import (
	"strings"
	"time"

	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
	"tetrad/lattice"
)

// ExportFolder is where SaveExport puts a file.
const ExportFolder = "exports"

// BackupStem begins the name of each backup.
const BackupStem = "tetrad-backup"

const exportTime = "-2006-01-02-150405"

// Export is a file for the player to take away. Its name is fit for any disk.
type Export struct {
	Name string
	Data []byte
}

// ExportRecord gives the file the extension that the desktop opens with Tetrad.
func ExportRecord(record game.Record) (Export, error) {
	data, err := encodeRecord(record)
	return Export{fileStem(record.Game) + time.Now().Format(exportTime) + ".tetrad.json", data}, err
}

// ExportLattice returns a lattice's file.
func ExportLattice(l *lattice.Lattice) Export {
	return Export{fileStem(l.Name()) + latticeExtension, l.TOML()}
}

// ExportBackup returns Backup as a file.
func (s *Store) ExportBackup() (Export, error) {
	data, err := s.Backup()
	return Export{BackupStem + time.Now().Format(exportTime) + storage.Archive, data}, err
}

// SaveExport writes a new file among a home's exports before it returns, and returns its path.
func SaveExport(files storage.Files, e Export) (path string, err error) {
	stem, extension, _ := strings.Cut(e.Name, ".")
	err = files.Update(func(tx storage.Tx) error {
		name := freeName(tx, ExportFolder+"/"+stem, "."+extension)
		path = files.Path(name)
		return tx.Write(name, e.Data)
	})
	return path, err
}
