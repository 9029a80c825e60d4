package i18n

import "golang.org/x/text/encoding"

// findCharset knows none in a browser, where their tables would be a large part of the download.
func findCharset(string) encoding.Encoding { return nil }
