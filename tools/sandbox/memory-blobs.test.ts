import { getStore } from '@netlify/blobs';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../tests/support/command.ts';
import { atomicBlobs } from './blobs.ts';
import { memoryBlobs } from './memory-blobs.ts';

describe.each([
  ['storage in memory', () => memoryBlobs('token')],
  ["Netlify's local server", () => atomicBlobs(scratchFolder(), 'token')],
])('%s', (_, start) => {
  function storeOn(server = start(), name = 'shop', token = 'token') {
    const fetch = async (url, init) => server(new Request(url, init));
    return getStore({ name, siteID: 'site', token, edgeURL: 'http://blobs.test', fetch });
  }

  test('a blob is read with the MD5 of its content as its etag, until it is deleted', async () => {
    const store = storeOn();
    const etag = '"900150983cd24fb0d6963f7d28e17f72"';
    expect(await store.set('bags/a', 'abc')).toEqual({ modified: true, etag });
    expect(await store.getWithMetadata('bags/a')).toMatchObject({ data: 'abc', etag });
    expect(await store.getWithMetadata('bags/a', { etag })).toMatchObject({ data: null, etag });
    expect(await store.getWithMetadata('bags/a', { etag: '"old"' })).toMatchObject({ data: 'abc' });
    await store.delete('bags/a');
    await store.delete('bags/a');
    expect(await store.get('bags/a')).toBeNull();
  });

  test('of conditional writes that race, one lands', async () => {
    const store = storeOn();
    const race = async (texts, condition) =>
      (await Promise.all(texts.map((text) => store.set('stock', text, condition)))).filter(
        ({ modified }) => modified,
      );
    const created = await race(['a', 'b', 'c'], { onlyIfNew: true });
    expect(created).toHaveLength(1);
    expect(await race(['d', 'e', 'f'], { onlyIfMatch: created[0].etag })).toHaveLength(1);
  });

  test('a write that expects a blob does not bring back one that was deleted', async () => {
    const store = storeOn();
    const { etag } = await store.set('stock', 'a');
    await store.delete('stock');
    await Promise.allSettled([store.set('stock', 'b', { onlyIfMatch: etag })]);
    expect(await store.get('stock')).toBeNull();
  });

  test.each([
    [{}, ['order-list', 'orders/1', 'orders/2026/03/2', 'stock'], []],
    [{ prefix: 'orders/' }, ['orders/1', 'orders/2026/03/2'], []],
    [{ directories: true }, ['order-list', 'stock'], ['orders/']],
    [{ directories: true, prefix: 'order' }, ['order-list'], ['orders/']],
    [{ directories: true, prefix: 'orders/' }, ['orders/1'], ['orders/2026/']],
    [{ directories: true, prefix: 'bags/' }, [], []],
  ])('a listing with %j has the keys %j and the directories %j', async (options, keys, directories) => {
    const store = storeOn();
    for (const key of ['stock', 'orders/2026/03/2', 'orders/1', 'order-list']) await store.set(key, key);
    const listed = await store.list(options);
    expect(listed.blobs.map(({ key }) => key)).toEqual(keys);
    expect(listed.directories).toEqual(directories);
  });

  test("a store has none of another's blobs, and a wrong token reads nothing", async () => {
    const server = start();
    await storeOn(server).set('stock', 'a');
    expect(await storeOn(server, 'preview').get('stock')).toBeNull();
    await expect(storeOn(server, 'shop', 'wrong').get('stock')).rejects.toThrow('403');
  });
});
