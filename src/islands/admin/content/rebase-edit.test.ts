import { expect, test } from 'vitest';
import { rebaseEdit } from './rebase-edit.ts';

const webhook = { url: 'https://example.com/a', secret: 'whsec_a' };

test("a draft takes a colleague's other fields, and remembers what it saw of its own", () => {
  const edit = {
    was: { mail: { subject: 'Old' }, amounts: [25] },
    value: { mail: { subject: 'Mine' }, amounts: [25] },
  };
  expect(rebaseEdit(edit, { mail: { subject: 'Theirs', text: 'New' }, amounts: [25, 50] })).toEqual({
    was: { mail: { subject: 'Old', text: 'New' }, amounts: [25, 50] },
    value: { mail: { subject: 'Mine', text: 'New' }, amounts: [25, 50] },
  });
});

test('a save whose reply was lost is no longer an edit', () => {
  expect(rebaseEdit({ was: {}, value: { webhook } }, { webhook }).was).toEqual({ webhook });
});

test('an edited webhook that a colleague has turned off keeps its secret', () => {
  const edit = { was: { webhook }, value: { webhook: { ...webhook, url: 'https://example.com/b' } } };
  expect(rebaseEdit(edit, {})).toEqual(edit);
});
