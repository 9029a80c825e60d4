package sharecode

import (
	"net/netip"
	"net/url"
	"strings"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// MaxSite bounds the length of a site's address.
const MaxSite = 200

// Link returns a code as a link to the web app at a site, or as it is if no site is known.
// The code stands after the #, which a browser never sends to the server.
func Link(site, code string) string {
	if site == "" {
		return code
	}
	return site + "#" + code
}

// ParseSite reads the web app's address as people type it: with or without https://, or as a whole link. Empty text is no site.
func ParseSite(text string) (string, error) {
	address, _, _ := strings.Cut(strings.TrimSpace(text), "#")
	if address == "" {
		return "", nil
	}
	if !strings.Contains(address, "://") {
		address = usualScheme(address) + address
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Hostname() == "" || u.User != nil ||
		len(address) > MaxSite || textfile.Printable(address) != address || strings.Contains(u.RawQuery, " ") {
		return "", usererr.New("a site is a web address such as https://example.org/tetrad/, not %.40q", text)
	}
	if u.Path == "" {
		u.Path = "/" // without it, chat programs end the link at the #
	}
	return u.String(), nil
}

// usualScheme is plain HTTP for a computer on a home network, which can have no certificate.
func usualScheme(address string) string {
	if u, err := url.Parse("//" + address); err == nil {
		if _, err := netip.ParseAddr(u.Hostname()); err == nil || u.Hostname() == "localhost" {
			return "http://"
		}
	}
	return "https://"
}
