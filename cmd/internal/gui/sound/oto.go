package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	deviceBuffer = 40 * time.Millisecond
	// macBuffer makes four buffers of 12,288 bytes, the least at which oto knows that a Mac does not crackle.
	macBuffer = 128 * time.Millisecond
	channels  = 2
)

func bufferOn(system string) time.Duration {
	if system == "darwin" {
		return macBuffer
	}
	return deviceBuffer
}

// otoDevice can be made only once in a program, so closing it only suspends it.
type otoDevice struct {
	*oto.Context
	player *oto.Player // oto stops a player that nothing refers to
}

func (d otoDevice) Close() { _ = d.Suspend() } // a device that fails is silent too

// otoOpener returns an opener that makes the device at its first call, and resumes it at later ones.
func otoOpener() opener {
	var d otoDevice
	var err error
	return func(m *mixer) (device, error) {
		if d.Context == nil && err == nil {
			d, err = newOtoDevice(m)
		}
		if err != nil {
			return nil, err
		}
		return d, d.Resume()
	}
}

func newOtoDevice(m *mixer) (otoDevice, error) {
	buffer := bufferOn(runtime.GOOS)
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    channels,
		Format:          oto.FormatFloat32LE,
		BufferSize:      buffer,
		ApplicationName: "Tetrad",
	})
	if err != nil {
		return otoDevice{}, err
	}
	// With no sound card NewContext succeeds, and only Err tells.
	<-ready
	if err := context.Err(); err != nil {
		return otoDevice{}, err
	}
	player := context.NewPlayer(stereo{m})
	// As a device resumes, it takes its buffer and half again in one go.
	player.SetBufferSize(samplesIn(buffer*3/2) * channels * bytesPerSample)
	player.Play()
	return otoDevice{context, player}, nil
}

// stereo reads each of the mixer's samples twice. Oto's buffers are a number of bytes, so this halves their delay.
type stereo struct{ mixer *mixer }

func (s stereo) Read(buffer []byte) (int, error) {
	n, err := s.mixer.Read(buffer[:len(buffer)/channels])
	for at := n - bytesPerSample; at >= 0; at -= bytesPerSample {
		sample := buffer[at : at+bytesPerSample]
		copy(buffer[channels*at+bytesPerSample:], sample)
		copy(buffer[channels*at:], sample)
	}
	return channels * n, err
}
