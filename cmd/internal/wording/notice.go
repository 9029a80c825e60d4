// Package wording puts the store's facts into words, for the window and the commands alike.
package wording

import (
	"fmt"

	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/lattice/textfile"
)

// Notice words a notice as one harmless line, whatever a path or a file holds.
func Notice(n store.Notice) i18n.Message {
	file, cause := i18n.Text("file", textfile.Printable(n.File)), i18n.Err("cause", n.Cause)
	switch n.Kind {
	case store.CannotSave:
		return i18n.Msg("Tetrad cannot save ({cause}). Play goes on, but changes may be lost when it closes.", cause)
	case store.CannotRead:
		return i18n.Msg("Tetrad cannot read a file, and has left it as it is: {cause}", cause)
	case store.CannotListLattices:
		return i18n.Msg("Tetrad cannot read your lattices: {cause}", cause)
	case store.CannotOpenGame:
		return i18n.Msg("The game saved in {file} cannot be opened ({cause}).", file, cause)
	case store.SetAside:
		return i18n.Msg("A damaged file was set aside as {file} ({cause}).", file, cause)
	case store.CannotSetAside:
		return i18n.Msg("{file} is damaged and is left as it is ({cause}).", file, cause)
	case store.DamagedLines:
		return i18n.Msg("Damaged lines in {file} are kept but not shown: {count} in all, the first is line {line}.",
			file, i18n.Int("count", n.Count), i18n.Int("line", n.Line))
	case store.NewerFile:
		return i18n.Msg("{file} is from a newer Tetrad and is left untouched; this one uses {other}.", file, i18n.Text("other", textfile.Printable(n.Other)))
	case store.NewerLines:
		return i18n.Msg("Part of {file} is from a newer Tetrad; it is left untouched and not shown.", file)
	case store.UnusedSetting:
		return i18n.Msg("A setting is kept but not used ({cause}).", cause)
	case store.BadGameName:
		return i18n.Msg("Nothing can be kept for a game called {name}.", i18n.Text("name", fmt.Sprintf("%.40q", n.Other)))
	case store.GameTooLong:
		return i18n.Msg("This game has outgrown the limit of {limit} MiB, so its further moves are not saved.", i18n.Int("limit", textfile.MaxMiB))
	case store.DraftRescued:
		return i18n.Msg("Another window’s unsaved board is kept as {file}.", file)
	}
	return i18n.Message{}
}
