// Messages prints the gettext template of everything that the window can say.
// Run it through `make messages`, from the top of the checkout.
package main

import (
	"errors"
	"fmt"
	"os"
)

func main() {
	t, err := collect(".")
	fmt.Print(t)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// collect gathers the messages of the checkout at root.
func collect(root string) (*template, error) {
	t := newTemplate()
	return t, errors.Join(t.addCode(root, "./cmd/internal/...", "./game/...", "./lattice/..."), t.addData(root))
}
