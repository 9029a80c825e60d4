package desktop

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	"github.com/jeandeaual/go-locale"
)

// systemLocales lists the locales that the system asks for, best first.
func systemLocales() []string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		locales, _ := locale.GetLocales() // With none, the window is in English.
		return locales
	}
	// This is gettext's order. go-locale would lose the modifier of sr_RS.UTF-8@latin.
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if name == "C" || name == "POSIX" {
		return nil
	}
	return strings.Split(cmp.Or(os.Getenv("LANGUAGE"), name), ":")
}
