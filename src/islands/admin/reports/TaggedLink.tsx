import { useState, type ReactNode } from 'react';
import { Field } from '../../../components/forms/Field.tsx';
import { normalizeTag, tagsOf } from '../../../domain/traffic/source.ts';
import { CopyField } from '../parts/CopyField.tsx';

const LABELS = {
  page: 'Page, or its address',
  name: 'Where it will be',
  medium: 'Kind of post',
  campaign: 'Campaign',
};

export function TaggedLink(): ReactNode {
  const [typed, setTyped] = useState({ page: '/', name: 'instagram', medium: 'story', campaign: '' });
  const { page, name, medium, campaign } = typed;
  const target = URL.parse(page.trim(), location.origin);
  const link = new URL(location.origin + (target?.pathname ?? '/') + (target?.search ?? ''));
  const tags = tagsOf({
    name: normalizeTag(name),
    medium: normalizeTag(medium),
    campaign: normalizeTag(campaign),
  });
  for (const key of [...link.searchParams.keys()]) if (key.startsWith('utm_')) link.searchParams.delete(key);
  for (const [key, value] of new URLSearchParams(tags)) link.searchParams.set(key, value);
  return (
    <details className="disclosure">
      <summary>Make a link for a post</summary>
      <div className="stack">
        <div className="fields">
          {(['page', 'name', 'medium', 'campaign'] as const).map((key) => (
            <Field
              key={key}
              label={LABELS[key]}
              autoCapitalize="none"
              value={typed[key]}
              onChange={({ target: { value } }) => setTyped({ ...typed, [key]: value })}
            />
          ))}
        </div>
        <CopyField label="The link" value={link.href} action="Copy Link" />
      </div>
    </details>
  );
}
