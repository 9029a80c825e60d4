package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"

	"tetrad/cmd/internal/platform/desktop/icon"
)

const (
	rootFolder = "cmd/internal/platform/web/root"
	preview    = "docs/pictures/home.jpg"
)

var iconSizes = []int{192, 512}

// publish names the folder of files by its hash, and writes the page that loads it and the service worker that keeps it.
func publish(site, files, address string) error {
	p, err := readPage(files, address)
	if err != nil {
		return err
	}
	for _, size := range iconSizes {
		var picture bytes.Buffer
		if err := png.Encode(&picture, icon.Draw(size)); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(files, iconName(size)), picture.Bytes(), 0o666); err != nil {
			return err
		}
	}
	names, version, err := fingerprint(os.DirFS(files), p)
	if err != nil {
		return err
	}
	if err := os.Rename(files, filepath.Join(site, version)); err != nil {
		return err
	}
	p.Version = version
	html, err := p.render()
	if err != nil {
		return err
	}
	worker, err := os.ReadFile(filepath.Join(rootFolder, "offline.js"))
	if err != nil {
		return err
	}
	picture, err := os.ReadFile(preview)
	if err != nil {
		return err
	}
	release := jsonOf(map[string]any{"folder": version, "files": append(names, "page")})
	for name, data := range map[string][]byte{
		"index.html": html,
		// The service worker keeps this copy, since index.html may be another version's by the time that it asks.
		version + "/page": html,
		"offline.js":      fmt.Appendf(nil, "const release = %s;\n%s", release, worker),
		"manifest.json":   manifest(version, p.Description),
		"preview.jpg":     picture,
	} {
		if err := os.WriteFile(filepath.Join(site, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// fingerprint lists the files, and hashes them with their page.
func fingerprint(files fs.FS, p page) (names []string, version string, err error) {
	html, err := p.render()
	if err != nil {
		return nil, "", err
	}
	hash := sha256.New()
	hash.Write(html)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		names = append(names, name)
		hash.Write(append([]byte(name), data...))
		return err
	})
	return names, fmt.Sprintf("v-%x", hash.Sum(nil)[:6]), err
}

func iconName(size int) string { return fmt.Sprintf("icon-%d.png", size) }

func manifest(version, description string) []byte {
	var icons []map[string]string
	for _, size := range iconSizes {
		icons = append(icons, map[string]string{"src": version + "/" + iconName(size), "sizes": fmt.Sprintf("%dx%[1]d", size), "type": "image/png"})
	}
	return jsonOf(map[string]any{
		"name": "Tetrad", "description": description, "icons": icons, "categories": []string{"games"},
		"start_url": "./", "scope": "./", "display": "standalone", "background_color": "#0b0f1b", "theme_color": "#0b0f1b",
	})
}

func jsonOf(object map[string]any) []byte {
	data, _ := json.Marshal(object) // it holds only text
	return data
}
