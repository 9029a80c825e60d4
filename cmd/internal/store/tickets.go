package store

import "tetrad/cmd/internal/store/storage"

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
	data, err := readLimited(s.home.Files, ticketName(name))
	return data, err == nil
}

// KeepTicket stores what a live match needs to go on. Nil deletes the ticket.
func (s *Store) KeepTicket(name string, data []byte) {
	file := ticketName(name)
	s.tickets.Store(name, &data)
	s.home.update(file, func(tx storage.Tx) error {
		if data == nil {
			return tx.Remove(file)
		}
		defer keepNewest(tx, file, maxTickets)
		return tx.Write(file, data)
	}, func() { s.tickets.CompareAndDelete(name, &data) })
}

// ticketName is in the folder that is closed to other users, since a ticket holds keys.
func ticketName(name string) string {
	return storage.Private + "/" + digest([]byte(name)) + ticketExtension
}
