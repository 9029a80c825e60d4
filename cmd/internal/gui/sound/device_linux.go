package sound

import (
	"sync"

	"github.com/ebitengine/purego"
	"github.com/jfreymuth/pulse"
)

// systemOpener talks to a PulseAudio or PipeWire server itself, since oto can neither close its stream nor connect again.
func systemOpener() opener {
	alsa, silence := otoOpener(), sync.OnceFunc(silenceLibraries)
	return serverOrCard(openServer, func(m *mixer) (device, error) {
		silence()
		return alsa(m)
	})
}

// serverOrCard takes the sound card only if there has never been a server. One that is restarting needs the card back.
func serverOrCard(server, card opener) opener {
	hasServer := false
	return func(m *mixer) (device, error) {
		d, err := server(m)
		if hasServer = hasServer || err == nil; hasServer {
			return d, err
		}
		return card(m)
	}
}

type serverDevice struct {
	client *pulse.Client
	stream *pulse.PlaybackStream
}

func openServer(m *mixer) (device, error) {
	client, err := pulse.NewClient(pulse.ClientApplicationName("Tetrad"), pulse.ClientApplicationIconName("tetrad"))
	if err != nil {
		return nil, err
	}
	stream, err := client.NewPlayback(pulse.Float32Reader(m.fill), pulse.PlaybackMono, pulse.PlaybackSampleRate(sampleRate),
		pulse.PlaybackLatency(deviceBuffer.Seconds()), pulse.PlaybackMediaName("Tetrad"))
	if err != nil {
		client.Close()
		return nil, err
	}
	stream.Start()
	return serverDevice{client, stream}, nil
}

func (d serverDevice) Err() error {
	if d.stream.Closed() {
		return pulse.ErrConnectionClosed
	}
	return nil
}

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
