// Package speaker is the desktop's sound output: a PulseAudio or PipeWire server on Linux, and otherwise the sound card.
package speaker

import (
	"time"
	"unsafe"

	"github.com/gen2brain/malgo"

	"tetrad/cmd/internal/gui/sound"
)

// latency is how far ahead of the ear samples are mixed.
const latency = 40 * time.Millisecond

// card is the default device, through miniaudio. All of it is made anew at each opening, so no failure outlasts its cause.
type card struct {
	context *malgo.AllocatedContext
	device  *malgo.Device
}

// cardOutput plays through the first of some backends that works. With none given it tries all that the system has.
func cardOutput(backends ...malgo.Backend) sound.Output {
	return func(fill func([]float32)) (sound.Device, error) {
		context, err := malgo.InitContext(backends, malgo.ContextConfig{}, nil)
		if err != nil {
			return nil, err
		}
		const periods = 4
		config := malgo.DefaultDeviceConfig(malgo.Playback)
		config.Playback.Format, config.Playback.Channels, config.SampleRate = malgo.FormatF32, 1, sound.SampleRate
		config.Periods, config.PeriodSizeInMilliseconds = periods, uint32(latency.Milliseconds()/periods)
		c := card{context: context}
		c.device, err = malgo.InitDevice(context.Context, config, malgo.DeviceCallbacks{Data: func(out, _ []byte, samples uint32) {
			fill(unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(out))), samples))
		}})
		if err == nil {
			err = c.device.Start()
		}
		if err != nil {
			c.Close()
			return nil, err
		}
		return c, nil
	}
}

func (c card) Lost() bool { return !c.device.IsStarted() }

func (c card) Close() {
	if c.device != nil {
		c.device.Uninit()
	}
	_ = c.context.Uninit() // a device that fails is silent too
	c.context.Free()
}
