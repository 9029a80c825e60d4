// The part of Go's own wasm_exec.js that the page uses. The build copies that file from the Go distribution.

declare global {
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
}

export {};
