package system

import "github.com/ebitengine/purego/objc"

// Values of AppKit's NSWindowStyleMask, NSWindowCollectionBehavior and NSEventType.
const (
	fullScreenStyle   = 1 << 14
	fullScreenPrimary = 1 << 7
	scrollWheelEvent  = 22
)

// cocoaWindow is an NSWindow. Its full screen is a Space of its own, like that of the green button.
type cocoaWindow objc.ID

// Cocoa returns the desktop of an NSWindow.
func Cocoa(window uintptr) Desktop {
	objc.ID(window).Send(objc.RegisterName("setCollectionBehavior:"), uint(fullScreenPrimary))
	return Desktop{FullScreen: cocoaWindow(window), FromTrackpad: fromTrackpad}
}

func (w cocoaWindow) IsFullScreen() bool {
	return objc.Send[uint](objc.ID(w), objc.RegisterName("styleMask"))&fullScreenStyle != 0
}

func (w cocoaWindow) SetFullScreen(full bool) {
	if full != w.IsFullScreen() {
		objc.ID(w).Send(objc.RegisterName("toggleFullScreen:"), objc.ID(0))
	}
}

func fromTrackpad() bool {
	application := objc.ID(objc.GetClass("NSApplication")).Send(objc.RegisterName("sharedApplication"))
	event := application.Send(objc.RegisterName("currentEvent"))
	return objc.Send[uint](event, objc.RegisterName("type")) == scrollWheelEvent &&
		objc.Send[bool](event, objc.RegisterName("hasPreciseScrollingDeltas"))
}
