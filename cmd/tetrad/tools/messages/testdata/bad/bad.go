package bad

import "tetrad/cmd/tetrad/internal/words"

func say(p *words.Printer, name string) {
	p.T(words.Phrase("Hello, " + name))
	p.T("Hello, {name}", words.Text("nmae", name))
	p.N("{n} cell", "{n} cells", 2)
	p.N("{n} cell", "{n} spheres", 2)
}
