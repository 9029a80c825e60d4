package circle

import (
	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/match/protocol"
)

// Link lets people into a circle.
type Link struct{ Site, Key string }

func (l Link) String() string {
	return sharecode.Pass{Site: l.Site, Kind: sharecode.CirclePass, Body: []byte(l.Key)}.String()
}

// FindLink returns the link to a circle in a message, if that is the last link to a server there.
func FindLink(text string) (Link, bool) {
	pass, err := sharecode.FindPass(text)
	link := Link{pass.Site, string(pass.Body)}
	return link, err == nil && pass.Kind == sharecode.CirclePass && protocol.ValidSecret(link.Key)
}
