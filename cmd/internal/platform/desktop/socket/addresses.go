package socket

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// virtualName finds the adapters of VPNs, containers and virtual machines, which pass for Ethernet.
var virtualName = regexp.MustCompile(`(?i)^(docker|podman|br-|bridge\d|cni|lx[cd]br|incusbr|virbr|veth|vmnet|vboxnet|feth|tap|tun|utun|wg|zt|ham)` +
	`|vpn|virtual|vmware|zerotier|tailscale|wireguard|hamachi`)

// adapter is a network interface with its addresses.
type adapter struct {
	net.Interface
	addresses []netip.Prefix
}

// Addresses returns this computer's address on the home network, and its others.
func (Network) Addresses() (home netip.Addr, others []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, loopback is left
	adapters := make([]adapter, len(interfaces))
	for i, card := range interfaces {
		adapters[i].Interface = card
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapters[i].addresses = append(adapters[i].addresses, prefix)
			}
		}
	}
	return chooseHome(adapters)
}

// chooseHome takes a private address of a real Ethernet or Wi-Fi adapter, in the range that home routers use most.
func chooseHome(adapters []adapter) (home netip.Addr, others []netip.Addr) {
	var private []netip.Addr
	for _, a := range adapters {
		physical := a.Flags&net.FlagPointToPoint == 0 && len(a.HardwareAddr) > 0 && !virtualName.MatchString(a.Name)
		for _, prefix := range a.addresses {
			ip := prefix.Addr().Unmap()
			if a.Flags&net.FlagRunning == 0 || !ip.IsGlobalUnicast() { // which a private address is too
				continue
			}
			if others = append(others, ip); physical && ip.IsPrivate() {
				private = append(private, ip)
			}
		}
	}
	home = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	if len(private) > 0 {
		home = slices.MinFunc(private, func(a, b netip.Addr) int { return rarity(a) - rarity(b) })
	}
	slices.SortStableFunc(others, func(a, b netip.Addr) int { return a.BitLen() - b.BitLen() })
	return home, slices.DeleteFunc(others, func(ip netip.Addr) bool { return ip == home })
}

// rarity orders the private ranges by their first byte: 192.168, 10, 172.16, and then IPv6.
func rarity(ip netip.Addr) int {
	return slices.Index([]byte{192, 10, 172, 0xfd, 0xfc}, ip.AsSlice()[0])
}
