import { ArrowLeft, ArrowRight, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Picture } from '../../../components/catalogue/Picture.tsx';
import { Check } from '../../../components/forms/Check.tsx';
import { productOf } from '../../../domain/catalogue/product-entry.ts';
import { colorsOf } from '../../../domain/catalogue/product.ts';
import { PhotoInput } from '../parts/PhotoInput.tsx';
import type { Editor } from './use-editor.ts';

export function PhotoFields({ editor: { entry, sources, change } }: { editor: Editor }): ReactNode {
  const { images } = entry;
  const { pictures } = productOf(entry, (src) => sources[src] ?? '/missing');

  return (
    <>
      <h2 className="label">Photos</h2>
      <ol className="photos">
        {images.map((image, index) => {
          const label = `photo ${index + 1}`;
          const set = (fields: Partial<typeof image>): void =>
            change({ images: images.with(index, { ...image, ...fields }) });
          const moveTo = (place: number): void =>
            change({ images: images.toSpliced(index, 1).toSpliced(place, 0, image) });
          return (
            <li className="stack" key={index}>
              <Picture source={pictures[index]?.source ?? null} alt={label} sizes="160px" />
              <select
                className="input"
                aria-label={`Color of ${label}`}
                value={image.color ?? ''}
                onChange={({ target }) => set({ color: target.value || undefined })}
              >
                <option value="">Any color</option>
                {colorsOf(entry.variants).map((color) => (
                  <option key={color}>{color}</option>
                ))}
              </select>
              <Check
                checked={image.view === 'back'}
                onChange={(isBack) => set({ view: isBack ? 'back' : 'front' })}
              >
                Back view
              </Check>
              <div className="row">
                <button
                  className="icon-button"
                  type="button"
                  aria-label={`Move ${label} earlier`}
                  disabled={index === 0}
                  onClick={() => moveTo(index - 1)}
                >
                  <ArrowLeft />
                </button>
                <button
                  className="icon-button"
                  type="button"
                  aria-label={`Move ${label} later`}
                  disabled={index === images.length - 1}
                  onClick={() => moveTo(index + 1)}
                >
                  <ArrowRight />
                </button>
                <button
                  className="icon-button"
                  type="button"
                  aria-label={`Remove ${label}`}
                  onClick={() => change({ images: images.toSpliced(index, 1) })}
                >
                  <Trash2 />
                </button>
              </div>
            </li>
          );
        })}
      </ol>
      <PhotoInput
        label="Add photos"
        multiple
        onPhoto={(src) => change((current) => ({ ...current, images: [...current.images, { src }] }))}
      />
    </>
  );
}
