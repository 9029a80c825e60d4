//go:build !amd64

package engine

func newChildMaker(f *Finder, e *estimator) childMaker { return newPlainMaker(f, e) }
