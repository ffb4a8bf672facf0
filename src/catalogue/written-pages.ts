// Turns the owner's Markdown pages into HTML. Runs only during the build.
import { join } from 'node:path';
import type { MarkdownInstance } from 'astro';
import sharp from 'sharp';
import { isRemote, isUpload, pictureSrcSet, pictureUrl, wholeOf } from '../domain/catalogue/picture.ts';
import { ABOUT_PAGE, POLICY_PAGES } from '../domain/content/content.ts';
import { picturesInMarkdown, renderMarkdown, type PictureAttributes } from '../domain/content/markdown.ts';
import { IMAGES_FROM_PAGE, withStem } from '../domain/content/pictures.ts';
import { fillPlaceholders, withoutDisabledFeatures } from '../domain/content/placeholders.ts';
import { isTakenByShop } from '../domain/content/routes.ts';
import { escapeMarkup } from '../domain/markup.ts';
import { builtContent } from './built-content.ts';
import { addressTaken, pageFiles } from './page-files.ts';
import { hashes } from './products.ts';
import { uploadedFile } from './published.ts';
import { settings } from './settings.ts';

const sources = import.meta.glob<MarkdownInstance<object>>('../../content/pages/**/*.md');
const files = pageFiles('content');

export type WrittenPage = Omit<(typeof builtContent.pages)[string], 'html' | 'body'> & {
  html: string;
  path: string;
  isPolicy: boolean;
};

/** The pages that are not hidden, policies first. */
export const shownSlugs = [...new Set([...POLICY_PAGES, ...Object.keys(builtContent.pages)])].filter(
  (slug) => !builtContent.pages[slug]?.hidden,
);

let cachedPages: Promise<WrittenPage[]> | undefined;

/** Every page except About, which has its own layout. The result is cached, because every page's menu needs it. */
export function readWrittenPages(): Promise<WrittenPage[]> {
  return (cachedPages ??= Promise.all(shownSlugs.filter((slug) => slug !== ABOUT_PAGE).map(readPage)));
}

export async function readPage(slug: string): Promise<WrittenPage> {
  const name = files.get(slug) ?? `${slug}.md`;
  const file = `content/pages/${name}`;
  const page = builtContent.pages[slug];
  if (!page) throw new Error(`${file} is missing.`);
  if (isTakenByShop(slug, settings)) throw addressTaken(name, slug, 'the shop');

  const { html: allowsHtml, body, ...fields } = page;
  // A page that allows HTML is rendered by Astro from its file, HTML included. A page written in the admin goes
  // through `renderMarkdown` instead, which escapes any HTML.
  const source = allowsHtml ? await sources[`../../${file}`]?.() : undefined;
  const rendered = source ? await source.compiledContent() : await renderWithPictures(body);
  const filled: typeof fields = JSON.parse(JSON.stringify(fields), (_, value: unknown) =>
    typeof value === 'string' ? fillPlaceholders(value, { settings, file }) : value,
  );
  return {
    ...filled,
    title: filled.title || slug,
    html: fillPlaceholders(withoutDisabledFeatures(rendered, settings), {
      settings,
      file,
      escape: escapeMarkup,
    }),
    path: `/${slug}`,
    isPolicy: POLICY_PAGES.includes(slug),
  };
}

async function renderWithPictures(body: string): Promise<string> {
  const pictures = picturesInMarkdown(body).map(async (src) => [src, await attributesOf(src)] as const);
  const attributes = new Map(await Promise.all(pictures));
  return renderMarkdown(body, (src) => attributes.get(src) ?? null);
}

async function attributesOf(src: string): Promise<PictureAttributes> {
  if (isRemote(src)) return { src, referrerpolicy: 'no-referrer' };
  const picture = src.replace(IMAGES_FROM_PAGE, '');
  if (!isUpload(picture) && !hashes[picture]) return null;
  const file = isUpload(picture) ? uploadedFile(picture) : join('content/images', picture);
  if (!file) return null;
  const source = wholeOf(withStem(picture, hashes));
  return {
    src: pictureUrl(source, 1200),
    srcset: pictureSrcSet(source) ?? '',
    sizes: '(min-width: 900px) 50rem, 92vw',
    ...(await sharp(file).metadata()).autoOrient,
  };
}
