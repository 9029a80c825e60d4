package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"

	"tetrad/cmd/internal/format/sharecode"
)

// Options are the command line.
type Options struct {
	Version kong.VersionFlag `help:"Print the version."`

	Listen   string `placeholder:"ADDRESS" help:"Where to listen; port 0 is any. The default is 127.0.0.1:8080, or with --domain :443."`
	Data     string `placeholder:"DIR" default:"${data}" help:"The folder of the SQLite database and of certificates (${default})."`
	Database string `placeholder:"URL" env:"TETRAD_DATABASE" help:"A PostgreSQL database instead, which several servers may share."`
	Web      string `placeholder:"DIR" help:"The web app's files. The default is the folder web beside the program."`
	URL      string `placeholder:"URL" help:"The public address, behind a proxy."`
	Backup   string `placeholder:"FILE" help:"Copy the SQLite database to a new file, and exit. A server may be running on it."`

	Domain       string   `placeholder:"NAME" help:"Serve HTTPS under this name, with certificates from Let's Encrypt, whose terms you thereby accept."`
	ACME         string   `placeholder:"URL" name:"acme" help:"The directory of another certificate authority."`
	TrustedProxy []string `placeholder:"ADDRESS" help:"The address or range of a proxy whose X-Forwarded-For is believed."`

	Limits Limits `embed:"" prefix:"max-" group:"Limits"`
}

// Limits are those that whoever runs the server may change.
type Limits struct {
	Cells       int `default:"4096" help:"The most spheres on a board."`
	Total       int `default:"10000" help:"The most connections in all."`
	Connections int `default:"100" help:"The most connections from one address."`
	Matches     int `default:"500" help:"The most new matches and circles from one address in a day."`
	Rate        int `default:"100" help:"The most requests from one address in a second, after a burst of 20 seconds' worth."`
}

func newParser(o *Options, options ...kong.Option) *kong.Kong {
	return kong.Must(o, append(options,
		kong.Name("tetrad-server"),
		kong.Description("Serves Tetrad's web app, and carries matches and circles between friends."),
		kong.Vars{"version": "tetrad-server " + cmp.Or(version, "(devel)"), "data": filepath.Join(xdg.DataHome, "tetrad-server")},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)...)
}

// Validate is called by the parser. It also fills in what follows from other options.
func (o *Options) Validate() error {
	if l := o.Limits; min(l.Cells, l.Total, l.Connections, l.Matches, l.Rate) < 1 {
		return errors.New("a limit must be at least 1")
	}
	if o.Backup != "" && o.Database != "" {
		return errors.New("--backup is for SQLite; back up PostgreSQL with pg_dump")
	}
	if o.Domain != "" {
		if strings.ContainsAny(o.Domain, ":/ ") || !strings.Contains(o.Domain, ".") {
			return fmt.Errorf("--domain is a name such as tetrad.example.org, not %q", o.Domain)
		}
		o.Listen, o.URL = cmp.Or(o.Listen, ":443"), cmp.Or(o.URL, "https://"+o.Domain)
	}
	site, err := sharecode.ParseSite(o.URL)
	if err != nil {
		return fmt.Errorf("--url: %w", err)
	}
	o.Listen, o.URL = cmp.Or(o.Listen, "127.0.0.1:8080"), strings.TrimSuffix(site, "/")
	_, err = parseProxies(o.TrustedProxy)
	return err
}

func parseProxies(texts []string) (all proxies, err error) {
	for _, text := range texts {
		prefix, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxy is an address such as 127.0.0.1, or a range such as 10.0.0.0/8, not %q", text)
		}
		all = append(all, prefix)
	}
	return all, nil
}
