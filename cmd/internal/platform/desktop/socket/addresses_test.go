package socket

import (
	"fmt"
	"net"
	"net/netip"
	"testing"
)

func card(name string, flags net.Flags, addresses ...string) adapter {
	a := adapter{Interface: net.Interface{Name: name, Flags: flags, HardwareAddr: make(net.HardwareAddr, 6)}}
	for _, address := range addresses {
		a.addresses = append(a.addresses, netip.MustParsePrefix(address))
	}
	return a
}

func TestTheHomeAddressIsAPrivateOneOfARealAdapter(t *testing.T) {
	const up, tunnel = net.FlagRunning, net.FlagRunning | net.FlagPointToPoint
	loopback := card("lo", up|net.FlagLoopback, "127.0.0.1/8", "::1/128")
	for want, adapters := range map[string][]adapter{
		"192.168.1.20 [172.17.0.1 100.64.0.9 2001:db8::5 fd00::5]": {
			loopback, card("docker0", up, "172.17.0.1/16"), card("wlan0", up, "2001:db8::5/64", "fd00::5/64", "fe80::1/64", "192.168.1.20/24"),
			card("tailscale0", tunnel, "100.64.0.9/32"),
		},
		"10.0.0.7 [192.168.56.1 192.168.191.4 192.168.9.2]": {
			card("VirtualBox Host-Only Network", up, "192.168.56.1/24"), card("ztabc", up, "192.168.191.4/24"), card("office", tunnel, "192.168.9.2/24"),
			card("Ethernet", 0, "192.168.1.5/24"), card("Wi-Fi", up, "10.0.0.7/24"),
		},
		"172.20.10.2 [fd00::5]":            {card("en0", up, "fd00::5/64", "172.20.10.2/28")},
		"127.0.0.1 [203.0.113.7 10.8.0.2]": {loopback, card("eth0", up, "203.0.113.7/24"), card("tap0", up, "10.8.0.2/24")},
		"127.0.0.1 []":                     {loopback, card("eth0", up, "169.254.3.3/16")},
	} {
		if home, others := chooseHome(adapters); fmt.Sprint(home, others) != want {
			t.Errorf("got %v %v, want %s", home, others, want)
		}
	}
}
