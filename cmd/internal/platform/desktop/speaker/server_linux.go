package speaker

import (
	"sync"

	"tetrad/cmd/internal/gui/sound"

	"github.com/ebitengine/purego"
	"github.com/gen2brain/malgo"
	"github.com/jfreymuth/pulse"
)

// Output returns the sound server or, on a system without one, the sound card.
func Output() sound.Output {
	silence := sync.OnceFunc(silenceLibraries)
	return serverOrCard(openServer, func(fill func([]float32)) (sound.Device, error) {
		silence()
		return cardOutput(malgo.BackendAlsa)(fill)
	})
}

// serverOrCard takes the sound card only if there has never been a server. One that is restarting needs the card back.
func serverOrCard(server, card sound.Output) sound.Output {
	hasServer := false
	return func(fill func([]float32)) (sound.Device, error) {
		d, err := server(fill)
		if hasServer = hasServer || err == nil; hasServer {
			return d, err
		}
		return card(fill)
	}
}

type serverDevice struct {
	client *pulse.Client
	stream *pulse.PlaybackStream
}

func openServer(fill func([]float32)) (sound.Device, error) {
	client, err := pulse.NewClient(pulse.ClientApplicationName("Tetrad"), pulse.ClientApplicationIconName("tetrad"))
	if err != nil {
		return nil, err
	}
	read := func(samples []float32) (int, error) {
		fill(samples)
		return len(samples), nil
	}
	stream, err := client.NewPlayback(pulse.Float32Reader(read), pulse.PlaybackMono, pulse.PlaybackSampleRate(sound.SampleRate),
		pulse.PlaybackLatency(latency.Seconds()), pulse.PlaybackMediaName("Tetrad"))
	if err != nil {
		client.Close()
		return nil, err
	}
	stream.Start()
	return serverDevice{client, stream}, nil
}

func (d serverDevice) Lost() bool { return d.stream.Closed() }

func (d serverDevice) Close() {
	d.stream.Close()
	d.client.Close()
}

// silenceLibraries stops ALSA, and the JACK client that one of its plugins loads, from printing
// their complaints on standard error while ALSA tries one device after another.
func silenceLibraries() {
	ignore := purego.NewCallback(func() {})
	for library, setters := range map[string][]string{
		"libasound.so.2": {"snd_lib_error_set_handler"},
		"libjack.so.0":   {"jack_set_error_function", "jack_set_info_function"},
	} {
		handle, err := purego.Dlopen(library, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
		if err != nil {
			continue
		}
		for _, name := range setters {
			if set, err := purego.Dlsym(handle, name); err == nil {
				purego.SyscallN(set, ignore)
			}
		}
	}
}
