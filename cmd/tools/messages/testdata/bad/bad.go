package bad

import "tetrad/cmd/internal/i18n"

func say(p *i18n.Printer, name string) {
	p.T(i18n.Phrase("Hello, " + name))
	p.T("Hello, {name}", i18n.Text("nmae", name))
	p.N("{n} cell", "{n} cells", 2)
	p.N("{n} cell", "{n} spheres", 2)
}
