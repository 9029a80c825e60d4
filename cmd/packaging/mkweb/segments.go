package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// The parts of a WebAssembly module that joinSegments knows.
const (
	headerSize       = 8
	dataSection      = 11
	i32Const, i32End = 0x41, 0x0b
)

var errUnknownLayout = errors.New("the program's data is not laid out as Go's linker used to do it")

// joinSegments returns a module with its data as one segment. Go's linker cuts the data at every run of zeros,
// which shortens the file; but the zeros compress to nothing, and the addresses of 100,000 segments do not.
func joinSegments(module []byte) ([]byte, error) {
	joined, rest := bytes.Clone(module[:headerSize]), bytes.NewBuffer(module[headerSize:])
	for rest.Len() > 0 {
		id := rest.Next(1)[0]
		size, err := binary.ReadUvarint(rest)
		section := rest.Next(int(size))
		if err == nil && id == dataSection {
			section, err = joinData(bytes.NewBuffer(section))
		}
		if err != nil {
			return nil, err
		}
		joined = append(binary.AppendUvarint(append(joined, id), uint64(len(section))), section...)
	}
	return joined, nil
}

// joinData lays the segments out as they will lie in memory. Their addresses are positive, and so read as if they had no sign.
func joinData(section *bytes.Buffer) ([]byte, error) {
	if _, err := binary.ReadUvarint(section); err != nil { // their number
		return nil, err
	}
	var memory []byte
	for section.Len() > 0 {
		opening := section.Next(2)
		address, addressErr := binary.ReadUvarint(section)
		end, endErr := section.ReadByte()
		size, sizeErr := binary.ReadUvarint(section)
		if errors.Join(addressErr, endErr, sizeErr) != nil {
			return nil, io.ErrUnexpectedEOF
		}
		if !bytes.Equal(opening, []byte{0, i32Const}) || end != i32End {
			return nil, errUnknownLayout
		}
		memory = append(memory, make([]byte, max(int(address+size)-len(memory), 0))...)
		copy(memory[address:], section.Next(int(size)))
	}
	return append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, i32End}, uint64(len(memory))), memory...), nil
}
