// WebAssembly's garbage collection crashes the page on iOS 18 (WebKit bug 293113). Pyodide 314.0.8 uses it in two
// small modules, with no check for iOS, and does without each one that fails to compile. So here they fail.

// What each module exports: Pyodide's marker for errors, and CPython's way to call C functions.
const USES_GC = /JsvError_Check|trampoline_call/;

function refuseGc(/** @type {AllowSharedBufferSource} */ bytes) {
  if (USES_GC.test(new TextDecoder().decode(bytes))) throw new WebAssembly.CompileError("wasm-gc is turned off");
}

/** A worker cannot tell an iPad from a Mac, so this holds for every browser built on WebKit. */
export function avoidWasmGcInWebKit() {
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseGc(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseGc(bytes);
      return new Module(bytes);
    },
  });
}
