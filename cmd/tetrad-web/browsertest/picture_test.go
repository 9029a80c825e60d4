//go:build !js

package browsertest

import (
	"bytes"
	"image/color"
	"image/png"
	"testing"
	"time"
)

// awaitPicture waits until the page shows far more colours than a blank or a loading one does.
func (p tab) awaitPicture() {
	p.t.Helper()
	for began := time.Now(); time.Since(began) < patience; {
		picture, err := png.Decode(bytes.NewReader(p.screenshot()))
		if err != nil {
			p.t.Fatal(err)
		}
		colours := map[color.Color]bool{}
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				colours[picture.At(x, y)] = true
			}
		}
		if len(colours) > 8000 {
			return
		}
	}
	p.t.Fatal("the game is not drawn")
}

func TestALostContextIsRebuilt(t *testing.T) {
	p := openBrowser(t)
	p.open(serve(t))
	p.awaitPicture()
	p.run(`(async () => {
		const canvas = document.querySelector("canvas"), context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
		const after = (event, act) => new Promise((done) => { canvas.addEventListener(event, () => setTimeout(done)); act(); });
		await after("webglcontextlost", () => context.loseContext());
		await after("webglcontextrestored", () => context.restoreContext());
	})()`)
	p.awaitPicture()
}
