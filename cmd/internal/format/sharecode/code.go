// Package sharecode writes a game as one word that survives a chat program, and finds
// such a word, or a record, in a message. Codes are stored data: every later
// version reads them, so a change of layout is a new version beside this one.
//
// docs/codes.md gives the layout.
package sharecode

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"fmt"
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
	Prefix = "tetrad:"
	// limitMiB is the limit of a record, which holds for what a code unpacks to as well.
	limitMiB = textfile.MaxMiB
	limit    = limitMiB << 20
	// deflateEnd closes every deflated text. A code leaves it out.
	deflateEnd = "\x00\x00\xff\xff"
)

// The reasons why a code is refused.
var (
	ErrDamaged  = usererr.New("the code was cut short or mistyped; copy the whole of it again")
	ErrNewer    = usererr.New("the code is from a newer version of Tetrad")
	errTooLarge = usererr.New("the code holds too large a game; the limit is %d MiB", limitMiB)
)

// Facts are what a code says beside its record, so that records and their hashes need not change.
// They travel as JSON, and a reader ignores the keys that it does not know.
type Facts struct {
	// Helped says that the sender had help that the record does not show, such as moves made by somebody else.
	Helped bool `json:"helped,omitzero"`
	// Retries counts the sender's tries at a daily before this one.
	Retries int `json:"retries,omitzero"`
}

// Shared is a game as somebody has sent it.
type Shared struct {
	// Record is still to be checked by its rules. A seeded deal is still to be dealt.
	Record game.Record
	// From is the sender's name, if they gave one.
	From  string
	Facts Facts
	// Source names the file or the message that it was read from.
	Source string
	// Coded says that it came as a code, and not as a record.
	Coded bool
	// Followed says that the player has followed a link to it, rather than pasted it.
	Followed bool
	// Warnings name the keys of a record that have no effect.
	Warnings []error
}

// Write returns the code of a game as it stands. The sender's name may be empty.
func Write(rules game.Rules, session *game.Session, from string) string {
	return WriteWith(rules, session, from, Facts{})
}

// WriteWith is Write with facts beside the record.
func WriteWith(rules game.Rules, session *game.Session, from string, facts Facts) string {
	record := essentials(rules, session.Record())
	var packed []byte
	record.Moves, packed = packMoves(record.Moves)

	// Nothing here can fail: the JSON is our own, the level is valid, and it all goes to memory.
	text := bytes.NewBufferString(cleanName(from) + "\n")
	_ = json.Compact(text, record.JSON())
	if line, _ := json.Marshal(facts); string(line) != "{}" {
		text.WriteString("\n" + string(line))
	}
	var body bytes.Buffer
	deflater, _ := flate.NewWriterDict(&body, flate.BestCompression, []byte(dictionary))
	_, _ = text.WriteTo(deflater)
	_ = deflater.Close()
	return Prefix + envelope{version, joinBody(packed, body.Bytes())}.seal()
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

// open unpacks a code, and takes the bytes that it comes to from room.
func (e envelope) open(source string, room *int) (Shared, error) {
	if e.isPass() {
		return Shared{}, textfile.WithFileName(source, errIsPass)
	}
	if e.version > version {
		return Shared{}, textfile.WithFileName(source, ErrNewer)
	}
	packed, deflated, ok := e.split()
	if !ok {
		return Shared{}, textfile.WithFileName(source, ErrDamaged)
	}
	text, err := io.ReadAll(io.LimitReader(inflate(deflated), int64(*room)+1))
	switch *room -= len(text); {
	case err != nil:
		return Shared{}, textfile.WithFileName(source, ErrDamaged)
	case *room < 0:
		return Shared{}, textfile.WithFileName(source, errTooLarge)
	}
	from, text, _ := bytes.Cut(text, []byte("\n"))
	setup, facts, hasFacts := bytes.Cut(text, []byte("\n"))
	shared := Shared{From: cleanName(string(from)), Source: source, Coded: true}
	if hasFacts && json.Unmarshal(facts, &shared.Facts) != nil {
		return Shared{}, textfile.WithFileName(source, ErrDamaged)
	}
	record, _, err := game.ReadRecord(source, bytes.NewReader(setup))
	if err != nil {
		return Shared{}, err
	}
	if record.Moves, err = unpackMoves(record.Moves, bytes.NewBuffer(packed), room); err != nil {
		return Shared{}, textfile.WithFileName(source, err)
	}
	record.Solution, record.Redo = nil, nil
	shared.Record = record
	return shared, nil
}
