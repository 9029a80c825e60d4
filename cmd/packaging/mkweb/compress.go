package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
)

// packers are by the ending under which hosts look for a packed copy.
var packers = map[string]func(io.Writer) io.WriteCloser{
	".br": func(w io.Writer) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
	},
	".gz": func(w io.Writer) io.WriteCloser {
		packer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // it fails only for a wrong level
		return packer
	},
}

// compress writes packed copies beside the files of a site that gain by it.
func compress(site string) error {
	return filepath.WalkDir(site, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		for ending, packer := range packers {
			var packed bytes.Buffer
			w := packer(&packed)
			_, _ = w.Write(data) // Close reports the same
			const leastGain = 1024
			if err = errors.Join(err, w.Close()); err == nil && packed.Len() < min(len(data)*9/10, len(data)-leastGain) {
				err = os.WriteFile(name+ending, packed.Bytes(), 0o666)
			}
		}
		return err
	})
}
