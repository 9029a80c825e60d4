package circle

import (
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/match/protocol"
)

// Link lets people into a circle. With a Secret it is private, and takes one member's place to another device.
type Link struct{ Site, Key, Secret string }

func (l Link) String() string {
	return sharecode.Pass{Site: l.Site, Kind: sharecode.CirclePass, Body: []byte(strings.TrimSpace(l.Key + " " + l.Secret))}.String()
}

// FindLink returns the link to a circle in a message, if that is the last link to a server there.
func FindLink(text string) (Link, bool) {
	pass, err := sharecode.FindPass(text)
	key, secret, private := strings.Cut(string(pass.Body), " ")
	sound := protocol.ValidSecret(key) && (!private || protocol.ValidSecret(secret))
	return Link{pass.Site, key, secret}, err == nil && pass.Kind == sharecode.CirclePass && sound
}
