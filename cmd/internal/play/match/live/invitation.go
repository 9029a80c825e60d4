package live

import (
	"crypto/ed25519"
	"encoding/hex"
	"slices"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
)

const secretSize = 16

// Invitation is all that a guest needs to find a host, to know it, and to be let in.
type Invitation struct {
	// HostKey is the public key that the host must prove to hold.
	HostKey []byte `json:"host_key"`
	Secret  []byte `json:"secret"`
	// Addresses are where the host may be found, each as HOST:PORT.
	Addresses []string `json:"addresses"`
}

// String returns the invitation as one word.
func (inv Invitation) String() string {
	return sharecode.SealInvitation(slices.Concat(inv.HostKey, inv.Secret, []byte(strings.Join(inv.Addresses, " "))))
}

// ReadInvitation finds an invitation in a message. Its errors are those of sharecode.FindInvitation.
func ReadInvitation(text string) (Invitation, error) {
	const keysSize = ed25519.PublicKeySize + secretSize
	body, err := sharecode.FindInvitation(text)
	if err != nil {
		return Invitation{}, err
	}
	if len(body) < keysSize {
		return Invitation{}, sharecode.ErrDamaged
	}
	inv := Invitation{
		HostKey: body[:ed25519.PublicKeySize], Secret: body[ed25519.PublicKeySize:keysSize],
		Addresses: strings.SplitN(string(body[keysSize:]), " ", maxAddresses), // any more spoil the last
	}
	if !inv.valid() {
		return Invitation{}, sharecode.ErrDamaged
	}
	return inv, nil
}

func (inv Invitation) valid() bool {
	return len(inv.HostKey) == ed25519.PublicKeySize && len(inv.Secret) == secretSize && len(inv.Addresses) > 0 &&
		!slices.ContainsFunc(inv.Addresses, func(address string) bool { return !validAddress(address) })
}

// Via returns the invitation with one more address that a player has typed: a name or a number,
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

// Port returns the port on which the host listens.
func (inv Invitation) Port() string {
	_, port := split(inv.Addresses[len(inv.Addresses)-1])
	return port
}

// id names the run of matches. It comes from the key, so a host cannot choose that of a game which the guest has.
func (inv Invitation) id() string { return "live" + hex.EncodeToString(inv.HostKey[:10]) }
