//go:build !linux

package sound

func systemOpener() opener { return otoOpener() }
