#!/bin/sh
# Remakes the template of the window's words, merges it into each translation, and puts
# the translations into the desktop entry. Run it through make, from the top of the checkout.
set -eu

locale=assets/locale
entry=cmd/packaging/tetrad.desktop
mkdir -p build

go run ./cmd/tools/messages >build/tetrad.pot
cp build/tetrad.pot $locale/tetrad.pot
grep -v '^[A-Za-z][A-Za-z]*\[' $entry >build/entry.desktop

for file in "$locale"/*.po; do
	msgmerge --quiet --no-fuzzy-matching -o build/merged.po "$file" $locale/tetrad.pot
	msgattrib --no-obsolete --no-location --no-wrap -o "$file" build/merged.po
	msgfmt --desktop --keyword= --keyword=Comment --keyword=Keywords --locale "$(basename "$file" .po)" \
		--template build/entry.desktop -o $entry "$file"
	cp $entry build/entry.desktop
done
