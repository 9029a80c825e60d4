//go:build !js

package browsertest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// programFolder returns the folder of the site that holds the program.
func programFolder(t testing.TB) string {
	found, _ := filepath.Glob(filepath.Join(site, "*", "tetrad.wasm"))
	if len(found) != 1 {
		t.Fatalf("the site's programs are %q", found)
	}
	return filepath.Dir(found[0])
}

// goTest runs a package's own tests in Chromium, with the site's kernel, and returns what they print.
// They find the JSON of a value in the global variable "given".
func goTest(t testing.TB, pkg string, given any, flags ...string) string {
	t.Helper()
	dir := t.TempDir()
	build := exec.Command("go", "test", "-c", "-trimpath", "-o", filepath.Join(dir, "test.wasm"), pkg)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	files := http.NewServeMux()
	files.Handle("/", http.FileServer(http.Dir(dir)))
	files.Handle("/site/", http.StripPrefix("/site/", http.FileServer(http.Dir(programFolder(t)))))
	server := httptest.NewServer(files)
	defer server.Close()
	input, err := json.Marshal(map[string]any{"given": given, "flags": append(flags, "-test.v")})
	if err != nil {
		t.Fatal(err)
	}

	p := openBrowser(t)
	defer p.close()
	p.do(chromedp.Navigate(server.URL))
	output := eval[string](p, fmt.Sprintf(`(async ({given, flags}) => {
		await import("/site/wasm_exec.js");
		const {kernelImports, loadKernel} = await import("/site/kernel.js"), go = new Go(), decoder = new TextDecoder();
		const {instance} = await WebAssembly.instantiateStreaming(fetch("test.wasm"), {...go.importObject, kernel: kernelImports});
		await loadKernel(instance.exports.mem);
		let output = "";
		fs.writeSync = (_, bytes) => { output += decoder.decode(bytes); return bytes.length; };
		window.given = JSON.stringify(given);
		go.argv.push(...flags);
		await go.run(instance);
		return output;
	})(%s)`, input))
	if !strings.HasSuffix(output, "\nPASS\n") || strings.Contains(output, "no tests to run") {
		t.Fatal(output)
	}
	return output
}

func TestTheKernelEqualsThePlainGo(t *testing.T) {
	goTest(t, "tetrad/game/align/internal/network", nil, "-test.run=TestTheKernelGivesTheVerySameNumbers")
}
