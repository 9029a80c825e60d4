package parts

import (
	"time"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/task"
)

// Poll returns the result of work that is usually quick, such as reading a file. It waits a
// moment, so that quick work is never seen unfinished, and keeps the frames coming until it is done.
func Poll[T any](c *widget.Context, task *task.Task[T]) (result T, ok bool) {
	const patience = 4 * time.Millisecond
	if task.Running() {
		c.Animate()
	}
	return task.PollFor(patience)
}
