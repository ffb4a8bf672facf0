import { useState } from 'react';
import { asApiError } from '../../client/api.ts';
import { addItem } from '../../client/bag.ts';
import { toast } from '../../client/toast.ts';
import { describeItem } from '../../domain/catalogue/product.ts';
import type { OrderLine } from '../../domain/pricing/line.stored.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import { countOf } from '../../domain/words.ts';
import { useChange } from '../use-change.ts';

interface Reorder {
  adding: boolean;
  /** An error message for each order line that the last reorder could not add to the bag. */
  leftOut: string[];
  reorder(): void;
}

export function useReorder(lines: readonly OrderLine[]): Reorder {
  const { sending: adding, run } = useChange();
  const [leftOut, setLeftOut] = useState<string[]>([]);

  async function addAll(): Promise<void> {
    setLeftOut([]);
    const failures = await Promise.all(lines.map(tryToAdd));
    const added = unitCount(lines.filter((_, index) => failures[index] === null));
    if (added > 0) toast('Added to bag', `${countOf(added, 'item')}, at today's prices.`);
    setLeftOut(failures.filter((failure) => failure !== null));
  }

  return { adding, leftOut, reorder: () => void run(addAll) };
}

/**
 * Adds an order line to the bag. Returns null on success, and otherwise a message that says why it failed.
 */
function tryToAdd(line: OrderLine): Promise<string | null> {
  return addItem(line).then(
    () => null,
    (error: unknown) => `Not added: ${describeItem(line)}. ${asApiError(error).userMessage}`,
  );
}
