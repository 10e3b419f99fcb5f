// What Go defines in the worker: the first in wasm_exec.js, the second in wasm.go.
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
declare function creelServe(request: object, reply: (response: { status: number; type: string; body: Uint8Array }) => void): void;
// What tools/site defines in the service worker.
declare const release: { hashes: Record<string, string>; onDemand: string[] };
