import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $bag, setCode } from '../../client/bag.ts';
import { reveal } from '../../client/reveal.ts';
import { Field } from '../../components/forms/Field.tsx';
import { describeDiscount, whyNotApplicable } from '../../domain/discounts/discount.ts';
import { subtotalOf } from '../../domain/pricing/pricing.ts';
import { useForm } from '../use-form.ts';

export function CodeForm(): ReactNode {
  const bag = useStore($bag);
  const { sending, failure, field, onSubmit } = useForm(({ value }) => setCode(value('code') || null));
  const code = bag?.code;

  if (code) {
    const problem =
      failure?.userMessage ??
      code.refusal ??
      (bag.items.length > 0 ? whyNotApplicable(code, bag.items, subtotalOf(bag.items)) : null);
    return (
      <form className="code small" onSubmit={onSubmit}>
        <p className={problem ? 'tone-amber' : ''} role="status">
          {problem ?? `${code.code}: ${describeDiscount(code)}${code.only ? ', on some items' : ''}`}
        </p>
        <button className="text-button" aria-disabled={sending}>
          Remove code
        </button>
      </form>
    );
  }
  const input = field('code', 'Code');
  return (
    <details>
      <summary className="text-button">Have a discount code?</summary>
      <form className="code code--entry" onSubmit={onSubmit}>
        <Field
          ref={failure ? reveal : null}
          {...input}
          error={input.error ?? failure?.userMessage}
          required
          autoCapitalize="characters"
          autoComplete="off"
        />
        <button className="button button--outline button--small" aria-disabled={sending}>
          Apply
        </button>
      </form>
    </details>
  );
}
