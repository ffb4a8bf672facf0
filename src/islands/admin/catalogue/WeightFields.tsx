import { useState, type ReactNode } from 'react';
import { Field } from '../../../components/forms/Field.tsx';
import { MAX_GRAMS } from '../../../domain/catalogue/limits.ts';
import { type Options, sizesOf } from '../../../domain/catalogue/product.ts';
import { compareSizes } from '../../../domain/catalogue/size-order.ts';
import { gramsToOunces, ouncesToGrams } from '../../../domain/catalogue/weights.ts';
import type { Editor } from './use-editor.ts';

const UNITS = {
  ounces: { label: 'Ounces', step: 'any', toGrams: ouncesToGrams, fromGrams: gramsToOunces, other: 'grams' },
  grams: { label: 'Grams', step: 1, toGrams: Number, fromGrams: Number, other: 'ounces' },
} as const;

/** One weight for all of a product's variants or, if its sizes weigh differently, one for each size. It is stored in grams. */
export function WeightFields({ editor: { entry, change } }: { editor: Editor }): ReactNode {
  const [unit, setUnit] = useState<keyof typeof UNITS>('ounces');
  const [isAsked, setAsked] = useState(false);
  const { label, step, toGrams, fromGrams, other } = UNITS[unit];
  const sizes = sizesOf(entry.variants).sort(compareSizes);
  const differs = new Set(entry.variants.map(({ grams }) => grams)).size > 1;
  if (differs && !isAsked) setAsked(true);
  const isBySize = isAsked && sizes.length > 1;

  function field(size: string | null): ReactNode {
    const isMeant = (variant: Options): boolean => size === null || variant.size === size;
    const [only, another] = new Set(entry.variants.filter(isMeant).map(({ grams }) => grams));
    const set = (grams: number): void =>
      change({
        variants: entry.variants.map((variant) =>
          isMeant(variant) ? { ...variant, grams: grams || undefined } : variant,
        ),
      });
    return (
      <Field
        key={`${size} ${unit}`}
        label={size ? `${label}, ${size}` : `Weight in ${unit}, for shipping labels`}
        type="number"
        inputMode="decimal"
        min={0}
        max={Math.floor(fromGrams(MAX_GRAMS))}
        step={step}
        placeholder={another ? 'Differs by color' : ''}
        defaultValue={another || only === undefined ? undefined : fromGrams(only)}
        onChange={({ target }) => set(toGrams(Number(target.value)))}
      />
    );
  }

  return (
    <div>
      {isBySize ? <div className="fields">{sizes.map(field)}</div> : field(null)}
      <div className="row">
        <button className="text-button" type="button" onClick={() => setUnit(other)}>
          Use {other}
        </button>
        {!isBySize && sizes.length > 1 && (
          <button className="text-button" type="button" onClick={() => setAsked(true)}>
            Weigh each size
          </button>
        )}
      </div>
    </div>
  );
}
