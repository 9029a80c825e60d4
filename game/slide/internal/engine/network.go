package engine

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the trained networks
	"encoding/binary"
	"errors"
	"io"
	"sync"
)

const (
	// Stages is the number of networks. Each serves stageSum of the tiles' sum, and the last all that is left.
	Stages   = 5
	stageSum = 4096
	// certain is the value of a position that cannot be lost.
	certain = 1 << 24
	// storedShift drops the bits that only training needs, so that a weight fits 16 bits.
	storedShift = 12
)

// The patterns of four cells. Each lies on the board in four rotations.
const (
	edgeRow = iota
	middleRow
	cornerSquare
	sideSquare
	patterns
)

// Network is an n-tuple network for the 4×4 board: a weight for every content of
// each pattern. Their sum values a position after a move, from 0 to certain, by how
// long the game will go on. One so small cannot tell how full of large tiles the
// rest of the board is, so each stage of the game has its own.
type Network [patterns][1 << 16]int32

func (n *Network) value(p packed) int32 {
	q := p.transposed().flipped()
	return n.facing(p) + n.facing(p.halfTurned()) + n.facing(q) + n.facing(q.halfTurned())
}

// facing adds up the patterns at the board's first rows.
func (n *Network) facing(p packed) int32 {
	return n[edgeRow][uint16(p)] + n[middleRow][uint16(p>>16)] + n[cornerSquare][p.square()] + n[sideSquare][(p>>4).square()]
}

// Networks holds the network of each stage.
type Networks [Stages]Network

func (all *Networks) forSum(sum int) *Network { return &all[min(sum/stageSum, Stages-1)] }

type storedNetworks [Stages][patterns][1 << 16]int16

// Write stores the networks as trained reads them.
func (all *Networks) Write(w io.Writer) error {
	stored := new(storedNetworks)
	all.eachWeight(stored, func(weight *int32, short *int16) { *short = int16((*weight + 1<<(storedShift-1)) >> storedShift) })
	packer := gzip.NewWriter(w)
	return errors.Join(binary.Write(packer, binary.LittleEndian, stored), packer.Close())
}

func readNetworks(file []byte) (*Networks, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	all, stored := new(Networks), new(storedNetworks)
	for stage := range stored {
		for pattern := range stored[stage] {
			// A slice takes the decoder's quick path, which an array does not.
			if err := binary.Read(unpacker, binary.LittleEndian, stored[stage][pattern][:]); err != nil {
				return nil, err
			}
		}
	}
	all.eachWeight(stored, func(weight *int32, short *int16) { *weight = int32(*short) << storedShift })
	return all, nil
}

func (all *Networks) eachWeight(stored *storedNetworks, visit func(*int32, *int16)) {
	for stage := range all {
		for pattern := range all[stage] {
			for i := range all[stage][pattern] {
				visit(&all[stage][pattern][i], &stored[stage][pattern][i])
			}
		}
	}
}

//go:embed networks.gz
var trainedFile []byte

// trained returns the networks in use, which "make tune-2048" trains.
var trained = sync.OnceValue(func() *Networks {
	all, err := readNetworks(trainedFile)
	if err != nil {
		panic("the built-in networks of 2048 are damaged: " + err.Error())
	}
	return all
})
