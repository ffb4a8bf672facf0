// Describes, in plain language for the shop's owner, what differs between two versions of the content.
import { isUpload } from '../catalogue/picture.ts';
import { countOf, excerptOf } from '../words.ts';
import type { Content } from './content.ts';
import { changedPaths, isFields, valueAt, type Path } from './merge-patch.ts';

const SETTING_NAMES: Record<string, string> = {
  url: 'Web address',
  since: 'Year founded',
  socialPicture: 'Picture for shared links',
  social: 'Social link',
  bulk: 'Wholesale',
  home: 'Home page sections',
  href: 'link',
  min: 'from',
  max: 'to',
};

/** The longest value that is quoted in a description. */
const QUOTED = 40;

export function describeChanges(before: Content, after: Content): string[] {
  const paths = changedPaths(before, after);
  const redirects = paths.filter(([part]) => part === 'redirects').length;
  const changes = paths
    .filter(([part]) => part !== 'redirects')
    .map((path) =>
      path[0] === 'settings' ? describeSetting(path, before, after) : describeItem(path, before, after),
    );
  return [...new Set(changes), ...(redirects > 0 ? [`${countOf(redirects, 'redirect')} changed`] : [])];
}

/** Names the value at a path, as in "Returns, days". */
export function nameAt([part, ...rest]: Path): string {
  const words = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const names = part === 'settings' ? rest.map((name) => SETTING_NAMES[name] ?? words(name)) : rest;
  return names.join(', ').replace(/^./, (first) => first.toUpperCase());
}

function describeSetting(path: Path, before: Content, after: Content): string {
  const [from, to] = [valueAt(before, path), valueAt(after, path)];
  if (to === undefined) return `${nameAt(path)} removed`;
  const [shownFrom, shownTo] = [quote(from), quote(to)];
  if (!shownTo || path.includes('webhook')) return `${nameAt(path)} changed`;
  return `${nameAt(path)}: ${shownFrom ? `${shownFrom} → ` : ''}${shownTo}`;
}

function quote(value: unknown): string | null {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (value === undefined || isFields(value) || Array.isArray(value)) return null;
  return isUpload(String(value)) ? null : excerptOf(String(value), QUOTED) || 'none';
}

const ITEM_NOUNS: Record<string, string> = {
  pages: 'Page',
  sizeGuides: 'Size guide',
  collections: 'Collection',
};

function describeItem([part = '', key = '']: Path, before: Content, after: Content): string {
  const [from, to] = [valueAt(before, [part, key]), valueAt(after, [part, key])];
  const name = `${ITEM_NOUNS[part]} “${valueAt(to ?? from, ['title']) || key}”`;
  if (!to) return `${name} deleted`;
  return `${name} ${from ? 'changed' : 'added'}`;
}
