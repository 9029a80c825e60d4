package sound

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	deviceBuffer = 40 * time.Millisecond
	// readAhead covers what a device takes in one go as it resumes: its buffer and half again.
	readAhead = deviceBuffer * 3 / 2
)

type otoDevice struct {
	*oto.Context
	player *oto.Player // oto stops a player that nothing refers to
}

func openDevice(samples io.Reader) (device, error) {
	silenceDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    1,
		Format:          oto.FormatFloat32LE,
		BufferSize:      deviceBuffer,
		ApplicationName: "Tetrad",
	})
	if err != nil {
		return nil, err
	}
	// With no sound card NewContext succeeds, and only Err tells.
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	player := context.NewPlayer(samples)
	player.SetBufferSize(samplesIn(readAhead) * bytesPerSample)
	player.Play()
	return otoDevice{context, player}, nil
}
