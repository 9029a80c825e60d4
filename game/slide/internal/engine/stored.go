package engine

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"sync"
)

// These many low bits of a weight are needed only in training, and are not stored.
const fourShift, sixShift = 12, 14

// storedTable is a table of weights, with the bits that it drops.
type storedTable struct {
	weights []int32
	shift   int
}

func (all *Networks) tables() (tables []storedTable) {
	for stage := range all {
		n := &all[stage]
		for pattern := range n.fours {
			tables = append(tables, storedTable{n.fours[pattern][:], fourShift})
		}
		if n.sixes != nil {
			tables = append(tables, storedTable{n.sixes[:], sixShift})
		}
	}
	return tables
}

// Write stores the networks as trained reads them: each weight as a varint, so that most take one byte.
func (all *Networks) Write(w io.Writer) error {
	var data []byte
	for _, t := range all.tables() {
		for _, weight := range t.weights {
			data = binary.AppendVarint(data, int64(weight+1<<(t.shift-1))>>t.shift)
		}
	}
	packer := gzip.NewWriter(w)
	if _, err := packer.Write(data); err != nil {
		return err
	}
	return packer.Close()
}

func readNetworks(file []byte) (*Networks, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(unpacker)
	if err != nil {
		return nil, err
	}
	all := NewNetworks()
	for _, t := range all.tables() {
		for i := range t.weights {
			weight, size := binary.Varint(data)
			if size <= 0 {
				return nil, io.ErrUnexpectedEOF
			}
			t.weights[i], data = int32(weight)<<t.shift, data[size:]
		}
	}
	return all, nil
}

// trained returns the networks in use, which "make tune-2048" trains.
var trained = sync.OnceValue(func() *Networks {
	all, err := readNetworks(trainedFile())
	if err != nil {
		panic("the built-in networks of 2048 are damaged: " + err.Error())
	}
	return all
})
