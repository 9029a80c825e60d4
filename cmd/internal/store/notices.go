package store

import (
	"sync"

	"tetrad/cmd/internal/i18n"
	"tetrad/lattice/textfile"
)

// notices collects messages for the player.
type notices struct {
	mu      sync.Mutex
	waiting []i18n.Message
	told    map[string]bool

	// waking is held during a call to onNews, so that none outlasts stopWaking.
	waking sync.Mutex
	onNews func()
}

// tell adds a message, unless the same one has been given before.
func (n *notices) tell(message i18n.Message) {
	n.mu.Lock()
	repeated := n.told[message.String()]
	n.told[message.String()] = true
	n.mu.Unlock()
	if !repeated {
		n.announce(message)
	}
}

// announce adds a message even if it has been given before.
func (n *notices) announce(message i18n.Message) {
	n.mu.Lock()
	n.waiting = append(n.waiting, message)
	n.mu.Unlock()
	n.wake()
}

func (n *notices) drain() []i18n.Message {
	n.mu.Lock()
	defer n.mu.Unlock()
	messages := n.waiting
	n.waiting = nil
	return messages
}

func (n *notices) wake() {
	n.waking.Lock()
	defer n.waking.Unlock()
	if n.onNews != nil {
		n.onNews()
	}
}

func (n *notices) stopWaking() {
	n.waking.Lock()
	defer n.waking.Unlock()
	n.onNews = nil
}

// fileArg and causeArg keep a notice on one harmless line, whatever a path or a file holds.
func fileArg(path string) i18n.Arg { return i18n.Text("file", textfile.Printable(path)) }
func causeArg(err error) i18n.Arg {
	return i18n.Err("cause", err)
}
