//go:build !js

package i18n

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
)

// webNames has the web's names for charsets that gettext calls otherwise.
var webNames = strings.NewReplacer("cp874", "windows-874", "cp932", "shift_jis", "cp949", "euc-kr", "cp950", "big5")

// findCharset returns nil for a name that it does not know.
func findCharset(name string) encoding.Encoding {
	charset, err := htmlindex.Get(webNames.Replace(strings.ToLower(name)))
	if err != nil {
		charset, _ = ianaindex.IANA.Encoding(name)
	}
	return charset
}
