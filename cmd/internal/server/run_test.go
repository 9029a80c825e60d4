package server

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"rsc.io/qr"
)

func TestItServesTheWebAppUnderAPolicy(t *testing.T) {
	web := t.TempDir()
	must(t, os.WriteFile(filepath.Join(web, "index.html"), []byte("<head>"), 0o600))
	onBoth(t, func(t *testing.T, database string) {
		server := start(t, database, "--web="+web)
		if !strings.HasPrefix(server.site, "http://127.0.0.1:") || server.more.Buffered() > 0 {
			t.Errorf("its first line is %q", server.site)
		}
		for path, want := range map[string]int{"/": 200, "/healthz": 200, "/ws": 426, "/matches": 404} {
			if r := server.get(path); r.StatusCode != want || !strings.Contains(r.Header.Get("Content-Security-Policy"), "default-src 'self'") {
				t.Errorf("%s answers %d, %v", path, r.StatusCode, r.Header)
			}
		}
	})
}

func TestABadCommandLineIsExplained(t *testing.T) {
	taken, empty := start(t).local(), t.TempDir()
	for arg, want := range map[string]string{
		"--url=ftp://x":                                      "--url",
		"--trusted-proxy=nginx":                              "--trusted-proxy",
		"--max-rate=0":                                       "at least 1",
		"--domain=https://x.test":                            "--domain",
		"--listen=" + taken:                                  "in use",
		"--web=" + empty:                                     "index.html",
		"--backup=" + empty + "x":                            "no such file",
		"--database=postgres://ann:hunter2@[/x":              "URL cannot be read",
		"--database=postgres://ann:hunter2@/x?host=" + empty: "failed to connect",
	} {
		var stdout, stderr strings.Builder
		code := Run(t.Context(), []string{"--listen=127.0.0.1:0", "--data=" + empty, "--database=", arg}, &stdout, &stderr, netip.Addr{})
		if code == 0 || stdout.Len() > 0 || !strings.Contains(stderr.String(), want) || strings.Contains(stderr.String(), "hunter2") {
			t.Errorf("%s: exit %d, %q, %q", arg, code, &stdout, &stderr)
		}
	}
}

func TestItListensOnLoopbackUnlessItHasADomain(t *testing.T) {
	for arg, want := range map[string]string{"--database=": "127.0.0.1:8080", "--domain=tetrad.test": ":443"} {
		var o Options
		if _, err := newParser(&o).Parse([]string{arg}); err != nil || o.Listen != want {
			t.Errorf("with %s it would listen at %q: %v", arg, o.Listen, err)
		}
	}
}

// The authority is a stand-in on loopback, which refuses everything.
func TestADomainIsServedWithItsCertificate(t *testing.T) {
	const domain = "tetrad.test"
	var asked atomic.Int64
	authority := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked.Add(1)
		w.WriteHeader(http.StatusForbidden)
	}))
	defer authority.Close()
	dir, roots := t.TempDir(), x509.NewCertPool()
	roots.AppendCertsFromPEM(cacheCertificate(t, filepath.Join(dir, "certificates"), domain))
	get := func(server *running, name string) (*http.Response, error) {
		client := http.Client{Transport: &http.Transport{DisableKeepAlives: true, TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: name}}}
		return client.Get("https://" + server.local() + "/healthz")
	}

	server := start(t, "--domain="+domain, "--acme="+authority.URL, "--data="+dir)
	response, err := get(server, domain)
	must(t, err)
	must(t, response.Body.Close())
	if _, err := get(server, "other.test"); err == nil || asked.Load() > 0 || server.site != "https://"+domain || response.Header.Get("Strict-Transport-Security") == "" {
		t.Errorf("another name: %v; the authority was asked %d times; the site is %s, with %v", err, asked.Load(), server.site, response.Header)
	}
	if _, err := get(start(t, "--domain="+domain, "--acme="+authority.URL), domain); err == nil || asked.Load() == 0 {
		t.Errorf("with no certificate: %v, and the authority was asked %d times", err, asked.Load())
	}
}

func cacheCertificate(t *testing.T, dir, domain string) []byte {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{DNSNames: []string{domain}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(0, 3, 0)}
	public, err := x509.CreateCertificate(rand.Reader, template, template, &key.PublicKey, key)
	private, keyErr := x509.MarshalECPrivateKey(key)
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: public})
	both := slices.Concat(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: private}), certificate)
	must(t, err, keyErr, os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(dir, domain), both, 0o600))
	return certificate
}

func TestOnAHomeNetworkItPrintsAQRCode(t *testing.T) {
	home := netip.MustParseAddr("192.168.1.20")
	for _, c := range []struct {
		listen, public, want string
		code                 bool
	}{
		{"[::]:8080", "", "http://192.168.1.20:8080", true},
		{"10.0.0.5:80", "", "http://10.0.0.5:80", true},
		{"127.0.0.1:8080", "", "http://127.0.0.1:8080", false},
		{"0.0.0.0:8080", "https://example.org", "https://example.org", false},
	} {
		site, text := announce(c.public, netip.MustParseAddrPort(c.listen), home)
		first, picture, _ := strings.Cut(text, "\n")
		if site != c.want || first != c.want || (picture != "") != c.code {
			t.Errorf("at %s it prints %q", c.listen, text)
		}
	}
	code, err := qr.Encode("http://192.168.1.20:8080", qr.L)
	must(t, err)
	for y, line := range strings.Split(strings.TrimSpace(qrCode("http://192.168.1.20:8080")), "\n") {
		for x, block := range []rune(strings.TrimSuffix(strings.TrimPrefix(line, "\x1b[30;107m"), "\x1b[0m")) {
			if strings.ContainsRune("▀█", block) != code.Black(x-4, 2*y-4) || strings.ContainsRune("▄█", block) != code.Black(x-4, 2*y-3) {
				t.Fatalf("line %d has %q at %d", y, block, x)
			}
		}
	}
}
