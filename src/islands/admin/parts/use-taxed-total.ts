import { useState } from 'react';
import { asApiError, refusal } from '../../../client/api.ts';
import type { Cents } from '../../../domain/money.ts';
import type { Totals } from '../../../domain/pricing/line.stored.ts';

interface TaxedTotal {
  /** The total to show on the button, and to send as `seenTotal`. */
  total: Cents;
  /** Handles a failed sale. If tax made its total another, that is the total from now on. Throws in any case. */
  learnFrom(error: unknown): never;
}

/** The total of a sale by staff. Its tax is known only once the server has refused the total without it. */
export function useTaxedTotal(beforeTax: Cents): TaxedTotal {
  const [known, setKnown] = useState<{ beforeTax: Cents; total: Cents } | null>(null);
  return {
    total: known?.beforeTax === beforeTax ? known.total : beforeTax,
    learnFrom(cause) {
      const error = asApiError(cause);
      if (error.body.code !== 'total_changed') throw error;
      // The cast is safe because the server sends the new totals with this code.
      setKnown({ beforeTax, total: (error.body.totals as Totals).total });
      throw refusal(`${error.userMessage} Press again once that has been paid.`);
    },
  };
}
