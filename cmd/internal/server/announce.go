package server

import (
	"net/netip"
	"strings"

	"rsc.io/qr"
)

// announce returns the server's URL, and what to print: that, and on a home network a QR code for phones.
func announce(public string, listening netip.AddrPort, home netip.Addr) (site, text string) {
	if public != "" {
		return public, public + "\n"
	}
	host := listening.Addr().Unmap()
	if host.IsUnspecified() {
		host = home
	}
	site = "http://" + netip.AddrPortFrom(host, listening.Port()).String()
	if host.IsPrivate() {
		return site, site + "\n" + qrCode(site)
	}
	return site, site + "\n"
}

// qrCode draws an address for a terminal, two modules to a character, and black on white whatever its colours.
func qrCode(address string) string {
	const margin, blackOnWhite, reset = 4, "\x1b[30;107m", "\x1b[0m"
	code, err := qr.Encode(address, qr.L)
	if err != nil {
		return ""
	}
	blocks := map[[2]bool]string{{}: " ", {true}: "▀", {false, true}: "▄", {true, true}: "█"}
	var picture strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		picture.WriteString(blackOnWhite)
		for x := -margin; x < code.Size+margin; x++ {
			picture.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		picture.WriteString(reset + "\n")
	}
	return picture.String()
}
