import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelled {
  label: string;
  error?: string | undefined;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-invalid' | 'aria-describedby'>;

function Frame({
  label,
  error,
  children,
}: Labelled & { children(props: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  const described = error ? { 'aria-invalid': true, 'aria-describedby': `${id}-error` } : {};
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, className: 'input', ...described })}
      {error && (
        <p className="field__error" id={`${id}-error`}>
          {error}
        </p>
      )}
    </div>
  );
}

export function Field({ label, error, ...input }: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Frame label={label} error={error}>
      {(props) => <input {...props} {...input} />}
    </Frame>
  );
}

export function SelectField({ label, error, ...select }: Labelled & ComponentProps<'select'>): ReactNode {
  return (
    <Frame label={label} error={error}>
      {(props) => <select {...props} {...select} />}
    </Frame>
  );
}

export function TextField({ label, error, ...area }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Frame label={label} error={error}>
      {(props) => <textarea rows={5} {...props} {...area} />}
    </Frame>
  );
}
