import type { ReactNode } from 'react';
import { Check } from '../../../../components/forms/Check.tsx';
import { countOf } from '../../../../domain/words.ts';
import { MAX_TAGS } from '../../../../spreadsheets/products/merge/collections.ts';
import type { ImportChoices } from '../../../../spreadsheets/products/shop-import.ts';
import type { PreviewedImport } from './run-import.ts';

interface Props {
  previewed: PreviewedImport;
  onChange(choices: ImportChoices): void;
}

/** Whether to replace the sample products, and which tags to make collections of. */
export function ImportChoiceFields({ previewed: { choices, samples, tags }, onChange }: Props): ReactNode {
  const setTags = (slugs: string[]): void => onChange({ ...choices, tags: slugs });
  return (
    <>
      {samples.length > 0 && (
        <div>
          <Check
            checked={choices.replacesSamples}
            onChange={(replacesSamples) => onChange({ ...choices, replacesSamples })}
          >
            Replace the sample products
          </Check>
          <p className="small muted">
            Removes the {countOf(samples.length, 'product')} that the shop started with, such as {samples[0]}.
            Past orders stay as they are.
          </p>
        </div>
      )}
      {tags.length > 0 && (
        <details className="disclosure">
          <summary>
            Make collections from tags ({choices.tags.length} of {tags.length})
          </summary>
          {tags.length <= MAX_TAGS && (
            <Check
              checked={choices.tags.length === tags.length}
              onChange={(isOn) => setTags(isOn ? tags.map(({ slug }) => slug) : [])}
            >
              Every tag
            </Check>
          )}
          <div className="tick-list checks">
            {tags.map(({ slug, title, handles }) => (
              <Check
                key={slug}
                checked={choices.tags.includes(slug)}
                onChange={(isOn) =>
                  setTags(isOn ? [...choices.tags, slug] : choices.tags.filter((each) => each !== slug))
                }
              >
                {title} <span className="muted">({handles.length})</span>
              </Check>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
