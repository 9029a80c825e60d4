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
	data, err := readLimited(s.ticketPath(name))
	return data, err == nil
}

// KeepTicket stores what a live match needs to go on, and waits until that is on disk or has
// failed to get there. A ticket holds keys, so its folder is closed to other users.
func (s *Store) KeepTicket(name string, data []byte) {
	path := s.ticketPath(name)
	s.disk.queue.add(path, func() error {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return failure(path, err)
		}
		defer keepNewest(filepath.Dir(path), ticketExtension, maxTickets)
		return s.disk.sweepAndReplace(path, data)
	})
	s.Flush()
}

// DropTicket deletes a ticket, after every earlier change, and waits for that.
func (s *Store) DropTicket(name string) {
	path := s.ticketPath(name)
	s.disk.queue.add(path, func() error { return remove(path) })
	s.Flush()
}

func (s *Store) ticketPath(name string) string {
	return s.disk.path("live", digest([]byte(name))+ticketExtension)
}
