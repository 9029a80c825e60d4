package sharecode

import (
	"regexp"
	"slices"
	"strings"

	"tetrad/lattice/usererr"
)

// PassKind says what a pass lets its holder into. It is the letter that stands in place of a code's version.
type PassKind byte

// The kinds of pass.
const (
	// MatchPass is for a match's open seat, or for watching it.
	MatchPass PassKind = 'm'
	// SeatPass is for a seat that is taken.
	SeatPass   PassKind = 's'
	CirclePass PassKind = 'c'
)

var (
	// ErrNoPass is the error for a text with no link to a server in it.
	ErrNoPass = usererr.New("that is no link to a match")
	errIsPass = usererr.New("that link leads to a server, and holds no game")

	// sitePattern finds the address of a link.
	sitePattern = regexp.MustCompile(`(?i)(https?://[^\s#<>"\[\]()]+|https?://\[[0-9a-f:.]+\][^\s#<>"]*)#` + codePattern.String())
)

// Pass is a link to something on a server.
type Pass struct {
	// Site is the server's address, as ParseSite writes it.
	Site string
	Kind PassKind
	// Body holds the secrets, which stand after the # and so reach no log.
	Body []byte
}

// String returns the link.
func (p Pass) String() string {
	return Link(p.Site, Prefix+envelope{byte(strings.IndexByte(digits, byte(p.Kind))), p.Body}.seal())
}

// FindPass returns the last pass in a message.
func FindPass(text string) (Pass, error) {
	found, _ := findEnvelopes(codePattern, text)
	if !slices.ContainsFunc(found, envelope.isPass) {
		return Pass{}, ErrNoPass
	}
	end := len(text)
	for _, at := range slices.Backward(sitePattern.FindAllStringSubmatchIndex(text, maxCodes)) {
		link := text[at[3]:end]
		end = at[0]
		if after, _ := findEnvelopes(codePattern, link); len(after) > 0 && after[0].isPass() {
			site, err := ParseSite(text[at[2]:at[3]])
			return Pass{Site: site, Kind: PassKind(digits[after[0].version]), Body: after[0].body}, err
		}
	}
	return Pass{}, usererr.New("the link has lost its start; copy the whole of it, from http")
}

func (e envelope) isPass() bool {
	return int(e.version) < len(digits) && slices.Contains([]PassKind{MatchPass, SeatPass, CirclePass}, PassKind(digits[e.version]))
}
