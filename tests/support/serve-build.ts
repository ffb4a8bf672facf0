// `node serve-build.ts BUILD DATA`: as `npm start`, but on any free port and without building first.
import { host } from '../../tools/sandbox/host.ts';

const [build, dataDir] = process.argv.slice(2);
const stopping = new AbortController();
process.on('SIGINT', () => {
  stopping.abort();
  process.exit();
});

const { url } = await host({ port: 0, dataDir, build, signal: stopping.signal });
console.log(`Serving ${url}.`);
