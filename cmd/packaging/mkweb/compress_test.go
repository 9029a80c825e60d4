package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"
)

func TestOnlyLargeFilesGetPackedCopies(t *testing.T) {
	t.Chdir(t.TempDir())
	program := []byte(strings.Repeat("tetrad ", 1000))
	if err := os.CopyFS("site", fstest.MapFS{"v/tetrad.wasm": {Data: program}, "v/small.js": {Data: program[:500]}}); err != nil {
		t.Fatal(err)
	}
	if err := compress("site"); err != nil {
		t.Fatal(err)
	}
	if files, _ := os.ReadDir("site/v"); len(files) != 4 {
		t.Fatalf("the files are %v", files)
	}
	br, _ := os.ReadFile("site/v/tetrad.wasm.br")
	gz, _ := os.ReadFile("site/v/tetrad.wasm.gz")
	unzipper, err := gzip.NewReader(bytes.NewReader(gz))
	if err != nil {
		t.Fatal(err)
	}
	for _, unpacker := range []io.Reader{brotli.NewReader(bytes.NewReader(br)), unzipper} {
		if data, err := io.ReadAll(unpacker); err != nil || !bytes.Equal(data, program) {
			t.Errorf("%T gives %d bytes: %v", unpacker, len(data), err)
		}
	}
}
