package parts

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/task"
)

// Poll returns the result of work that is usually quick, such as reading a file. It keeps the frames coming until that is done.
func Poll[T any](c *widget.Context, task *task.Task[T]) (result T, ok bool) {
	if task.Running() {
		c.Animate()
	}
	return task.Poll()
}
