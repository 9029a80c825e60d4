package store

import (
	"testing"

	"tetrad/cmd/internal/store/storage"
)

func TestMembershipsMergeThroughBackups(t *testing.T) {
	home := storage.NewMemory()
	phone, desktop := Open(storage.NewMemory(), nil), Open(home, nil)
	restore := func(to, from *Store) {
		archive, err := from.Backup()
		if err == nil {
			err = to.Restore(archive)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	phone.KeepMembership(Membership{Secret: "family"})
	phone.KeepMembership(Membership{Secret: "club", Key: "old"})
	desktop.KeepMembership(Membership{Secret: "work"})
	before := desktop.CircleNews()
	if restore(desktop, phone); len(desktop.Memberships()) != 3 || desktop.CircleNews() == before {
		t.Fatalf("after a restore there are %v", desktop.Memberships())
	}
	desktop.KeepMembership(Membership{Secret: "family", Left: true})
	desktop.KeepMembership(Membership{Secret: "club", Key: "renewed"})
	restore(desktop, phone)
	restore(phone, desktop)
	for _, s := range []*Store{phone, desktop, Open(home, nil)} {
		if got := s.Memberships(); len(got) != 2 || got[0].Key != "renewed" || got[1].Secret != "work" {
			t.Errorf("the memberships are %v", got)
		}
	}
}
