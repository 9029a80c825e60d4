"""Cuts the game's fonts out of Roboto: mkfonts.py FROM TO. Run it through `make fonts`.

They keep Latin, Greek and Cyrillic, and gain the four arrows that name keys. They lose hints,
kerning and ligatures, so that they are a small download and a browser needs no HarfBuzz.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

KEPT = "20-7e,a0-17f,192,218-21b,2c6-2dd,384-3ce,400-45f,490-491,1e9e,2010-2027,2030,2039-203a,20ac,2122,2212,2248,2260,2264-2265"
STEMS = {"Regular": 150, "Medium": 200, "Bold": 250}
# Each arrow is the one to the right, turned by so many quarters.
ARROWS = {"→": 0, "↑": 1, "←": 2, "↓": 3}
WIDTH, MIDDLE = 1800, 728


def add_arrow(font, character, quarters, stem):
    half = stem // 2
    corners = [complex(x, y) for x, y in [(-720, half), (160, half), (160, 440), (760, 0), (160, -440), (160, -half), (-720, -half)]]
    first, *rest = [(round(p.real) + WIDTH // 2, round(p.imag) + MIDDLE) for p in (c * 1j**quarters for c in corners)]
    pen = TTGlyphPen(None)
    pen.moveTo(first)
    for point in rest:
        pen.lineTo(point)
    pen.closePath()
    name = f"uni{ord(character):04X}"
    font["glyf"][name] = pen.glyph()
    font["hmtx"][name] = (WIDTH, min(x for x, _ in [first, *rest]))
    for table in font["cmap"].tables:
        table.cmap[ord(character)] = name


source, target = map(Path, sys.argv[1:])
for weight, stem in STEMS.items():
    font = TTFont(source / f"Roboto-{weight}.ttf", recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=subset.parse_unicodes(KEPT))
    cutter.subset(font)
    for character, quarters in ARROWS.items():
        add_arrow(font, character, quarters, stem)
    font.save(target / f"{weight.lower()}.ttf")
(target / "LICENSE").write_text("Roboto, copyright 2011 Google Inc., cut down and with four arrows added.\n" + (source / "LICENSE").read_text())
