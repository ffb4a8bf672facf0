// Form fields that each edit one value of a draft (a form's unsaved data, from use-draft.ts). A field names its
// value by a path, such as "shipping.rates[0].price".
import { createContext, use, type ComponentProps, type ReactNode } from 'react';
import { Check } from '../../../components/forms/Check.tsx';
import { Field, SelectField, TextField } from '../../../components/forms/Field.tsx';
import type { FormState } from '../../use-form.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import type { Draft } from './use-draft.ts';

const Editing = createContext<{ draft: Draft<object>; form: FormState; name: string } | null>(null);

interface FormProps<T> {
  action: string;
  draft: Draft<T>;
  /** The prefix of the field paths in the server's validation errors, such as "settings" in "settings.name". */
  name: string;
  children: ReactNode;
}

export function DraftForm<T extends object>({ action, draft, name, children }: FormProps<T>): ReactNode {
  // The cast drops `T`, which the fields cannot use: they look their values up by string paths.
  const untyped = draft as unknown as Draft<object>;
  return (
    <ActionForm action={action} submit={draft.save} isLong>
      {(form) => <Editing value={{ draft: untyped, form, name }}>{children}</Editing>}
    </ActionForm>
  );
}

function withValue(parent: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  const child = withValue(Reflect.get(Object(parent), step), rest, value);
  return Array.isArray(parent) ? parent.with(Number(step), child) : { ...Object(parent), [step]: child };
}

interface Bound<Value> {
  value: Value | undefined;
  /** The value without this form's unsaved edits. */
  saved: Value | undefined;
  /**
   * Sets the value. If given a function, calls it with the latest value. Use that after slow work such as an
   * upload, during which the value can change.
   */
  set(value: Value | undefined | ((earlier: Value | undefined) => Value)): void;
  field(label: string): ReturnType<FormState['field']>;
}

export function useValue<Value>(path: string): Bound<Value> {
  const editing = use(Editing);
  if (!editing) throw new Error('This field belongs inside a DraftForm');
  const { draft, form, name } = editing;
  const steps = path.match(/[^.[\]]+/g) ?? [];
  const read = (whole: unknown): Value | undefined =>
    steps.reduce((parent, step) => Reflect.get(Object(parent), step) ?? undefined, whole) as
      | Value
      | undefined;
  return {
    value: read(draft.value),
    saved: read(draft.saved),
    set: (value) =>
      draft.update((whole) =>
        Object(withValue(whole, steps, value instanceof Function ? value(read(whole)) : value)),
      ),
    field: (label) => form.field(`${name}.${path}`, label),
  };
}

interface Props {
  path: string;
  label: string;
}

type InputProps = Props & Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

/** A one-line text field. Emptying it sets the value to undefined, or to "" if the field is `required`. */
export function Words({ path, label, ...input }: InputProps): ReactNode {
  const { value = '', set, field } = useValue<string | number>(path);
  const empty = input.required ? '' : undefined;
  return (
    <Field {...field(label)} {...input} value={value} onChange={({ target }) => set(target.value || empty)} />
  );
}

export function Paragraphs({ path, label, ...area }: Props & ComponentProps<'textarea'>): ReactNode {
  const { value = '', set, field } = useValue<string>(path);
  return (
    <TextField
      {...field(label)}
      rows={3}
      {...area}
      value={value}
      onChange={({ target }) => set(target.value || undefined)}
    />
  );
}

export function Dollars(props: InputProps): ReactNode {
  return <Words inputMode="decimal" {...props} />;
}

export function Link(props: InputProps): ReactNode {
  return <Words autoCapitalize="none" spellCheck={false} {...props} />;
}

export function Whole({ path, label, ...input }: InputProps): ReactNode {
  const { value = '', set, field } = useValue<number>(path);
  return (
    <Field
      {...field(label)}
      type="number"
      inputMode="numeric"
      min={0}
      {...input}
      value={value}
      onChange={({ target }) => set(target.value ? Number(target.value) : undefined)}
    />
  );
}

/** A checkbox for a boolean setting. `usually` is shown while the setting is undefined. */
export function Switch({ path, label, usually = false }: Props & { usually?: boolean }): ReactNode {
  const { value = usually, set } = useValue<boolean>(path);
  return (
    <Check checked={value} onChange={set}>
      {label}
    </Check>
  );
}

/** A drop-down list. `options` maps each value to its label. The first is shown while the setting is undefined. */
export function Choice({ path, label, options }: Props & { options: Record<string, string> }): ReactNode {
  const { value = Object.keys(options)[0], set, field } = useValue<string>(path);
  return (
    <SelectField {...field(label)} value={value} onChange={({ target }) => set(target.value || undefined)}>
      {Object.entries(options).map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </SelectField>
  );
}

/** A group of fields under a heading. `affects` is a caption that tells staff what the fields affect. */
export function Group({
  title,
  affects,
  children,
}: {
  title: string;
  affects?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="setting-group">
      <div>
        <h2 className="label">{title}</h2>
        {affects && <p className="small muted">{affects}</p>}
      </div>
      <div className="stack">{children}</div>
    </section>
  );
}
