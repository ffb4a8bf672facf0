// As `npm start`, but without building first: post it a build's folder, and it serves that with empty data.
// One process serves one test after another, since starting it takes longer than most of them.
import { mkdirSync, mkdtempSync } from 'node:fs';
import { host } from '../../tools/sandbox/host.ts';
import { LOOPBACK, serve } from '../../tools/sandbox/loopback.ts';
import { memoryBlobs } from '../../tools/sandbox/memory-blobs.ts';

const untouched = { ...process.env };
let current;
mkdirSync('.data', { recursive: true });
process.on('SIGINT', () => {
  current?.stopping.abort();
  process.exit();
});

// The functions run in this process, so their calls to storage need no socket.
const fetchBySocket = fetch;
globalThis.fetch = async (url, init) =>
  current && String(url).startsWith(`${current.blobs.url}/`)
    ? current.blobs.answer(new Request(url, init))
    : fetchBySocket(url, init);

const { port } = await serve(async (request) => {
  const build = await request.text();
  current?.stopping.abort();
  await current?.close();
  for (const name of Object.keys(process.env))
    if (!(name in untouched)) Reflect.deleteProperty(process.env, name);

  const stopping = new AbortController();
  const options = { port: 0, dataDir: mkdtempSync('.data/test-'), build, storage: memoryBlobs };
  current = { stopping, ...(await host({ ...options, signal: stopping.signal })) };
  return new Response(current.url);
});
console.log(`Ask http://${LOOPBACK}:${port} for a shop.`);
