package sharecode

import (
	"errors"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

func TestAPassIsFoundInAMessage(t *testing.T) {
	for _, site := range []string{"https://example.org/tetrad/", "http://127.0.0.1:8080/", "http://[::1]:8080/"} {
		pass := Pass{Site: site, Kind: SeatPass, Body: []byte("some secret")}
		link := pass.String()
		if !regexp.MustCompile(`#tetrad:[0-9A-Za-z]+$`).MatchString(link) {
			t.Errorf("the link is %s", link)
		}
		other := Pass{Site: "https://other.example/", Kind: MatchPass, Body: []byte("x")}.String()
		for _, text := range []string{link, "Play? <" + link + "> now", "(" + link + ")", other + " no, " + link, link[:len(link)-5] + "\n> " + link[len(link)-5:]} {
			if found, err := FindPass(text); err != nil || !reflect.DeepEqual(found, pass) {
				t.Errorf("in %q: %v, %v", text, found, err)
			}
		}
		if _, err := FindPass(strings.TrimPrefix(link, site)); err == nil || errors.Is(err, ErrNoPass) {
			t.Errorf("with no site: %v", err)
		}
		if _, err := FindPass(link[:len(link)-1]); !errors.Is(err, ErrNoPass) {
			t.Errorf("cut short: %v", err)
		}
		if _, err := Read("test", strings.NewReader(link)); !errors.Is(err, errIsPass) {
			t.Errorf("as a game: %v", err)
		}
	}
}
