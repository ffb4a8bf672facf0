import { basename } from 'node:path';
import type { MarkdownInstance } from 'astro';
import { z } from 'zod';
import { plainErrorMessage } from '../domain/error-messages.schema.ts';
import { escapeMarkup } from './markup.ts';
import { fillPlaceholders, withoutDisabledFeatures } from './placeholders.ts';
import { PAGES_FOLDER, shopRouteMatcher, writtenPaths } from './routes.ts';
import { settings } from './settings.ts';

// Loads the pages that the owner writes as Markdown in content/pages. Runs only during the build.

const sources = import.meta.glob<MarkdownInstance<object>>('../../content/pages/**/*.md');

const ABOUT = 'about.md';
const POLICIES = ['return-policy.md', 'privacy-policy.md', 'terms-of-service.md'];
/** Paths that a Markdown page may not use: those of products, collections and Shopify's old URLs. */
const RESERVED_PATHS = /^\/(products?|collections|pages|policies|cart|search)(\/|$)/;

const text = z.string().trim().min(1);
const pageSchema = z.object({
  title: z.coerce.string().trim().min(1),
  description: text.optional(),
  lead: text.optional(),
  menu: z.boolean().default(false),
  footer: z.boolean().default(false),
});
const aboutSchema = pageSchema.extend({
  headline: text.optional(),
  values: z.array(z.strictObject({ title: text, text })).default([]),
  mission: text.optional(),
});

type Written<Schema extends z.ZodType> = z.output<Schema> & { html: string };

export type WrittenPage = Written<typeof pageSchema> & { path: string; isPolicy: boolean };

export function readAboutPage(): Promise<Written<typeof aboutSchema>> {
  return readPage(ABOUT, aboutSchema);
}

let cachedPages: Promise<WrittenPage[]> | undefined;

/**
 * Every Markdown page except About, which has its own layout. The result is cached, because the menu on every
 * page needs it.
 */
export function readWrittenPages(): Promise<WrittenPage[]> {
  return (cachedPages ??= readAll());
}

function readAll(): Promise<WrittenPage[]> {
  const isShopRoute = shopRouteMatcher(settings);
  const paths = writtenPaths();
  const files = [...new Set([...POLICIES, ...paths.keys()])].filter((file) => file !== ABOUT);
  return Promise.all(
    files.map(async (file) => {
      const path = paths.get(file) ?? '';
      const samePathFile = files.find((other) => other !== file && paths.get(other) === path);
      if (path && (samePathFile || isShopRoute(path) || RESERVED_PATHS.test(path))) {
        const takenBy = samePathFile ? `${PAGES_FOLDER}/${samePathFile}` : 'the shop';
        throw new Error(
          `${PAGES_FOLDER}/${file} would be the page ${path}, but ${takenBy} has that address already. Please rename the file.`,
        );
      }
      return { ...(await readPage(file, pageSchema)), path, isPolicy: POLICIES.includes(file) };
    }),
  );
}

async function readPage<Schema extends z.ZodType<object>>(
  name: string,
  schema: Schema,
): Promise<Written<Schema>> {
  const file = `${PAGES_FOLDER}/${name}`;
  const source = await sources[`../../${file}`]?.();
  if (!source) throw new Error(`${file} is missing.`);

  const written = { title: basename(name, '.md'), ...source.frontmatter };
  const filled: unknown = JSON.parse(JSON.stringify(written), (_, value: unknown) =>
    typeof value === 'string' ? fillPlaceholders(value, { settings, file }) : value,
  );
  const fields = schema.safeParse(filled, { error: plainErrorMessage });
  if (!fields.success) throw new Error(`${file} is not valid:\n${z.prettifyError(fields.error)}`);

  const shown = withoutDisabledFeatures(await source.compiledContent(), settings);
  return { ...fields.data, html: fillPlaceholders(shown, { settings, file, escape: escapeMarkup }) };
}
