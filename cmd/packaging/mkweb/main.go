// Mkweb builds the web app into a folder. Run it through `make web`, from the top of the checkout.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const pageFolder = "cmd/internal/platform/web/page"

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: mkweb FOLDER")
	}
	if err := build(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func build(site string) error {
	if err := errors.Join(os.RemoveAll(site), os.CopyFS(site, os.DirFS(pageFolder))); err != nil {
		return err
	}
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return err
	}
	support, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	_, err = goCommand("build", "-trimpath", "-ldflags", "-s -w", "-o", filepath.Join(site, "tetrad.wasm"), "./cmd/tetrad-web")
	return errors.Join(err, os.WriteFile(filepath.Join(site, "wasm_exec.js"), support, 0o666), os.Remove(filepath.Join(site, "wasm_exec.d.ts")))
}

// goCommand runs the go command for a browser, and returns what it prints.
func goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
