import { useState } from 'react';
import { asApiError, refusal } from '../../../client/api.ts';
import type { Cents } from '../../../domain/money.ts';
import type { Totals } from '../../../domain/pricing/line.stored.ts';

interface TaxedTotal {
  /** The total to show on the submit button, and to send as the request's `seenTotal` for the server to check. */
  total: Cents;
  /**
   * Handles a failed sale. If the server refused it because tax changes the total, `total` becomes the server's
   * figure. Always throws.
   */
  learnFrom(error: unknown): never;
}

/**
 * The total of a sale that staff enter. It starts as `beforeTax`. If tax is due, the server refuses the first
 * submission and replies with the taxed total, which is then used for as long as `beforeTax` stays the same.
 */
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
