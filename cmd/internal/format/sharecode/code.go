// Package sharecode writes a game as one word that survives a chat program, and finds
// such a word, or a record, in a message. Codes are stored data: every later
// version reads them, so a change of layout is a new version beside this one.
//
// After the prefix, a code is these bytes in base64url:
//
//	version     one byte
//	length      of the body, as a varint
//	body        the packed moves after their length, then deflated text: the sender's name, a line break, the record
//	checksum    CRC-32 of all the above
package sharecode

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const (
	// Prefix begins every code.
	Prefix  = "tetrad:"
	version = 1
	// limitMiB is the limit of a record, which holds for what a code unpacks to as well.
	limitMiB = 16
	limit    = limitMiB << 20
	// deflateEnd closes every deflated text. A code leaves it out, since it would read as "__", which chat programs take for markup.
	deflateEnd = "\x00\x00\xff\xff"
)

var alphabet = base64.RawURLEncoding.Strict()

// The reasons why a code is refused.
var (
	ErrDamaged  = usererr.New("the code was cut short or mistyped; copy the whole of it again")
	ErrNewer    = usererr.New("the code is from a newer version of Tetrad")
	errTooLarge = usererr.New("the code holds too large a game; the limit is %d MiB", limitMiB)
)

// Shared is a game as somebody has sent it.
type Shared struct {
	// Record is still to be checked by its rules. A seeded deal is still to be dealt.
	Record game.Record
	// From is the sender's name, if they gave one.
	From string
	// Coded says that it came as a code, and not as a record.
	Coded bool
	// Warnings name the keys of a record that have no effect.
	Warnings []error
}

// Write returns the code of a game as it stands. The sender's name may be empty.
func Write(rules game.Rules, session *game.Session, from string) string {
	record := essentials(rules, session.Record())
	var packed []byte
	record.Moves, packed = packMoves(record.Moves)

	// Nothing here can fail: the JSON is our own, the level is valid, and it all goes to memory.
	text := bytes.NewBufferString(cleanName(from) + "\n")
	_ = json.Compact(text, record.JSON())
	var body bytes.Buffer
	deflater, _ := flate.NewWriterDict(&body, flate.BestCompression, []byte(dictionary))
	_, _ = text.WriteTo(deflater)
	_ = deflater.Close()
	return seal(version, joinBody(packed, body.Bytes()))
}

func joinBody(packed, deflated []byte) []byte {
	return slices.Concat(binary.AppendUvarint(nil, uint64(len(packed))), packed, bytes.TrimSuffix(deflated, []byte(deflateEnd)))
}

// split undoes joinBody, but for the end of the deflated text.
func (e envelope) split() (packed, deflated []byte, ok bool) {
	length, n := binary.Uvarint(e.body)
	if n <= 0 || length > uint64(len(e.body)-n) {
		return nil, nil, false
	}
	return e.body[n:][:length], e.body[n:][length:], true
}

func inflate(deflated []byte) io.Reader {
	return flate.NewReaderDict(bytes.NewReader(slices.Concat(deflated, []byte(deflateEnd))), []byte(dictionary))
}

// moveCount returns how many moves a code says it has, without unpacking it.
func (e envelope) moveCount() int64 {
	packed, _, _ := e.split()
	count, _ := binary.Varint(packed)
	return max(count, 0)
}

// essentials leaves out of a record what is private, and what its seed tells.
func essentials(rules game.Rules, record game.Record) game.Record {
	record.Solution, record.Redo = nil, nil
	if !slices.ContainsFunc(record.Players, func(p game.Player) bool { return p.Elsewhere }) {
		record.ID = "" // only a distant match has to be known again
	}
	if record.Elapsed < record.TimeLimit {
		record.Elapsed = math.Floor(record.Elapsed*10) / 10
	}
	undealt := record
	undealt.Board = nil
	if _, dealt, err := rules(undealt); err == nil && slices.Equal(dealt.Board, record.Board) {
		return undealt
	}
	return record
}

func cleanName(name string) string {
	return strings.TrimSpace(fmt.Sprintf("%.*s", game.MaxPlayerName, textfile.Printable(name)))
}

func seal(version byte, body []byte) string {
	data := append(binary.AppendUvarint([]byte{version}, uint64(len(body))), body...)
	return Prefix + alphabet.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

// envelope is a code whose checksum holds.
type envelope struct {
	version byte
	body    []byte
}

// unseal reads the code at the start of some letters. Its length tells it from the words that follow.
func unseal(letters string) (envelope, bool) {
	const headLetters = 8 // enough for the version and any length
	head, err := alphabet.DecodeString(letters[:min(len(letters), headLetters)])
	if err != nil || len(head) == 0 {
		return envelope{}, false
	}
	length, n := binary.Uvarint(head[1:])
	if n <= 0 || length > uint64(len(letters)) {
		return envelope{}, false
	}
	end := 1 + n + int(length)
	needed := alphabet.EncodedLen(end + crc32.Size)
	if needed > len(letters) {
		return envelope{}, false
	}
	data, err := alphabet.DecodeString(letters[:needed])
	if err != nil || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return envelope{}, false
	}
	return envelope{data[0], data[1+n : end]}, true
}

// open unpacks a code. Errors begin with the name of its source.
func (e envelope) open(source string) (Shared, error) {
	if e.version != version {
		return Shared{}, textfile.WithFileName(source, ErrNewer)
	}
	packed, deflated, ok := e.split()
	if !ok {
		return Shared{}, textfile.WithFileName(source, ErrDamaged)
	}
	text, err := io.ReadAll(io.LimitReader(inflate(deflated), limit+1))
	switch {
	case err != nil:
		return Shared{}, textfile.WithFileName(source, ErrDamaged)
	case len(text) > limit:
		return Shared{}, textfile.WithFileName(source, errTooLarge)
	}
	from, setup, _ := bytes.Cut(text, []byte("\n"))
	record, err := game.ReadRecord(source, bytes.NewReader(setup))
	if err != nil {
		return Shared{}, err
	}
	if record.Moves, err = unpackMoves(record.Moves, bytes.NewBuffer(packed), limit-len(text)); err != nil {
		return Shared{}, textfile.WithFileName(source, err)
	}
	record.Solution, record.Redo = nil, nil
	return Shared{Record: record, From: cleanName(string(from)), Coded: true}, nil
}
