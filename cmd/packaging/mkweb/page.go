package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"html/template"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/language"

	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/wording"
)

// page fills in index.html.
type page struct {
	// Version is the folder of its files, and Size the program's length in bytes.
	Version string
	Size    int64

	Description, Preview string
	Script               template.JS
	Style                template.CSS
	// Words are by language and script, such as "zh-Hant".
	Words map[string]map[string]string
}

// readPage takes the style sheet out of the files, to stand in the page itself.
func readPage(files, address string) (page, error) {
	sheet := filepath.Join(files, "page.css")
	script, scriptErr := os.ReadFile(filepath.Join(rootFolder, "loading.js"))
	loading, loadingErr := os.ReadFile(filepath.Join(rootFolder, "loading.css"))
	style, styleErr := os.ReadFile(sheet)
	program, programErr := os.Stat(filepath.Join(files, "tetrad.wasm"))
	if err := errors.Join(scriptErr, loadingErr, styleErr, programErr, os.Remove(sheet)); err != nil {
		return page{}, err
	}
	if address != "" {
		address = strings.TrimSuffix(strings.TrimSuffix(address, "index.html"), "/") + "/"
	}
	return page{
		Size: program.Size(), Preview: address + "preview.jpg", Words: words(),
		Description: "Turn a lattice of spheres and make rows of four against a friend, or play Drain, Match-3 and 2048. Nothing to install.",
		Script:      template.JS(script), Style: template.CSS(append(style, loading...)),
	}, nil
}

func words() map[string]map[string]string {
	library, _ := i18n.OpenLibrary(nil) // only a player's files give notices
	all := map[string]map[string]string{}
	for _, code := range library.Codes() {
		loaded, _ := library.Load(code)
		printer, said := i18n.NewPrinter(loaded), map[string]string{}
		for name, phrase := range wording.Page {
			said[name] = printer.T(phrase)
		}
		tag := language.Make(loaded.Code())
		base, _ := tag.Base()
		script, _ := tag.Script()
		all[base.String()+"-"+script.String()] = said
	}
	return all
}

// ScriptHash lets the page's security policy allow its own script, and no other that stands in it.
func (p page) ScriptHash() string { return policyHash(string(p.Script)) }

// StyleHash does the same for its styles.
func (p page) StyleHash() string { return policyHash(string(p.Style)) }

func policyHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

func (p page) render() ([]byte, error) {
	form, err := template.ParseFiles(filepath.Join(rootFolder, "index.html"))
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = form.Execute(&html, p)
	return html.Bytes(), err
}
