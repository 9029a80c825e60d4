package speaker

import (
	"testing"

	"github.com/gen2brain/malgo"
)

// nullBackend takes samples at the pace of a real device. The binding's own constant leaves out the backend before it.
const nullBackend = malgo.BackendNull + 1

func TestTheCardOpensAgainAfterItHasFailed(t *testing.T) {
	if _, err := cardOutput(malgo.BackendOpensl)(func([]float32) {}); err == nil {
		t.Fatal("Android's backend opened")
	}
	for range 2 {
		asked := make(chan int, 1)
		device, err := cardOutput(nullBackend)(func(samples []float32) {
			select {
			case asked <- len(samples):
			default:
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		if n := <-asked; n == 0 || device.Lost() {
			t.Errorf("it asked for %d samples; lost: %v", n, device.Lost())
		}
		if _ = device.(card).device.Stop(); !device.Lost() {
			t.Error("a device that has stopped is not lost")
		}
		device.Close()
	}
}
