//go:build !darwin && !windows

package system

import (
	"context"
	"errors"
	"fmt"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding/charmap"
)

// maxClipboard is a little more than any reader accepts, so that it is the reader that names its limit.
const maxClipboard = 17 << 20

var (
	errNoText = errors.New("the clipboard holds no text")
	errClosed = errors.New("the clipboard's owner did not answer")
)

func (x *x11) Owner() uint32 {
	reply, err := xproto.GetSelectionOwner(x.conn, x.atom("CLIPBOARD")).Reply()
	if err != nil || reply == nil {
		return 0
	}
	return uint32(reply.Owner)
}

// Read uses a connection for this one reading, so that closing it ends the wait, and a late answer reaches no later one.
func (*x11) Read(ctx context.Context) (string, error) {
	x, err := connect()
	if err != nil {
		return "", err
	}
	defer x.conn.Close()
	if x.window, err = xproto.NewWindowId(x.conn); err != nil {
		return "", err
	}
	xproto.CreateWindow(x.conn, 0, x.window, x.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0,
		xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange})
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	t := transfer{x11: x, events: x.events(ctx)}
	text, err := t.receive(x.atom("UTF8_STRING"))
	if errors.Is(err, errNoText) {
		if text, err = t.receive(xproto.AtomString); err == nil {
			text, err = charmap.ISO8859_1.NewDecoder().Bytes(text)
		}
	}
	return string(text), err
}

// events returns the connection's events until the context ends.
func (x *x11) events(ctx context.Context) func() (xgb.Event, error) {
	events := make(chan xgb.Event)
	go func() {
		for {
			event, _ := x.conn.WaitForEvent()
			select {
			case events <- event:
			case <-ctx.Done():
				return
			}
		}
	}()
	return func() (xgb.Event, error) {
		select {
		case event := <-events:
			if event != nil {
				return event, nil
			}
		case <-ctx.Done():
		}
		return nil, errClosed
	}
}

// transfer is one reading of the clipboard, as section 2 of the ICCCM describes it.
type transfer struct {
	*x11
	events func() (xgb.Event, error)
}

func (t transfer) receive(target xproto.Atom) ([]byte, error) {
	property := t.atom("TETRAD_PASTE")
	xproto.ConvertSelection(t.conn, t.window, t.atom("CLIPBOARD"), target, property, xproto.TimeCurrentTime)
	answer, err := await(t, func(xproto.SelectionNotifyEvent) bool { return true })
	if err != nil {
		return nil, err
	}
	if answer.Property == xproto.AtomNone {
		return nil, errNoText
	}
	text, kind, err := t.take(property)
	if err != nil || kind != t.atom("INCR") {
		return text, err
	}
	// A long text comes in pieces, each when the last has been taken, and ends with an empty one.
	for text = nil; len(text) < maxClipboard; {
		if _, err := await(t, func(e xproto.PropertyNotifyEvent) bool { return e.State == xproto.PropertyNewValue }); err != nil {
			return nil, err
		}
		piece, _, err := t.take(property)
		if err != nil || len(piece) == 0 {
			return text, err
		}
		text = append(text, piece...)
	}
	return text, nil
}

// take reads a property and deletes it.
func (t transfer) take(property xproto.Atom) ([]byte, xproto.Atom, error) {
	reply, err := xproto.GetProperty(t.conn, true, t.window, property, xproto.GetPropertyTypeAny, 0, maxClipboard/4).Reply()
	if err != nil || reply == nil {
		return nil, 0, fmt.Errorf("reading the clipboard: %w", errors.Join(errClosed, err))
	}
	return reply.Value, reply.Type, nil
}

func await[E xgb.Event](t transfer, wanted func(E) bool) (E, error) {
	for {
		event, err := t.events()
		if e, ok := event.(E); err != nil || ok && wanted(e) {
			return e, err
		}
	}
}
