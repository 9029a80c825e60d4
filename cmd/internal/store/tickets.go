package store

import (
	"io/fs"
	"maps"
	"slices"

	"tetrad/cmd/internal/store/storage"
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
	data, err := readLimited(s.home.Files, ticketName(name))
	return data, err == nil
}

// Tickets returns all that KeepTicket has been given, in no order.
func (s *Store) Tickets() [][]byte {
	tickets := map[string][]byte{}
	s.tickets.Range(func(name, unwritten any) bool { // first, since it is written before it leaves there
		tickets[ticketName(name.(string))] = *unwritten.(*[]byte)
		return true
	})
	files, _ := fs.Glob(s.home.Files, storage.Private+"/*"+ticketExtension) // the pattern is well formed
	for _, file := range files {
		if _, unwritten := tickets[file]; !unwritten {
			tickets[file], _ = readLimited(s.home.Files, file) // one that cannot be read is none
		}
	}
	return slices.DeleteFunc(slices.Collect(maps.Values(tickets)), func(data []byte) bool { return data == nil })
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
