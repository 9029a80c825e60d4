//go:build !darwin && !windows

package system

import (
	"io"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// x11 is a connection of our own to the X server, beside GLFW's.
type x11 struct {
	conn         *xgb.Conn
	root, window xproto.Window
	atoms        map[string]xproto.Atom
}

// X11 returns the desktop of an X window.
func X11(window uint32) Desktop {
	xgb.Logger.SetOutput(io.Discard)
	x, err := connect()
	if err != nil {
		return Desktop{}
	}
	x.window = xproto.Window(window)
	d := Desktop{Clipboard: x, Meaning: x.meaning, Close: x.conn.Close}
	if x.managerOffersFullScreen() {
		d.FullScreen = x
	}
	return d
}

func connect() (*x11, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	return &x11{conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root, atoms: map[string]xproto.Atom{}}, nil
}

func (x *x11) atom(name string) xproto.Atom {
	if _, known := x.atoms[name]; !known {
		if reply, err := xproto.InternAtom(x.conn, false, uint16(len(name)), name).Reply(); err == nil && reply != nil {
			x.atoms[name] = reply.Atom
		}
	}
	return x.atoms[name]
}

// list returns a property that is a list of atoms or windows. A window that is gone has none.
func (x *x11) list(window xproto.Window, property string) (values []uint32) {
	const longest = 4096
	reply, err := xproto.GetProperty(x.conn, false, window, x.atom(property), xproto.GetPropertyTypeAny, 0, longest).Reply()
	if err != nil || reply == nil || reply.Format != 32 {
		return nil
	}
	for value := range slices.Chunk(reply.Value, 4) {
		values = append(values, xgb.Get32(value))
	}
	return values
}

func (x *x11) fullScreenAtom() uint32 { return uint32(x.atom("_NET_WM_STATE_FULLSCREEN")) }

// managerOffersFullScreen is false if the properties are only left over from a window manager that has exited.
func (x *x11) managerOffersFullScreen() bool {
	const check = "_NET_SUPPORTING_WM_CHECK"
	manager := x.list(x.root, check)
	return len(manager) == 1 && slices.Equal(x.list(xproto.Window(manager[0]), check), manager) &&
		slices.Contains(x.list(x.root, "_NET_SUPPORTED"), x.fullScreenAtom())
}

func (x *x11) IsFullScreen() bool {
	return slices.Contains(x.list(x.window, "_NET_WM_STATE"), x.fullScreenAtom())
}

func (x *x11) SetFullScreen(full bool) {
	const remove, add, fromApplication = 0, 1, 1
	action := uint32(remove)
	if full {
		action = add
	}
	request := xproto.ClientMessageEvent{
		Format: 32, Window: x.window, Type: x.atom("_NET_WM_STATE"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{action, x.fullScreenAtom(), 0, fromApplication, 0}),
	}
	xproto.SendEvent(x.conn, false, x.root, xproto.EventMaskSubstructureNotify|xproto.EventMaskSubstructureRedirect, string(request.Bytes()))
}

// meanings are by keysym.
var meanings = map[xproto.Keysym]Meaning{
	0xff1b: Escape, 0xff08: Backspace, 0xff0d: Enter,
	0xffe5: Modifier, 0xffe3: Modifier, // Caps Lock and Control
}

// meaning asks each time, since the layout can change. GLFW names keys by their place alone.
func (x *x11) meaning(scancode int) Meaning {
	reply, err := xproto.GetKeyboardMapping(x.conn, xproto.Keycode(scancode), 1).Reply()
	if err != nil || reply == nil || len(reply.Keysyms) == 0 {
		return AsPlaced
	}
	return meanings[reply.Keysyms[0]]
}
