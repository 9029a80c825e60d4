package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"tetrad/assets"
)

const (
	kernelSource = "game/align/internal/network/kernel.wat"
	networks     = "game/slide/internal/engine/networks.gz"
)

// addParts writes the files that the program fetches when it needs them.
func addParts(files string) error {
	if output, err := exec.Command("wat2wasm", kernelSource, "-o", filepath.Join(files, "kernel.wasm")).CombinedOutput(); err != nil {
		return fmt.Errorf("wat2wasm: %w: %s", err, output)
	}
	if err := os.CopyFS(files, assets.Locale); err != nil {
		return err
	}
	data, err := os.ReadFile(networks)
	if err != nil {
		return err
	}
	// Some hosts would have the browser unpack a file that is called .gz.
	return os.WriteFile(filepath.Join(files, "networks.bin"), data, 0o666)
}
