package sharecode

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"tetrad/game"
)

// Moves are packed by their notation alone, so a code depends on no game's order of moves.
// Each becomes one number: its place in a list of words such as "left", or after those,
// its place in the box that holds the coordinates of all the others. The bytes are varints
// (the number of moves, the number of axes, each axis's lowest value and extent), and then
// the moves' numbers, in as few bits each as the largest needs.

const (
	// swapAxes are those of a swap, "x,y x,y", whose second cell is counted from its first.
	swapAxes = 4
	// maxCoordinate is beyond any board, and keeps a move's number within 64 bits.
	maxCoordinate = 1 << 12
	// moveOverhead is what a move takes in a record besides its letters: two quotes and a comma.
	moveOverhead = 3
)

// axis is the values that one coordinate takes.
type axis struct{ lowest, extent int }

type box []axis

// packMoves returns the words among some moves, and the bytes that give the moves back with them.
func packMoves(moves []game.Move) (words []game.Move, packed []byte) {
	var bounds box
	wordIndex := map[game.Move]int{}
	for _, move := range moves {
		if point := coordinates(move); point != nil && (bounds == nil || len(point) == len(bounds)) {
			bounds = bounds.including(point)
		} else if _, listed := wordIndex[move]; !listed {
			wordIndex[move], words = len(words), append(words, move)
		}
	}
	packed = binary.AppendVarint(binary.AppendVarint(nil, int64(len(moves))), int64(len(bounds)))
	for _, a := range bounds {
		packed = binary.AppendVarint(binary.AppendVarint(packed, int64(a.lowest)), int64(a.extent))
	}
	width := bitsFor(len(words) + bounds.volume())
	stream := make([]byte, (len(moves)*width+7)/8)
	for i, move := range moves {
		number, isWord := wordIndex[move]
		if !isWord {
			number = len(words) + bounds.index(coordinates(move))
		}
		for bit := range width {
			at := i*width + bit
			stream[at/8] |= byte(number>>bit&1) << (at % 8)
		}
	}
	return words, append(packed, stream...)
}

// unpackMoves takes from room the bytes that the moves would fill in a record, and refuses them if it runs out.
func unpackMoves(words []game.Move, packed *bytes.Buffer, room *int) ([]game.Move, error) {
	count, err := binary.ReadVarint(packed)
	if err != nil || count < 0 {
		return nil, ErrDamaged
	}
	if count > int64(*room/(len("up")+moveOverhead)) {
		return nil, errTooLarge
	}
	bounds, ok := readBox(packed)
	choices := len(words) + bounds.volume()
	width, stream := bitsFor(choices), packed.Bytes()
	if !ok || len(stream) != (int(count)*width+7)/8 {
		return nil, ErrDamaged
	}
	moves := make([]game.Move, count)
	for i := range moves {
		number := 0
		for bit := range width {
			at := i*width + bit
			number |= int(stream[at/8]>>(at%8)&1) << bit
		}
		switch {
		case number < len(words):
			moves[i] = words[number]
		case number < choices:
			moves[i] = spell(bounds.point(number - len(words)))
		default:
			return nil, ErrDamaged
		}
		if *room -= len(moves[i]) + moveOverhead; *room < 0 {
			return nil, errTooLarge
		}
	}
	return moves, nil
}

func readBox(packed *bytes.Buffer) (b box, ok bool) {
	ok = true
	next := func(least, most int64) int {
		n, err := binary.ReadVarint(packed)
		ok = ok && err == nil && least <= n && n <= most
		return int(min(max(n, least), most))
	}
	for range next(0, swapAxes) {
		b = append(b, axis{next(-2*maxCoordinate, 2*maxCoordinate), next(1, 4*maxCoordinate+1)})
	}
	return b, ok
}

func bitsFor(choices int) int { return bits.Len(uint(max(choices, 2) - 1)) }

// coordinates returns the numbers of a move, or nil if spell would not give the move back from them.
func coordinates(move game.Move) (point []int) {
	for field := range strings.FieldsFuncSeq(string(move), func(r rune) bool { return r == ',' || r == ' ' }) {
		n, err := strconv.Atoi(field)
		if err != nil || n < -maxCoordinate || n > maxCoordinate || len(point) == swapAxes {
			return nil
		}
		point = append(point, n)
	}
	if len(point) == swapAxes {
		point[2], point[3] = point[2]-point[0], point[3]-point[1]
	}
	if spell(point) != move {
		return nil
	}
	return point
}

func spell(point []int) game.Move {
	if len(point) == swapAxes {
		return game.Move(fmt.Sprintf("%d,%d %d,%d", point[0], point[1], point[0]+point[2], point[1]+point[3]))
	}
	numbers := make([]string, len(point))
	for i, n := range point {
		numbers[i] = strconv.Itoa(n)
	}
	return game.Move(strings.Join(numbers, ","))
}

// including returns the box grown to hold a point.
func (b box) including(point []int) box {
	for i, n := range point {
		if i == len(b) {
			b = append(b, axis{n, 1})
		}
		lowest := min(b[i].lowest, n)
		b[i] = axis{lowest, max(b[i].lowest+b[i].extent, n+1) - lowest}
	}
	return b
}

func (b box) volume() int {
	volume := min(len(b), 1)
	for _, a := range b {
		volume *= a.extent
	}
	return volume
}

func (b box) index(point []int) (index int) {
	for i := len(b) - 1; i >= 0; i-- {
		index = index*b[i].extent + point[i] - b[i].lowest
	}
	return index
}

func (b box) point(index int) []int {
	point := make([]int, len(b))
	for i, a := range b {
		point[i], index = a.lowest+index%a.extent, index/a.extent
	}
	return point
}
