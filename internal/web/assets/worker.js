// Runs the wasm module that engine.js sends first, then passes it each request.

importScripts("wasm_exec.js");

const crashed = () => postMessage({ crashed: true });

async function run(/** @type {WebAssembly.Module} */ module) {
  const go = new Go();
  go.run(await WebAssembly.instantiate(module, go.importObject)).finally(crashed);
  postMessage({});
}

self.onmessage = ({ data }) => {
  if (data.module) run(data.module).catch(crashed);
  else creelServe(data, (reply) => postMessage(reply, [reply.body.buffer]));
};
