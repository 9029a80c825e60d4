package main

import "testing"

func TestSegmentsAreJoinedWithZerosBetweenThem(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01"
	got, err := joinSegments([]byte(header + other + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"))
	if want := header + other + "\x0b\x0c\x01\x00\x41\x00\x0b\x06\x00ab\x00\x00c"; err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	if _, err := joinSegments([]byte(header + "\x0b\x08\x01" + "\x02\x00\x41\x01\x0b\x01c")); err == nil {
		t.Error("a kind of segment that Go does not write was taken")
	}
}
