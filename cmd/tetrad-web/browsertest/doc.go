// Package browsertest holds the tests and benchmarks that drive the built site in Chromium.
package browsertest
