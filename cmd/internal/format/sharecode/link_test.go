package sharecode

import "testing"

func TestASiteIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"":                                   "",
		"https://example.org/tetrad/":        "https://example.org/tetrad/",
		" example.org ":                      "https://example.org/",
		"192.168.1.5:8080":                   "http://192.168.1.5:8080/",
		"HTTP://192.168.1.5:8080":            "http://192.168.1.5:8080/",
		"https://example.org/my games/":      "https://example.org/my%20games/",
		"https://example.org/#tetrad:abc123": "https://example.org/",
	} {
		if got, err := ParseSite(typed); got != want || err != nil {
			t.Errorf("%q is read as %q (%v), want %q", typed, got, err, want)
		}
	}
	for _, typed := range []string{"ftp://example.org", "https://", "my site", "https://me:secret@example.org", "example.org/\x1b[2J"} {
		if got, err := ParseSite(typed); err == nil {
			t.Errorf("%q is taken, as %q", typed, got)
		}
	}
}
