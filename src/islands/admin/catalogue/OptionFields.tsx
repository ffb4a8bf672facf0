import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Field } from '../../../components/forms/Field.tsx';
import {
  addOption,
  removeOption,
  renameColor,
  whyNotRename,
} from '../../../domain/catalogue/editing/options.ts';
import { colorsOf, type Options, sizesOf } from '../../../domain/catalogue/product.ts';
import { compareSizes } from '../../../domain/catalogue/size-order.ts';
import { type Editor, newSku } from './use-editor.ts';
import { WeightFields } from './WeightFields.tsx';

export function OptionFields({ editor }: { editor: Editor }): ReactNode {
  const { entry, change } = editor;
  const remove = (option: keyof Options, value: string): void => change(removeOption(entry, option, value));
  return (
    <>
      <h2 className="label">Sizes and colors</h2>
      <div className="row">
        {sizesOf(entry.variants)
          .sort(compareSizes)
          .map((size) => (
            <button
              className="button button--outline button--small"
              type="button"
              key={size}
              aria-label={`Remove size ${size}`}
              onClick={() => remove('size', size)}
            >
              {size} <X />
            </button>
          ))}
      </div>
      <AddOptionField editor={editor} option="size" example="S, M, L, XL" />

      {colorsOf(entry.variants).map((color) => (
        <div className="option" key={color}>
          <input
            type="color"
            aria-label={`Swatch of ${color}`}
            value={entry.swatches[color] ?? '#808080'}
            onChange={({ target }) => change({ swatches: { ...entry.swatches, [color]: target.value } })}
          />
          <ColorName editor={editor} color={color} />
          <button
            className="icon-button"
            type="button"
            aria-label={`Remove color ${color}`}
            onClick={() => remove('color', color)}
          >
            <X />
          </button>
        </div>
      ))}
      <AddOptionField editor={editor} option="color" example="Black, Bone" />

      <WeightFields editor={editor} />
      <Field
        label="Units of each new size and color"
        type="number"
        min={0}
        required
        defaultValue={editor.openingStock}
        onChange={({ target }) => editor.setOpeningStock(Number(target.value))}
      />
    </>
  );
}

/** The field that renames a colour. A name that is not allowed makes the field invalid, which blocks Save. */
function ColorName({ editor: { entry, change }, color }: { editor: Editor; color: string }): ReactNode {
  return (
    <input
      className="input"
      aria-label={`Rename ${color}`}
      defaultValue={color}
      onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      onChange={({ target }) =>
        target.setCustomValidity(whyNotRename(entry, color, target.value.trim()) ?? '')
      }
      onBlur={({ target }) => change(renameColor(entry, color, target.value.trim()))}
    />
  );
}

/**
 * The field that adds sizes or colours, separated by commas. The values are added on Enter and also on
 * leaving the field, so that Save never misses them.
 */
function AddOptionField({
  editor,
  option,
  example,
}: {
  editor: Editor;
  option: keyof Options;
  example: string;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  function add(): void {
    if (!input.current?.value) return;
    const values = input.current.value.split(',').map((value) => value.trim());
    editor.change(values.reduce((entry, value) => addOption(entry, option, value, newSku), editor.entry));
    input.current.value = '';
  }

  return (
    <Field
      ref={input}
      label={`Add ${option}s`}
      placeholder={example}
      onBlur={add}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        add();
      }}
    />
  );
}
