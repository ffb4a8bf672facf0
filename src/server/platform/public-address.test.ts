import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { listen, LOOPBACK } from '../../../tools/sandbox/loopback.ts';
import { readConfig } from './config.ts';
import { INTERNET, publicFetchOver } from './public-address.ts';

const PUBLIC = '93.184.215.14';
const init = () => ({ signal: AbortSignal.timeout(5000) });

/** A network that exists only here: `hosts` are its names, and `redirects` what its addresses answer. */
function fakeNetwork(hosts, redirects = {}) {
  const sent = [];
  const fetchPublic = publicFetchOver({
    resolve: async (host) => hosts[host] ?? Promise.reject(new Error('ENOTFOUND')),
    async send({ href }, ips, { method = 'GET', body }) {
      sent.push({ href, ips, method, body });
      const Location = redirects[href];
      return Location ? new Response(null, { status: 302, headers: { Location } }) : new Response('ok');
    },
  });
  return { fetchPublic, sent };
}

test.each([
  ...[
    '127.0.0.1',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '0.0.0.0',
    '224.0.0.1',
  ],
  ...['::1', '::', 'fe80::1', 'fd00::1', '::ffff:10.0.0.1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::'],
])('nothing is sent to a host that has the address %s, even beside a public one', async (ip) => {
  const { fetchPublic, sent } = fakeNetwork({ 'cdn.test': [PUBLIC, ip] });
  await expect(fetchPublic('https://cdn.test/a.jpg', init())).rejects.toThrow('is not a public address');
  expect(sent).toEqual([]);
});

test.each([
  ['http://cdn.test/a.jpg', 'is not a plain https address'],
  ['https://user:word@cdn.test/a.jpg', 'is not a plain https address'],
  ['file:///a.jpg', 'is not a plain https address'],
  ['a.jpg', 'is not a plain https address'],
  ['https://10.0.0.1/a.jpg', 'is not a public address'],
  ['https://0x0a.1/a.jpg', 'is not a public address'],
  ['https://[::ffff:10.0.0.1]/a.jpg', 'is not a public address'],
  ['https://unknown.test/a.jpg', 'could not be reached'],
])('%s is refused, both directly and after a redirect', async (address, reason) => {
  const start = 'https://cdn.test/start';
  const { fetchPublic, sent } = fakeNetwork({ 'cdn.test': [PUBLIC] }, { [start]: address });
  await expect(fetchPublic(address, init())).rejects.toThrow(reason);
  if (URL.canParse(address)) await expect(fetchPublic(start, init())).rejects.toThrow(reason);
  expect(sent.filter(({ href }) => href !== start)).toEqual([]);
});

test('a GET follows redirects, each to the addresses that were checked, but not for ever', async () => {
  const { fetchPublic, sent } = fakeNetwork(
    { 'old.test': [PUBLIC], 'new.test': ['2606:4700::1'] },
    { 'https://old.test/a': '//new.test/b', 'https://old.test/loop': '/loop' },
  );
  expect(await (await fetchPublic('https://old.test/a', init())).text()).toBe('ok');
  expect(sent).toMatchObject([
    { href: 'https://old.test/a', ips: [PUBLIC] },
    { href: 'https://new.test/b', ips: ['2606:4700::1'] },
  ]);
  await expect(fetchPublic('https://old.test/loop', init())).rejects.toThrow('redirects too many times');
});

test('a POST is sent once, and a redirect is its answer', async () => {
  const { fetchPublic, sent } = fakeNetwork({ 'hook.test': [PUBLIC] }, { 'https://hook.test/': '/other' });
  const { status } = await fetchPublic('https://hook.test/', { ...init(), method: 'POST', body: '{}' });
  expect([status, sent]).toMatchObject([302, [{ method: 'POST', body: '{}' }]]);
});

test("the connection goes to the given IP address, and asks there for the URL's host", async () => {
  const server = createServer();
  onTestFinished(() => void server.close());
  const url = new URL(`https://pictures.invalid:${await listen(server, 0)}/`);
  const failed = expect(INTERNET.send(url, [LOOPBACK], init())).rejects.toThrow();
  const [socket] = await once(server, 'connection');
  const [hello] = await once(socket, 'data');
  socket.destroy();
  expect(hello.includes('pictures.invalid')).toBe(true);
  await failed;
});

test('only a shop in development can have a stand-in for other sites, and only on its own machine', () => {
  const env = { STAND_IN_WEB_URL: 'http://127.0.0.1:4321/web' };
  expect(readConfig(env, 'dev').standInWebUrl).toBe(env.STAND_IN_WEB_URL);
  for (const context of ['production', 'deploy-preview', 'branch-deploy', undefined])
    expect(readConfig(env, context).standInWebUrl).toBeUndefined();
  expect(readConfig({ STAND_IN_WEB_URL: 'http://other.test/web' }, 'dev').standInWebUrl).toBeUndefined();
  expect(readConfig({ ...env, USE_LIVE_SERVICES: '1' }, 'dev').standInWebUrl).toBeUndefined();
});
