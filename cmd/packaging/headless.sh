#!/bin/sh
# Usage: headless.sh COMMAND...
# On Linux, runs a command on an X display of its own, so that it never touches the desktop.
set -eu

[ "$(uname -s)" = Linux ] || exec "$@"
unset WAYLAND_DISPLAY
# Without -noreset the server restarts when its last window closes, and refuses the next for a moment.
exec xvfb-run -a -s '-screen 0 2560x1440x24 -noreset' "$@"
