// Finds faults that the content's schema does not catch, such as those that would fail the site's build. Only what
// a save changes is checked, so that staff are never refused for something that they did not write.
import { isUpload } from '../catalogue/picture.ts';
import { changedPaths, valueAt, isFields } from './merge-patch.ts';
import { redirectFaults, type RedirectContext } from './redirect-faults.ts';
import { normalizePath, normalizeRedirects } from '../publishing/redirects.ts';
import { isSame } from '../same.ts';
import type { Page } from './content.schema.ts';
import { isRequiredPage, type Content } from './content.ts';
import { picturesInMarkdown } from './markdown.ts';
import { BRAND_SETTINGS, IMAGES_FROM_PAGE, isKnownPicture, picturesIn, type Hashes } from './pictures.ts';
import { unknownPlaceholder } from './placeholders.ts';
import { isTakenByShop, pageSlugOf } from './routes.ts';

/** A field, and a complaint that completes a sentence about it. */
type Fault = [field: string, complaint: string];

const MAX_PAGE_LENGTH = 60_000;
const MAX_TEXT_LENGTH = 2100;
const MAX_NUMBER = 1_000_000;
const MAX_REDIRECTS = 5000;

interface Context {
  /**
   * The content before this save, then the content as the files in content/ have it. A picture, page or redirect
   * that is already in either is not reported as a fault.
   */
  accepted: Content[];
  hashes: Hashes;
  products: RedirectContext['products'];
}

export function contentFaults(wanted: Content, context: Context): Fault[] {
  const slugs = new Set([wanted, ...context.accepted].flatMap(({ pages }) => Object.keys(pages)));
  return [
    ...sizeFaults(wanted, context),
    ...pictureFaults(wanted, context),
    ...[...slugs].flatMap((slug) => pageFaults(slug, wanted, context)),
    ...faultsOfRedirects(wanted, context),
  ];
}

/**
 * Finds changed settings and size guides that are too large. The files in content/ have no size limits, but
 * staff's changes need them, because they are kept in storage and bundled with every server function.
 */
function sizeFaults(wanted: Content, { accepted: [current] }: Context): Fault[] {
  function faultsIn(value: unknown, field: string): Fault[] {
    if (typeof value === 'number') return value > MAX_NUMBER ? [[field, 'is too large']] : [];
    if (JSON.stringify(value ?? '').length > (typeof value === 'string' ? MAX_TEXT_LENGTH : MAX_PAGE_LENGTH))
      return [[field, 'is too long']];
    if (Array.isArray(value)) return value.flatMap((each, index) => faultsIn(each, `${field}[${index}]`));
    return isFields(value)
      ? Object.entries(value).flatMap(([name, each]) => faultsIn(each, `${field}.${name}`))
      : [];
  }
  return changedPaths(current, wanted)
    .filter(([part]) => part === 'settings' || part === 'sizeGuides')
    .flatMap((path) => faultsIn(valueAt(wanted, path), path.join('.').slice(0, 100)));
}

function pictureFaults(wanted: Content, { accepted, hashes }: Context): Fault[] {
  const named = new Set(accepted.flatMap(picturesIn).map(({ picture }) => picture));
  const pictures = picturesIn(wanted)
    .filter(({ picture }) => !named.has(picture) && !isKnownPicture(picture, hashes))
    .map(({ path }) => path.join('.').replace(/\.(\d+)/g, '[$1]'));
  const brand = BRAND_SETTINGS.filter((name) => {
    const picture = wanted.settings[name];
    return picture && !isUpload(picture) && !accepted.some(({ settings }) => settings[name] === picture);
  }).map((name) => `settings.${name}`);
  return [...pictures, ...brand].map((field) => [field, 'is not known']);
}

function pageFaults(slug: string, { pages, settings }: Content, { accepted, hashes }: Context): Fault[] {
  const page: Page | undefined = Object.hasOwn(pages, slug) ? pages[slug] : undefined;
  if (isRequiredPage(slug) && (!page || page.hidden))
    return [['page.hidden', 'cannot be set, and the page cannot be deleted: the shop links to it']];
  if (!page) return [];
  if (isTakenByShop(slug, settings)) return [['page.address', `/${slug} is one of the shop's own`]];
  if (accepted.some((content) => isSame(content.pages[slug], page))) return [];

  const faults: Fault[] = [];
  if (!isValidSlug(slug))
    faults.push([
      'page.address',
      'must be up to 80 lower-case letters and digits, with dashes between words',
    ]);
  if (!page.title?.trim()) faults.push(['page.title', 'is required']);
  if (JSON.stringify(page).length > MAX_PAGE_LENGTH)
    return [
      ...faults,
      ['page.body', `must have at most ${MAX_PAGE_LENGTH.toLocaleString('en-US')} characters`],
    ];
  for (const [field, value] of Object.entries(page)) {
    const unknown = unknownPlaceholder(JSON.stringify(value));
    if (unknown)
      faults.push([`page.${field}`, `has ${unknown}, which is not a detail that the shop can fill in`]);
  }
  const missing = picturesInMarkdown(page.html === false ? (page.body ?? '') : '').find(
    (src) => !isKnownPicture(src.replace(IMAGES_FROM_PAGE, ''), hashes),
  );
  return missing ? [...faults, ['page.body', `has a picture that is not known: ${missing}`]] : faults;
}

function isValidSlug(slug: string): boolean {
  const hasOnlyNamedParts = slug.split('/').every((part) => /^[\p{L}\p{N}]/u.test(part));
  return slug === pageSlugOf(slug) && hasOnlyNamedParts && [...slug].length <= 80;
}

function faultsOfRedirects(wanted: Content, { accepted, products }: Context): Fault[] {
  const added = new Set(
    Object.entries(wanted.redirects)
      .filter(([from, to]) => !accepted.some(({ redirects }) => redirects[from] === to))
      .map(([from]) => normalizePath(from)),
  );
  if (added.size === 0) return [];
  const rules = normalizeRedirects(wanted.redirects);
  if (rules.size > MAX_REDIRECTS)
    return [['redirects', `must be at most ${MAX_REDIRECTS.toLocaleString('en-US')}`]];
  return [...redirectFaults(rules, { ...wanted, products })]
    .filter(([from]) => added.has(from))
    .slice(0, 1)
    .map(([from, fault]) => ['redirects', `have a rule for ${from} that ${fault}`]);
}
