import '../../../components/brand/prose.css';
import type { ReactNode } from 'react';
import { Headline } from '../../../components/brand/Headline.tsx';
import type { Page } from '../../../domain/content/content.schema.ts';
import { renderMarkdown } from '../../../domain/content/markdown.ts';
import { fillKnownPlaceholders } from '../../../domain/content/placeholders.ts';
import { escapeMarkup } from '../../../domain/markup.ts';
import type { SettingsView } from '../../../server/content/settings.ts';
import { pagePictureUrl } from './picture-url.ts';

export function PagePreview({ page, content }: { page: Page; content: SettingsView }): ReactNode {
  const { title = '', headline = title, lead = '', body = '' } = page;
  const values = new Map(Object.entries(content.placeholders));
  const html = renderMarkdown(body, (src) => ({ src: pagePictureUrl(src, content.stems) }));
  return (
    <div className="stack page-preview">
      <p className="label muted">As shoppers will see it</p>
      <div className="stack page-preview__page" role="region" aria-label="Preview" tabIndex={0}>
        <Headline as="p" look="title" text={fillKnownPlaceholders(headline, values)} />
        {lead && <p className="lead muted">{fillKnownPlaceholders(lead, values)}</p>}
        <div
          className="prose"
          inert
          dangerouslySetInnerHTML={{ __html: fillKnownPlaceholders(html, values, escapeMarkup) }}
        />
      </div>
    </div>
  );
}
