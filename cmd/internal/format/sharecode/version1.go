package sharecode

import (
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"strings"
)

var base64URL = base64.RawURLEncoding.Strict()

// dashReadings undo the ways in which programs turn hyphens into en and em dashes. The checksum tells which is right.
var dashReadings = []*strings.Replacer{
	dashesAs("--", "--"), dashesAs("--", "---"), dashesAs("-", "--"), dashesAs("---", "--"),
}

func dashesAs(en, em string) *strings.Replacer {
	return strings.NewReplacer("–", en, "—", em, "―", em, "‐", "-", "‑", "-", "−", "-")
}

// unsealVersion1 reads base64url: the version, the body's length as a varint, the body, and the CRC-32 of those.
func unsealVersion1(letters string) (envelope, bool) {
	for _, reading := range dashReadings {
		if e, ok := unsealBase64(reading.Replace(letters)); ok {
			return e, true
		}
	}
	return envelope{}, false
}

func unsealBase64(letters string) (envelope, bool) {
	const headLetters = 8 // enough for the version and any length
	head, err := base64URL.DecodeString(letters[:min(len(letters), headLetters)])
	if err != nil || len(head) == 0 {
		return envelope{}, false
	}
	length, n := binary.Uvarint(head[1:])
	if n <= 0 || length > uint64(len(letters)) {
		return envelope{}, false
	}
	end := 1 + n + int(length)
	needed := base64URL.EncodedLen(end + crc32.Size)
	if needed > len(letters) {
		return envelope{}, false
	}
	data, err := base64URL.DecodeString(letters[:needed])
	if err != nil || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return envelope{}, false
	}
	return envelope{data[0], data[1+n : end]}, true
}
