package sharecode

import (
	"regexp"
	"strings"

	"tetrad/lattice/usererr"
)

// InvitationPrefix begins the invitation to a live match, which travels in the same envelope as a game.
const InvitationPrefix = "tetrad-live:"

// ErrNoInvitation is the error for a text with nothing in it that begins like an invitation.
var ErrNoInvitation = usererr.New("that is no invitation, which would be one word such as " + InvitationPrefix + "AT4k")

var invitationPattern = regexp.MustCompile(`(?i)` + InvitationPrefix)

// SealInvitation returns the body of an invitation as one word.
func SealInvitation(body []byte) string {
	return InvitationPrefix + strings.TrimPrefix(seal(version, body), Prefix)
}

// FindInvitation returns the body of the invitation in a message.
func FindInvitation(text string) ([]byte, error) {
	switch found, sound, mentioned := findCode(invitationPattern, text); {
	case !mentioned:
		return nil, ErrNoInvitation
	case !sound:
		return nil, ErrDamaged
	case found.version != version:
		return nil, ErrNewer
	default:
		return found.body, nil
	}
}
