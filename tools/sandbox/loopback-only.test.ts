import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('under `npm run dev`, a server that names no address listens only on this machine', () => {
  const script = `
    for (const where of [[0], ['0'], [0, undefined], [{ port: 0 }], [{ port: 0, host: undefined }]]) {
      const server = require('node:http').createServer();
      server.listen(...where, () => (console.log(server.address().address), server.close()));
    }`;
  const args = ['--import=./tools/sandbox/loopback-only.mjs', '--input-type=commonjs', '-e', script];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('127.0.0.1\n'.repeat(5));
});
