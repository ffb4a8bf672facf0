import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { choiceOf, type Choice } from '../../../domain/catalogue/choice.ts';
import type { Options, StockedVariant } from '../../../domain/catalogue/product.ts';

export interface ChoiceState {
  choice: Choice;
  /** True once the shopper has chosen a size or colour, as opposed to seeing the default. */
  isTouched: boolean;
  pick(options: Partial<Options>): void;
  form: RefObject<HTMLFormElement | null>;
}

/** Tracks the selected size and colour. `asked` is what the URL or a catalogue filter asks for. */
export function useChoice(variants: readonly StockedVariant[], asked: Partial<Options>): ChoiceState {
  const form = useRef<HTMLFormElement>(null);
  const [picked, setPicked] = useState<Partial<Options>>({});
  const [seen, setSeen] = useState<Options | null>(null);
  const choice = choiceOf(variants, { asked, seen, picked });
  const { size, color } = choice;
  const first = useRef({ size, color });

  // Adopt any size or colour that the shopper picked before React loaded. If they have picked, clicked or
  // focused anything, also pin the options that they saw, so that fresher stock cannot change the default
  // under them.
  useLayoutEffect(() => {
    if (!form.current) return;
    const data = new FormData(form.current);
    const touched = (['size', 'color'] as const).flatMap((name) => {
      const value = data.get(name)?.toString();
      return value && value !== first.current[name] ? [[name, value]] : [];
    });
    if (touched.length > 0) setPicked(Object.fromEntries(touched));
    if (touched.length > 0 || form.current.matches('[data-waiting] *, :focus-within')) setSeen(first.current);
  }, []);

  return {
    choice,
    form,
    isTouched: Object.keys(picked).length > 0,
    pick: (options) => setPicked({ size, color, ...options }),
  };
}
