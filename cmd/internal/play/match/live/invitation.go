package live

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/match/protocol"
)

// secretSize is that of a match's key and of a seat's secret, in bytes. The protocol has them in hexadecimal.
const secretSize = 16

// Invitation is all that a visitor needs to find a room, and to be let in.
type Invitation struct {
	// Site is the server's address. A direct match has none.
	Site string `json:"site,omitzero"`
	// HostKey is the public key that the host of a direct match must prove to hold, at one of the Addresses, each HOST:PORT.
	HostKey   []byte   `json:"host_key,omitzero"`
	Addresses []string `json:"addresses,omitzero"`
	// Key is the match's.
	Key []byte `json:"key"`
	// Seat is a seat's secret, in the private link that moves it to another device. Creator says whose seat that is.
	Seat    []byte `json:"-"`
	Creator bool   `json:"-"`
}

// Direct reports whether the room is in the host's own program.
func (inv Invitation) Direct() bool { return inv.Site == "" }

// String returns the invitation as one word, which for a server is a link.
func (inv Invitation) String() string {
	switch {
	case inv.Direct():
		return sharecode.SealInvitation(slices.Concat(inv.HostKey, inv.Key, []byte(strings.Join(inv.Addresses, " "))))
	case inv.Seat != nil:
		whose := []byte{0}
		if inv.Creator {
			whose[0] = 1
		}
		return sharecode.Pass{Site: inv.Site, Kind: sharecode.SeatPass, Body: slices.Concat(inv.Key, inv.Seat, whose)}.String()
	default:
		return sharecode.Pass{Site: inv.Site, Kind: sharecode.MatchPass, Body: inv.Key}.String()
	}
}

// ReadInvitation finds a match's link or a direct invitation in a message. Its errors are those of
// sharecode.FindInvitation, and of sharecode.FindPass for a link that has lost its site.
func ReadInvitation(text string) (Invitation, error) {
	pass, err := sharecode.FindPass(text)
	switch {
	case errors.Is(err, sharecode.ErrNoPass):
		return readDirect(text)
	case err != nil:
		return Invitation{}, err
	case pass.Kind == sharecode.MatchPass && len(pass.Body) == secretSize:
		return Invitation{Site: pass.Site, Key: pass.Body}, nil
	case pass.Kind == sharecode.SeatPass && len(pass.Body) == 2*secretSize+1:
		return Invitation{Site: pass.Site, Key: pass.Body[:secretSize], Seat: pass.Body[secretSize : 2*secretSize], Creator: pass.Body[2*secretSize] == 1}, nil
	case pass.Kind == sharecode.CirclePass:
		return Invitation{}, sharecode.ErrNoInvitation
	default:
		return Invitation{}, sharecode.ErrDamaged
	}
}

func readDirect(text string) (Invitation, error) {
	const keysSize = ed25519.PublicKeySize + secretSize
	body, err := sharecode.FindInvitation(text)
	if err != nil {
		return Invitation{}, err
	}
	if len(body) < keysSize {
		return Invitation{}, sharecode.ErrDamaged
	}
	inv := Invitation{
		HostKey: body[:ed25519.PublicKeySize], Key: body[ed25519.PublicKeySize:keysSize],
		Addresses: strings.SplitN(string(body[keysSize:]), " ", maxAddresses), // any more spoil the last
	}
	if !inv.valid() {
		return Invitation{}, sharecode.ErrDamaged
	}
	return inv, nil
}

func (inv Invitation) valid() bool {
	if !inv.Direct() {
		site, err := sharecode.ParseSite(inv.Site)
		return len(inv.Key) == secretSize && err == nil && site == inv.Site
	}
	return len(inv.Key) == secretSize && len(inv.HostKey) == ed25519.PublicKeySize && len(inv.Addresses) > 0 &&
		!slices.ContainsFunc(inv.Addresses, func(address string) bool { return !validAddress(address) })
}

// Via returns a direct invitation with one more address that a player has typed: a name or a number,
// with a port unless it is the host's own. An empty one adds nothing.
func (inv Invitation) Via(typed string) (Invitation, error) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return inv, nil
	}
	if err := CheckAddress(typed); err != nil {
		return inv, err
	}
	inv.Addresses = union([]string{withPort(typed, inv.Port())}, inv.Addresses)
	return inv, nil
}

// Port returns the port on which the host of a direct match listens.
func (inv Invitation) Port() string {
	_, port := split(inv.Addresses[len(inv.Addresses)-1])
	return port
}

// ID names the match among the player's games. It comes from who keeps the room as well as from the key,
// so no link can lead a seat's secret to somebody else, or pass for a game that the player has.
func (inv Invitation) ID() string {
	keeper, _ := protocol.Endpoint(inv.Site) // the site has been checked
	sum := sha256.Sum256(slices.Concat([]byte(keeper), inv.HostKey, inv.Key))
	return "live" + hex.EncodeToString(sum[:10])
}
