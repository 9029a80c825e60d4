package room

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"tetrad/cmd/internal/play/match/protocol"
)

const (
	// storeLimit bounds the wait for the store.
	storeLimit = 10 * time.Second
	// retryPause is the wait before a room tries a store that has failed it again.
	retryPause = time.Second
)

// room is one match while this hall has a use for it.
type room struct {
	hall *Hall
	id   string
	// users counts those who hold the room. It belongs to the hall's lock.
	users int

	// changing is held from reading the state to storing what follows from it. It guards the timer too.
	changing sync.Mutex
	timer    *time.Timer

	// mu guards the rest, and is never held while waiting.
	mu       sync.Mutex
	state    *state
	visitors map[*visitor]int // the player that each is, or watcher
	// elsewhere says which players are connected to other halls.
	elsewhere [2]bool
}

// decision says what entry follows from a state, if any.
type decision func(s *state, now time.Time) (*entry, error)

// snapshot returns the state, and which players are connected to any hall.
func (r *room) snapshot() (*state, [2]bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	present := r.here()
	return r.state, [2]bool{present[0] || r.elsewhere[0], present[1] || r.elsewhere[1]}
}

// here says which players are connected to this hall. The caller holds mu.
func (r *room) here() (present [2]bool) {
	for _, player := range r.visitors {
		if player != watcher {
			present[player] = true
		}
	}
	return present
}

// update changes what mu guards, and has everyone told.
func (r *room) update(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
	for v := range r.visitors {
		v.nudge()
	}
}

// refresh takes in what other halls have stored, and does what the clock asks for.
func (r *room) refresh(ctx context.Context) error { return r.change(ctx, true, nil) }

// change stores what a decision says, if there is one, between whatever the clock asks for before and after.
// A refusal stands only if the room has read the store just before, since another hall may be ahead.
func (r *room) change(ctx context.Context, readFirst bool, decide decision) (err error) {
	now := time.Now() // the wait for the store is not the player's
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeLimit)
	defer cancel()
	r.changing.Lock()
	defer r.changing.Unlock()
	for read := readFirst; ; read = true {
		if err = nil; read {
			err = r.catchUp(ctx)
		}
		if err == nil {
			decide, err = r.advance(ctx, decide, now)
		}
		_, refused := errors.AsType[*protocol.Error](err)
		if !errors.Is(err, ErrConflict) && (!refused || read) {
			r.schedule(err != nil && !refused)
			return err
		}
	}
}

// advance stores entries until none is wanted. It returns the decision if that is still to be carried out.
func (r *room) advance(ctx context.Context, decide decision, now time.Time) (decision, error) {
	for {
		s, present := r.snapshot()
		e, rest := s.due(present, now), decide
		if e == nil && decide != nil {
			var err error
			if e, err = decide(s, now); err != nil {
				return decide, err
			}
			rest = nil
		}
		if e == nil {
			return nil, nil
		}
		if err := r.store(ctx, s, *e); err != nil {
			return decide, err
		}
		decide = rest
	}
}

func (r *room) store(ctx context.Context, s *state, e entry) error {
	next, err := s.with(&r.hall.boards, e)
	if err != nil {
		return err
	}
	data, err := json.Marshal(e)
	if err != nil {
		return err
	}
	err = r.hall.options.Store.Append(ctx, r.id, s.entries, data)
	if errors.Is(err, ErrConflict) {
		return r.conflict(ctx, s)
	}
	if err == nil {
		r.update(func() { r.state = next })
	}
	return err
}

// conflict tells a room that another hall has added to from one that has been deleted.
func (r *room) conflict(ctx context.Context, s *state) error {
	if newer, err := r.hall.options.Store.Read(ctx, r.id, s.entries); err == nil && len(newer) == 0 {
		return errNotFound
	}
	return ErrConflict
}

func (r *room) catchUp(ctx context.Context) error {
	s, _ := r.snapshot()
	stored, err := r.hall.options.Store.Read(ctx, r.id, s.entries)
	if err != nil || len(stored) == 0 {
		return err
	}
	entries := make([]entry, len(stored))
	for i, data := range stored {
		if err := json.Unmarshal(data, &entries[i]); err != nil {
			return err
		}
	}
	next, err := s.with(&r.hall.boards, entries...)
	if err == nil {
		r.update(func() { r.state = next })
	}
	return err
}

// schedule has the room refreshed when a clock runs out, or soon if the store has failed. The caller holds changing.
func (r *room) schedule(failed bool) {
	s, _ := r.snapshot()
	when, wanted := s.deadline()
	if failed {
		when, wanted = time.Now().Add(retryPause), true
	}
	if r.timer != nil {
		r.timer.Stop()
	}
	if hall, id := r.hall, r.id; wanted { // the timer does not keep a room that everyone has left
		r.timer = time.AfterFunc(time.Until(when), func() { hall.Refresh(id) })
	}
}

// seat notes who a visitor is, or with nil that it has gone, and tells the other halls if that is news.
func (r *room) seat(v *visitor, player *int) {
	r.changing.Lock() // so that the other halls hear of comings and goings in their order
	defer r.changing.Unlock()
	var before, after [2]bool
	r.update(func() {
		if before = r.here(); player == nil {
			delete(r.visitors, v)
		} else {
			r.visitors[v] = *player
		}
		after = r.here()
	})
	if tell := r.hall.options.Presence; tell != nil && before != after {
		tell(r.id, after)
	}
}
