package live

import (
	"cmp"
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

const longestHostName = 253

var (
	hostName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.-]*$`)
	// mistypedName finds what no name in the DNS has: an empty label, or a number as the last.
	mistypedName = regexp.MustCompile(`\.\.|(^|\.)\d+\.?$`)
)

// split parts HOST, :PORT or HOST:PORT.
func split(address string) (host, port string) {
	host = address
	if i := strings.LastIndexByte(address, ':'); i >= 0 && (strings.Count(address, ":") == 1 || strings.HasSuffix(address[:i], "]")) {
		host, port = address[:i], address[i+1:]
	}
	return strings.Trim(host, "[]"), port
}

func hostPort(host, port string) string {
	if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	return host + ":" + port
}

// withPort adds a port to an address that has none.
func withPort(address, port string) string {
	host, own := split(address)
	return hostPort(host, cmp.Or(own, port))
}

// validAddress reports whether a text is HOST:PORT, and so is safe to show as well.
func validAddress(address string) bool {
	host, port := split(address)
	if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
		return false
	}
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Zone() == ""
	}
	return len(host) <= longestHostName && hostName.MatchString(host)
}

// CheckAddress refuses a typed address, with or without a port, at which no computer could be reached.
func CheckAddress(typed string) error {
	address := withPort(strings.TrimSpace(typed), usualPort)
	host, _ := split(address)
	ip, err := netip.ParseAddr(host)
	if !validAddress(address) || err != nil && mistypedName.MatchString(host) || ip.IsUnspecified() || ip.IsMulticast() {
		return usererr.New("%.60q is not an address such as example.org:27182 or 203.0.113.7", typed)
	}
	return nil
}

// listenChoices returns where to listen, in order of preference. What the player has asked for comes first.
// Otherwise a match that is resumed stays where it was, if this computer still has that address.
func listenChoices(asked, former string, home netip.Addr, others []netip.Addr) []string {
	host, port := split(asked)
	was, err := netip.ParseAddrPort(former)
	if was.Addr().IsLoopback() || slices.Contains(others, was.Addr()) {
		home = was.Addr()
	}
	host = cmp.Or(host, home.String())
	switch {
	case err == nil && (port == "" || port == anyPort):
		return []string{hostPort(host, strconv.Itoa(int(was.Port())))}
	case port == "":
		return []string{hostPort(host, usualPort), hostPort(host, anyPort)}
	default:
		return []string{hostPort(host, port)}
	}
}

// reachedAt returns the addresses of a listener: its own, or all of this computer's if it was told to listen on all.
// It leaves room for one that the player adds.
func reachedAt(bound netip.AddrPort, home netip.Addr, others []netip.Addr) (addresses []string) {
	ips := []netip.Addr{bound.Addr()}
	if bound.Addr().Unmap().IsUnspecified() {
		ips = slices.Concat([]netip.Addr{home}, others)
	}
	for _, ip := range ips[:min(len(ips), maxAddresses-1)] {
		addresses = append(addresses, netip.AddrPortFrom(ip.Unmap().WithZone(""), bound.Port()).String())
	}
	return addresses
}

// union returns some addresses, and then as many others as an invitation has room for.
func union(first, others []string) []string {
	all := slices.Clone(first)
	for _, address := range others {
		if len(all) < maxAddresses && !slices.Contains(all, address) {
			all = append(all, address)
		}
	}
	return all
}
