import type { ComponentProps, ReactNode } from 'react';
import { Check } from '../../../components/forms/Check.tsx';
import { Field, SelectField, TextField } from '../../../components/forms/Field.tsx';
import { AGE_GROUPS, GENDERS } from '../../../domain/catalogue/audience.ts';
import { parseDollars } from '../../../domain/money.ts';
import type { FormState } from '../../use-form.ts';
import { MoneyField } from '../parts/MoneyField.tsx';
import { useSettings } from '../parts/admin-context.ts';
import { Overridable } from './Overridable.tsx';
import type { Editor, FieldName } from './use-editor.ts';

type InputProps = Pick<ComponentProps<typeof Field>, 'name' | 'label' | 'error'> & {
  onChange(event: { target: { value: string } }): void;
};

const DETAILS = [
  ['fabric', 'Fabric'],
  ['fit', 'Fit'],
  ['care', 'Care'],
  ['origin', 'Origin'],
] as const;
const AUDIENCE = [
  ['gender', 'Gender, for Google', GENDERS],
  ['ageGroup', 'Age group, for Google', AGE_GROUPS],
] as const;
const FLAGS = [
  ['isNew', 'New'],
  ['isFeatured', 'Featured'],
  ['finalSale', 'Final sale'],
  ['hidden', 'Hidden'],
] as const;

export function ProductFields({
  editor,
  form,
  categories,
}: {
  editor: Editor;
  form: FormState;
  categories: string[];
}): ReactNode {
  const { entry } = editor;
  const { timeZone, limits } = useSettings();

  /** Draws the input for one product field, with its Revert link. `read` parses the typed text. */
  function productField(
    name: FieldName,
    label: string,
    read: (text: string) => unknown,
    draw: (props: InputProps) => ReactNode,
  ): ReactNode {
    return (
      <Overridable editor={editor} fields={[name]} key={name}>
        {draw({
          ...form.field(`product.${name}`, label),
          onChange: ({ target }) => editor.change({ [name]: read(target.value) }),
        })}
      </Overridable>
    );
  }
  const dateTimeField = (name: 'saleStartsAt' | 'saleEndsAt' | 'releaseAt', label: string): ReactNode =>
    productField(
      name,
      label,
      (text) => text || null,
      (props) => <Field {...props} type="datetime-local" defaultValue={entry[name] ?? ''} />,
    );

  return (
    <>
      <div className="fields">
        {productField('name', 'Name', String, (props) => (
          <Field {...props} required defaultValue={entry.name} />
        ))}
        {productField('category', 'Category', String, (props) => (
          <Field {...props} required list="categories" defaultValue={entry.category} />
        ))}
      </div>
      <datalist id="categories">
        {categories.map((category) => (
          <option key={category} value={category} />
        ))}
      </datalist>
      {productField('description', 'Description', String, (props) => (
        <TextField {...props} rows={4} defaultValue={entry.description} />
      ))}
      {DETAILS.map(([name, label]) =>
        productField(
          name,
          label,
          (text) => text || undefined,
          (props) => <Field {...props} defaultValue={entry[name]} />,
        ),
      )}
      <div className="fields">
        {AUDIENCE.map(([name, label, options]) =>
          productField(name, label, String, (props) => (
            <SelectField {...props} defaultValue={entry[name]}>
              {options.map((option) => (
                <option key={option}>{option}</option>
              ))}
            </SelectField>
          )),
        )}
      </div>
      <div className="checks">
        {FLAGS.map(([name, label]) => (
          <Overridable editor={editor} fields={[name]} key={name}>
            <Check checked={entry[name]} onChange={(checked) => editor.change({ [name]: checked })}>
              {label}
            </Check>
          </Overridable>
        ))}
      </div>

      <h2 className="label">Price and timing</h2>
      <p className="small muted">
        Times are the shop's own ({timeZone}). Leave them empty for "now" and "until further notice".
      </p>
      <div className="fields">
        {productField(
          'price',
          'Price',
          (text) => parseDollars(text) ?? 0,
          (props) => (
            <MoneyField {...props} required cents={entry.price || null} />
          ),
        )}
        {productField('salePrice', 'Sale price', parseDollars, (props) => (
          <MoneyField {...props} cents={entry.salePrice} />
        ))}
      </div>
      <div className="fields">
        {dateTimeField('saleStartsAt', 'Sale starts')}
        {dateTimeField('saleEndsAt', 'Sale ends')}
      </div>
      <div className="fields">
        {dateTimeField('releaseAt', 'Release time')}
        {productField(
          'limitPerOrder',
          'Limit per order',
          (text) => Number(text) || null,
          (props) => (
            <Field
              {...props}
              type="number"
              min={1}
              placeholder={String(limits.unitsPerProduct)}
              defaultValue={entry.limitPerOrder ?? ''}
            />
          ),
        )}
      </div>
      <div className="fields">
        {productField(
          'limitPerCustomer',
          'Limit per customer',
          (text) => Number(text) || undefined,
          (props) => (
            <Field
              {...props}
              type="number"
              min={1}
              placeholder="None"
              defaultValue={entry.limitPerCustomer}
            />
          ),
        )}
        {productField(
          'holdMinutes',
          'Minutes held at checkout',
          (text) => Number(text) || undefined,
          (props) => (
            <Field
              {...props}
              type="number"
              min={2}
              max={60}
              placeholder="As usual"
              defaultValue={entry.holdMinutes}
            />
          ),
        )}
        {productField(
          'shipsOn',
          'Pre-order: ships by',
          (text) => text || undefined,
          (props) => (
            <Field {...props} type="date" defaultValue={entry.shipsOn} />
          ),
        )}
      </div>
      {entry.shipsOn && (
        <label className="check">
          <input type="checkbox" name="mailsNewDate" /> E-mail this day to buyers who were promised another,
          with a way to cancel
        </label>
      )}
    </>
  );
}
