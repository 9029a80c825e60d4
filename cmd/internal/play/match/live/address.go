package live

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tetrad/lattice/usererr"
)

const (
	// usualPort is tried first, so that a port which was forwarded once serves every match.
	usualPort = "27182"
	anyPort   = "0"
	// maxAddresses bounds an invitation, and so the connections that a guest opens at once.
	maxAddresses = 8
)

var hostName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.-]{0,252}$`)

func addressError(text string) error {
	return usererr.New("%.60q is not an address such as example.org:27182 or 203.0.113.7", text)
}

// validAddress reports whether a text is HOST:PORT, and so is safe to show as well.
func validAddress(address string) bool {
	host, port, err := net.SplitHostPort(address)
	if number, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil || number == 0 {
		return false
	}
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Zone() == ""
	}
	return hostName.MatchString(host)
}

func portOf(address string) string {
	_, port, _ := net.SplitHostPort(address) // it has no port if that fails
	return port
}

// withPort adds a port to an address that has none.
func withPort(address, port string) string {
	if portOf(address) != "" {
		return address
	}
	return net.JoinHostPort(strings.Trim(address, "[]"), port)
}

// listenChoices returns where to listen, in order of preference. No host means every address of this computer.
func listenChoices(asked string) []string {
	return slices.Compact([]string{withPort(asked, usualPort), withPort(asked, anyPort)})
}

// listen opens the first of the choices that is free.
func listen(asked string) (listener net.Listener, err error) {
	for _, address := range listenChoices(asked) {
		if listener, err = net.Listen("tcp", address); err == nil {
			return listener, nil
		}
	}
	return nil, usererr.New("cannot host: %w", err)
}

// candidates returns the addresses at which a guest may reach a listener. It calls own only
// for one that listens on every address, and leaves room for a public address.
func candidates(bound netip.AddrPort, own func() []netip.Addr) (addresses []string) {
	ips := []netip.Addr{bound.Addr()}
	if bound.Addr().Unmap().IsUnspecified() {
		ips = slices.DeleteFunc(own(), func(ip netip.Addr) bool { return !ip.IsGlobalUnicast() }) // which private networks are too
		slices.SortStableFunc(ips, func(a, b netip.Addr) int { return a.Unmap().BitLen() - b.Unmap().BitLen() })
	}
	if len(ips) == 0 { // with no network, the guest can only be at this computer
		ips = append(ips, netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
	for _, ip := range ips[:min(len(ips), maxAddresses-1)] {
		addresses = append(addresses, netip.AddrPortFrom(ip.Unmap().WithZone(""), bound.Port()).String())
	}
	return addresses
}

// ownAddresses returns this computer's addresses, on every network and VPN that it is connected to.
func ownAddresses() (ips []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, candidates has a last resort
	for _, card := range interfaces {
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && card.Flags&net.FlagRunning != 0 {
				ips = append(ips, prefix.Addr())
			}
		}
	}
	return ips
}

// merge returns some addresses, and then as many others as an invitation has room for.
func merge(first, others []string) []string {
	all := slices.Clone(first)
	for _, address := range others {
		if len(all) < maxAddresses && !slices.Contains(all, address) {
			all = append(all, address)
		}
	}
	return all
}
