package sharecode

import (
	"encoding/binary"
	"hash/crc32"
	"math/big"
	"slices"
	"strings"
)

const (
	version = 2
	// digits are those of math/big in base 62.
	digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// lengthBase is the base of a length. The upper half of the digits says that more of them follow.
	lengthBase = len(digits) / 2
	// blockSize bytes fill 43 digits almost exactly. One number for a whole code would take quadratic time.
	blockSize = 32
)

// envelope is a code or an invitation whose checksum holds.
type envelope struct {
	version byte
	body    []byte
}

// seal returns the letters that follow a prefix.
func (e envelope) seal() string {
	word := []byte{digits[e.version]}
	length := len(e.body)
	for ; length >= lengthBase; length /= lengthBase {
		word = append(word, digits[lengthBase+length%lengthBase])
	}
	word = append(word, digits[length])
	for block := range slices.Chunk(binary.BigEndian.AppendUint32(slices.Clip(e.body), e.checksum()), blockSize) {
		number := new(big.Int).SetBytes(block).Text(len(digits))
		word = append(word, strings.Repeat("0", digitsFor(len(block))-len(number))+number...)
	}
	return string(word)
}

func (e envelope) checksum() uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte{e.version}), crc32.IEEETable, e.body)
}

// digitsFor returns how many digits a block of so many bytes takes.
func digitsFor(size int) int { return (size*43 + blockSize - 1) / blockSize }

// unseal reads the envelope at the start of some letters. Its length tells it from the words that follow.
func unseal(letters string) (envelope, bool) {
	if letters == "" || letters[0] == 'A' {
		return unsealVersion1(letters)
	}
	e := envelope{version: byte(strings.IndexByte(digits, letters[0]))}
	length, letters, ok := cutLength(letters[1:])
	if !ok || digitsFor(length+crc32.Size) > len(letters) {
		return envelope{}, false
	}
	data := make([]byte, length+crc32.Size)
	for block := range slices.Chunk(data, blockSize) {
		n := digitsFor(len(block))
		number, ok := new(big.Int).SetString("0"+letters[:n], len(digits)) // the zero keeps a hyphen from being a sign
		if !ok || number.BitLen() > 8*len(block) {
			return envelope{}, false
		}
		number.FillBytes(block)
		letters = letters[n:]
	}
	e.body = data[:length]
	return e, e.checksum() == binary.BigEndian.Uint32(data[length:])
}

func cutLength(letters string) (length int, rest string, ok bool) {
	const longest = 5 // digits, which is beyond the limit of a message
	for i, weight := 0, 1; i < min(len(letters), longest); i, weight = i+1, weight*lengthBase {
		digit := strings.IndexByte(digits, letters[i])
		if length += digit % lengthBase * weight; digit < lengthBase {
			return length, letters[i+1:], digit >= 0
		}
	}
	return 0, "", false
}
