import { describe, expect, test } from 'vitest';
import { docs } from '../../src/server/storage/documents.ts';
import { compareWith } from './answers.ts';
import { readRecord, RELEASES, reopen } from './record.ts';

function docAt(key) {
  const kind = Object.values(docs).find((each) => each.key === key || key.startsWith(each.prefix));
  return kind.prefix ? kind(key.slice(kind.prefix.length)) : kind;
}

describe.each(RELEASES)('release %s', (release) => {
  test('every document that it stored opens whole', async () => {
    const record = await readRecord(release);
    const { t } = await reopen(release, record);

    for (const { key, text } of record.entries) {
      const data = await t.shop().store.read(docAt(key));
      expect({ data }, key).toMatchObject({ data: JSON.parse(text).data });
    }
  });

  test('its shop trades on, and every route takes its requests and answers as it did', async () => {
    const { calls, ...stored } = await readRecord(release);
    const { t, call } = await reopen(release, stored);
    const { differences, translate } = compareWith(JSON.stringify(stored));

    for (const { request, answer } of calls) {
      const found = differences(answer, await call(translate(request)));
      expect(found, `${request.method} ${request.path}`).toEqual([]);
    }
    expect(t.logs()).toEqual([]);
  });
});
