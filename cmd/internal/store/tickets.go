package store

import (
	"os"
	"path/filepath"
)

const (
	// maxTickets bounds what abandoned matches leave behind. Those that were played longest ago go first.
	maxTickets      = 200
	ticketExtension = ".ticket"
)

// Ticket returns what KeepTicket was last given under a name.
func (s *Store) Ticket(name string) ([]byte, bool) {
	if unwritten, ok := s.tickets.Load(name); ok {
		data := *unwritten.(*[]byte)
		return data, data != nil
	}
	data, err := readLimited(s.ticketPath(name))
	return data, err == nil
}

// KeepTicket stores what a live match needs to go on. Nil deletes the ticket.
func (s *Store) KeepTicket(name string, data []byte) {
	path := s.ticketPath(name)
	s.tickets.Store(name, &data)
	s.disk.queue.add(path, func() error {
		err := s.writeTicket(path, data)
		if err == nil {
			s.tickets.CompareAndDelete(name, &data)
		}
		return err
	})
}

// writeTicket keeps the folder closed to other users, since a ticket holds keys.
func (s *Store) writeTicket(path string, data []byte) error {
	if data == nil {
		return remove(path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return failure(path, err)
	}
	defer keepNewest(filepath.Dir(path), ticketExtension, maxTickets)
	return s.disk.sweepAndReplace(path, data)
}

func (s *Store) ticketPath(name string) string {
	return s.disk.path("live", digest([]byte(name))+ticketExtension)
}
