package server

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
)

const (
	// circleLimit bounds a request with any wait that it asks for, and the silence between two.
	circleLimit = 2 * circle.LongestWait
	// watchPause is how often a view that waits looks at its circle's revision.
	watchPause = 500 * time.Millisecond
)

// serveCircles answers one request after another. It returns the error with which to hang up, if any.
func (s *server) serveCircles(ctx context.Context, conn match.Conn, first []byte) error {
	// Reading goes on meanwhile, so that a request is dropped as soon as its sender has gone.
	work, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	messages := make(chan []byte)
	go func() {
		for message := first; work.Err() == nil; {
			select {
			case messages <- message:
			case <-work.Done():
			}
			var err error
			if message, err = receive(ctx, conn, circleLimit); message == nil {
				stop(err)
			}
		}
	}()
	for {
		select {
		case message := <-messages:
			if err := s.answerCircle(work, conn, message); err != nil && work.Err() == nil {
				return err
			}
		case <-work.Done():
			refusal, refused := errors.AsType[*protocol.Error](context.Cause(work))
			if !refused {
				return nil
			}
			return refusal
		}
	}
}

func (s *server) answerCircle(ctx context.Context, conn match.Conn, message []byte) error {
	request, err := circle.ParseRequest(message)
	if err != nil {
		return err
	}
	if err := clientIn(ctx).spend(slowRequest + len(request.Plays)); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, circleLimit)
	defer cancel()
	reply, err := s.circleReply(ctx, request)
	reply.Type = circle.ReplyType
	if refusal, refused := errors.AsType[circle.Refusal](err); refused {
		reply = circle.Reply{Type: protocol.ErrorReply, Refusal: refusal, Message: refusal.Error()}
	} else if err != nil {
		return err
	}
	if message, err = json.Marshal(reply); err == nil && conn.Send(message) != nil {
		conn.Close() // which ends the reading too
	}
	return err
}

func (s *server) circleReply(ctx context.Context, r circle.Request) (reply circle.Reply, err error) {
	switch r.Type {
	case circle.TypePeek, circle.TypeFound, circle.TypeJoin:
		reply.Circle, err = s.enterCircle(ctx, r)
	case circle.TypeView:
		if err = s.awaitChange(ctx, r); err == nil {
			reply.View, err = s.db.View(ctx, r.Secret, r.Since)
		}
	case circle.TypeResults:
		reply.Faults, err = s.takeResults(ctx, r)
	case circle.TypeMoves:
		reply.Game, err = s.db.Moves(ctx, r.Secret, r.Member, r.Subject)
	case circle.TypeRename:
		err = s.db.Rename(ctx, r.Secret, r.Name)
	case circle.TypeRemove:
		err = s.db.Remove(ctx, r.Secret, r.Member)
	case circle.TypeRenew:
		err = s.db.Renew(ctx, r.Secret, r.Key)
	case circle.TypeLeave:
		err = s.db.Leave(ctx, r.Secret)
	default:
		err = protocol.Errorf(protocol.BadRequest, "no request has the type %.20q", r.Type)
	}
	return reply, err
}

func (s *server) enterCircle(ctx context.Context, r circle.Request) (_ *circle.Summary, err error) {
	switch r.Type {
	case circle.TypeFound:
		if err = clientIn(ctx).create(); err == nil {
			err = s.db.Join(ctx, r.Key, r.Title, r.Secret, r.Name)
		}
	case circle.TypeJoin:
		err = s.db.Join(ctx, r.Key, "", r.Secret, r.Name)
	}
	if err != nil {
		return nil, err
	}
	summary, err := s.db.Peek(ctx, r.Key)
	return &summary, err
}

// awaitChange returns once a circle has passed the revision that a request names, or the wait has been long enough.
func (s *server) awaitChange(ctx context.Context, r circle.Request) (err error) {
	wait, stop := context.WithTimeout(ctx, circle.LongestWait)
	defer stop()
	every(wait, watchPause, func() {
		var revision int64
		if revision, err = s.db.Revision(ctx, r.Secret); err != nil || revision != r.After {
			stop()
		}
	})
	return err
}

// takeResults replays a member's plays, and stores those that are true.
func (s *server) takeResults(ctx context.Context, r circle.Request) (faults []string, err error) {
	if _, err := s.db.Revision(ctx, r.Secret); err != nil {
		return nil, err // a stranger's are not worth replaying
	}
	var results []circle.Checked
	for _, play := range r.Plays {
		var result circle.Checked
		fault := clientIn(ctx).slowly(ctx, func() (err error) {
			result, err = circle.Replay(play, time.Now(), s.options.Limits.Cells)
			return err
		})
		if fault != nil {
			faults = append(faults, fault.Error())
		} else {
			faults, results = append(faults, ""), append(results, result)
		}
	}
	if len(results) == 0 {
		return faults, ctx.Err()
	}
	return faults, s.db.AddResults(ctx, r.Secret, results)
}
