// Command mkicon writes Tetrad's icon into a folder for the packages: SIZE.png
// at each usual size, and tetrad.ico with all of them.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"tetrad/cmd/internal/platform/desktop/icon"
)

var sizes = []int{16, 24, 32, 48, 64, 128, 256}

// An ICO file is a header, an entry for each picture, and then the pictures.
type (
	icoHeader struct{ Reserved, Kind, Count uint16 }
	icoEntry  struct {
		Width, Height     uint8 // 0 stands for 256
		Palette, Reserved uint8
		Planes, Bits      uint16
		Length, Offset    uint32
	}
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: mkicon FOLDER")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(folder string) error {
	header := icoHeader{Kind: 1, Count: uint16(len(sizes))}
	entries := make([]icoEntry, len(sizes))
	var pictures []byte
	for i, size := range sizes {
		var picture bytes.Buffer
		if err := png.Encode(&picture, icon.Draw(size)); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%d.png", size)), picture.Bytes(), 0o644); err != nil {
			return err
		}
		entries[i] = icoEntry{
			Width: uint8(size), Height: uint8(size), Planes: 1, Bits: 32,
			Length: uint32(picture.Len()),
			Offset: uint32(binary.Size(header) + binary.Size(entries) + len(pictures)),
		}
		pictures = append(pictures, picture.Bytes()...)
	}
	ico, err := binary.Append(nil, binary.LittleEndian, header)
	if err != nil {
		return err
	}
	if ico, err = binary.Append(ico, binary.LittleEndian, entries); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "tetrad.ico"), append(ico, pictures...), 0o644)
}
