package desktop

import (
	"strings"
	"testing"
)

func TestTheSystemsLocalesKeepTheirModifiers(t *testing.T) {
	for _, c := range []struct{ all, lang, language, want string }{
		{"", "sr_RS.UTF-8@latin", "", "sr_RS.UTF-8@latin"},
		{"da_DK", "fr_FR", "", "da_DK"},
		{"", "fr_FR", "ca@valencia:es", "ca@valencia es"},
		{"C", "fr_FR", "es", ""},
	} {
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", c.lang)
		t.Setenv("LANGUAGE", c.language)
		if got := strings.Join(systemLocales(), " "); got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}
