package store

import (
	"fmt"
	"sync"

	"tetrad/lattice/textfile"
)

// notices collects messages for the player.
type notices struct {
	mu      sync.Mutex
	waiting []string
	told    map[string]bool

	// waking is held during a call to onNews, so that none outlasts stopWaking.
	waking sync.Mutex
	onNews func()
}

// tell adds a message, unless the same one has been given before.
func (n *notices) tell(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	n.mu.Lock()
	repeated := n.told[message]
	n.told[message] = true
	n.mu.Unlock()
	if !repeated {
		n.announce(message)
	}
}

// announce adds a message even if it has been given before.
func (n *notices) announce(message string) {
	n.mu.Lock()
	n.waiting = append(n.waiting, textfile.Printable(message))
	n.mu.Unlock()
	n.wake()
}

func (n *notices) drain() []string {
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
