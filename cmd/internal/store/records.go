package store

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// NewID returns an ID for a new game.
func NewID() string { return strings.ToLower(rand.Text()[:16]) }

// IDOf returns an ID that depends only on what a record holds. A record from outside
// the store takes it, so that it is one game however often it is opened.
func IDOf(record game.Record) string {
	record.ID = ""
	return digest(record.JSON())
}

// digest names any data in a way that is safe in a path.
func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:10])
}

// encodeRecord returns a record's file, without its layout if only that would make it too large to read back.
func encodeRecord(record game.Record) ([]byte, error) {
	data := record.JSON()
	if len(data) <= textfile.MaxMiB<<20 {
		return data, nil
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, data); err != nil || compact.Len() > textfile.MaxMiB<<20 {
		return nil, usererr.New("the game is too long; the limit is %d MiB", textfile.MaxMiB)
	}
	return compact.Bytes(), nil
}

// encode is encodeRecord for a game to be stored. Of one that is too long, the last state that fitted stays.
func (h *home) encode(record game.Record) ([]byte, bool) {
	data, err := encodeRecord(record)
	if err != nil {
		h.tell(Notice{Kind: GameTooLong})
	}
	return data, err == nil
}

// recordDecoder reads records, and refuses those of any other game than the one named.
func recordDecoder(gameName string) decoder[game.Record] {
	return func(name string, data []byte) (game.Record, error) {
		record, _, err := game.ReadRecord(name, bytes.NewReader(data))
		if err == nil && !strings.EqualFold(record.Game, gameName) {
			err = usererr.New("%s: it holds a game of %.40q, not of %s", name, record.Game, gameName)
		}
		return record, err
	}
}
