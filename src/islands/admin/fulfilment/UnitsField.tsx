import type { ComponentProps, ReactNode } from 'react';

/** A labelled number field for the quantity of one item. */
export function UnitsField({ label, ...input }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="units-field">
      {label}
      <input className="input" type="number" inputMode="numeric" min={0} required {...input} />
    </label>
  );
}
