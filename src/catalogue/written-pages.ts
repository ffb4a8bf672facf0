// The pages whose words are in content/pages. For the build only.
import type { MarkdownInstance } from 'astro';
import { z } from 'zod';
import { escapeMarkup } from './markup.ts';
import { fillPlaceholders } from './placeholders.ts';
import { settings } from './settings.ts';

const sources = import.meta.glob<MarkdownInstance<object>>('../../content/pages/*.md');

const text = z.string().trim().min(1);
const pageSchema = z.strictObject({ title: text, description: text, lead: text });
const aboutSchema = pageSchema.extend({
  headline: text,
  values: z.array(z.strictObject({ title: text, text })),
  mission: text,
});

type Written<Schema extends z.ZodType> = z.output<Schema> & { html: string };

export function readLegalPage(name: string): Promise<Written<typeof pageSchema>> {
  return readPage(name, pageSchema);
}

export function readAboutPage(): Promise<Written<typeof aboutSchema>> {
  return readPage('about', aboutSchema);
}

async function readPage<Schema extends z.ZodType<object>>(
  name: string,
  schema: Schema,
): Promise<Written<Schema>> {
  const file = `content/pages/${name}.md`;
  const source = await sources[`../../${file}`]?.();
  if (!source) throw new Error(`${file} is missing.`);

  const filled: unknown = JSON.parse(JSON.stringify(source.frontmatter), (_, value: unknown) =>
    typeof value === 'string' ? fillPlaceholders(value, { settings, file }) : value,
  );
  const fields = schema.safeParse(filled);
  if (!fields.success) throw new Error(`${file} is not valid:\n${z.prettifyError(fields.error)}`);

  const html = fillPlaceholders(await source.compiledContent(), { settings, file, escape: escapeMarkup });
  return { ...fields.data, html };
}
