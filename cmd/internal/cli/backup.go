package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"tetrad/cmd/internal/store"
	"tetrad/lattice/textfile"
)

type backupCommand struct {
	Output string `short:"o" required:"" placeholder:"FILE" help:"The archive to write, - for standard output."`
}

func (c *backupCommand) Run(w *world) error {
	files := store.Open(w.home, nil)
	defer w.closeStore(files)
	archive, err := files.Backup()
	switch {
	case err != nil:
		return err
	case c.Output == "-":
		return w.print(archive)
	}
	return textfile.WithFileName(c.Output, writePrivate(c.Output, archive))
}

// writePrivate replaces a file in one step, so that a failure leaves an earlier backup whole, and closes it to other users.
func writePrivate(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o600) // a pipe or a device
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".tetrad-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name()) //nolint:errcheck // After a success it is gone.
	_, err = temp.Write(data)
	if err = errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}

type restoreCommand struct {
	File string `arg:"" help:"A backup, - for standard input."`
}

func (c *restoreCommand) Run(w *world) error {
	archive, err := read(w, c.File, func(name string, r io.Reader) ([]byte, error) {
		data, err := store.ReadBackup(r)
		return data, textfile.WithFileName(name, err)
	})
	if err != nil {
		return err
	}
	files := store.Open(w.home, nil)
	defer w.closeStore(files)
	return textfile.WithFileName(nameOf(c.File), files.Restore(archive))
}
