// Mkweb builds the web app into a folder. Run it through `make web`, from the top of the checkout.
//
// The top of the folder has the page, the service worker, the manifest and the preview picture.
// Everything else is in a folder named by its hash, which never changes and so can be cached for ever.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const pageFolder = "cmd/internal/platform/web/page"

func main() {
	address := flag.String("site", "", "the address at which it will stand, which chat programs need for the preview picture")
	packed := flag.Bool("compress", false, "also write .br and .gz copies for hosts that serve them, which takes minutes")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: mkweb [-site ADDRESS] [-compress] FOLDER")
	}
	site := flag.Arg(0)
	files := filepath.Join(site, "files")
	if err := os.RemoveAll(site); err != nil {
		log.Fatal(err)
	}
	if err := build(files); err != nil {
		log.Fatal(err)
	}
	if err := publish(site, files, *address); err != nil {
		log.Fatal(err)
	}
	if *packed {
		if err := compress(site); err != nil {
			log.Fatal(err)
		}
	}
}

// build writes the program, and all that it loads, into a folder.
func build(site string) error {
	if err := os.CopyFS(site, os.DirFS(pageFolder)); err != nil {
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
	return errors.Join(buildProgram(filepath.Join(site, "tetrad.wasm")), addParts(site), os.WriteFile(filepath.Join(site, "wasm_exec.js"), support, 0o666), os.Remove(filepath.Join(site, "wasm_exec.d.ts")))
}

// coldPackages do little of a frame's or a search's work. Without inlining they are a smaller download.
var coldPackages = []string{
	"archive/zip", "encoding/xml", "math/big", "image/jpeg", "golang.org/x/image/tiff", "golang.org/x/text/...", "github.com/pelletier/...",
	"github.com/go-text/typesetting/font/...", "tetrad/cmd/internal/store", "tetrad/cmd/internal/format/...", "tetrad/cmd/internal/play/match/...",
}

func buildProgram(path string) error {
	args := []string{"build", "-trimpath", "-ldflags", "-s -w", "-o", path}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags", pattern+"=-l")
	}
	if _, err := goCommand(append(args, "./cmd/tetrad-web")...); err != nil {
		return err
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if module, err = joinSegments(module); err != nil {
		return err
	}
	return os.WriteFile(path, module, 0o666)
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
