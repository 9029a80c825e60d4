package store

import (
	"fmt"
	"sync"
)

// Notice is trouble with the player's files. Its texts may hold anything that a path or a file does.
type Notice struct {
	Kind NoticeKind
	// File is a path, and Other what the kind says.
	File, Other string
	Cause       error
	Count, Line int
}

// NoticeKind says what has happened.
type NoticeKind uint8

// The kinds of notice.
const (
	CannotSave         NoticeKind = iota // writes have begun to fail
	CannotRead                           // the file that Cause names is left as it is
	CannotListLattices                   // their folder cannot be read
	CannotOpenGame                       // the game in File breaks the rules
	SetAside                             // a damaged file has been renamed File
	CannotSetAside                       // File is damaged and cannot be renamed
	DamagedLines                         // Count lines of File, from Line on, are skipped
	NewerFile                            // File is from a newer version, and this one uses Other
	NewerLines                           // some lines of File are from a newer version
	UnusedSetting                        // the line that Cause names is wrong or unknown
	BadGameName                          // Other cannot be part of a file's name
	GameTooLong                          // a record has outgrown textfile.MaxMiB
	DraftRescued                         // another copy's draft is kept as File
)

// notices collects what the player is to be told.
type notices struct {
	mu      sync.Mutex
	waiting []Notice
	told    map[string]bool

	// waking is held during a call to onNews, so that none outlasts stopWaking.
	waking sync.Mutex
	onNews func()
}

// tell adds a notice, unless the same one has been given before.
func (n *notices) tell(notice Notice) {
	key := fmt.Sprint(notice)
	n.mu.Lock()
	repeated := n.told[key]
	n.told[key] = true
	n.mu.Unlock()
	if !repeated {
		n.announce(notice)
	}
}

// announce adds a notice even if it has been given before.
func (n *notices) announce(notice Notice) {
	n.mu.Lock()
	n.waiting = append(n.waiting, notice)
	n.mu.Unlock()
	n.waking.Lock()
	defer n.waking.Unlock()
	if n.onNews != nil {
		n.onNews()
	}
}

func (n *notices) drain() []Notice {
	n.mu.Lock()
	defer n.mu.Unlock()
	all := n.waiting
	n.waiting = nil
	return all
}

func (n *notices) stopWaking() {
	n.waking.Lock()
	defer n.waking.Unlock()
	n.onNews = nil
}
