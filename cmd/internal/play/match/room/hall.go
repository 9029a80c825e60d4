// Package room runs matches between players who are elsewhere. A room checks each act by the rules, stores it,
// keeps the clock and tells everyone. A server's hall has many rooms; a direct match has a hall of one, in the host's program.
//
// A room is a list of entries in a Store, and all else follows from those. So several halls may serve one room,
// any of them may be killed at any moment, and a clock runs out whether or not anybody is looking.
package room

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
)

// Options say how a hall is run.
type Options struct {
	Store Store
	// MaxCells, if not zero, is the largest board on which a match may be created.
	MaxCells int
	// Presence, if not nil, is told which of a room's players are connected to this hall whenever that changes,
	// to be passed on to the other halls' SetElsewhere. Only that room waits for it.
	Presence func(id string, here [2]bool)
}

// Hall holds the rooms that somebody is connected to. Its methods may be called from any goroutine.
type Hall struct {
	options Options
	boards  boards

	mu    sync.Mutex
	rooms map[string]*room
}

// NewHall returns a hall with nobody in it. It needs no closing: it holds nothing once every Serve has returned.
func NewHall(options Options) *Hall { return &Hall{options: options, rooms: map[string]*room{}} }

// Serve runs a connection whose first request has been read, until it or ctx ends, and closes it.
// It returns the refusal or the store's error with which it has hung up, if any.
func (h *Hall) Serve(ctx context.Context, conn match.Conn, first protocol.Request) (err error) {
	defer conn.Close()
	switch first.Type {
	case protocol.Create, protocol.Open:
		err = h.visit(ctx, conn, first)
	case protocol.Look:
		err = h.look(ctx, conn, first)
	default:
		err = protocol.Errorf(protocol.BadRequest, "a connection begins with create, open or look")
	}
	if err != nil {
		_ = protocol.Refuse(conn, err) // it is hanging up in any case
	}
	return err
}

// Refresh has a room take in what other halls have stored, if anybody here is in it. It does not wait.
func (h *Hall) Refresh(id string) {
	if r := h.hold(id, false); r != nil {
		go func() {
			defer h.release(r)
			_ = r.refresh(context.Background()) // it tries again by itself
		}()
	}
}

// SetElsewhere says which of a room's players are connected to other halls. It does not wait, and may be repeated.
func (h *Hall) SetElsewhere(id string, present [2]bool) {
	r := h.hold(id, false)
	if r == nil {
		return
	}
	defer h.release(r)
	r.mu.Lock()
	changed := r.elsewhere != present
	r.mu.Unlock()
	if changed {
		r.update(func() { r.elsewhere = present })
		h.Refresh(id) // the clock may have been waiting for them
	}
}

// Open is a room that somebody is connected to.
type Open struct {
	ID string
	// Entries counts those that the room has read. If the store has more, a Refresh has been missed.
	Entries int
	// Here says which players are connected to this hall.
	Here [2]bool
}

// Rooms lists the rooms that somebody is connected to.
func (h *Hall) Rooms() []Open {
	h.mu.Lock()
	rooms := slices.Collect(maps.Values(h.rooms))
	h.mu.Unlock()
	list := make([]Open, len(rooms))
	for i, r := range rooms {
		r.mu.Lock()
		list[i] = Open{ID: r.id, Entries: r.state.entries, Here: r.here()}
		r.mu.Unlock()
	}
	return list
}

func (h *Hall) look(ctx context.Context, conn match.Conn, request protocol.Request) error {
	r := h.hold(ID(request.Key), true)
	defer h.release(r)
	if err := r.change(ctx, true, h.admit(request)); err != nil {
		return err
	}
	s, present := r.snapshot()
	view := s.view(s.holder(request.Secret), request.At, present, time.Now())
	_ = protocol.Send(conn, protocol.Reply{Type: protocol.StateReply, State: view}) // it is hanging up in any case
	return nil
}

// hold returns a room until it is released. Unless it is to be opened, that is nil for one that nobody holds.
func (h *Hall) hold(id string, open bool) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[id]
	if r == nil && open {
		r = &room{hall: h, id: id, state: &state{}, visitors: map[*visitor]int{}}
		h.rooms[id] = r
	}
	if r != nil {
		r.users++
	}
	return r
}

func (h *Hall) release(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.users--; r.users > 0 {
		return
	}
	delete(h.rooms, r.id)
	if r.timer != nil { // nobody else has the room, so it needs no lock
		r.timer.Stop()
	}
}
