import { useEffect, useState } from 'react';
import { MOST_UNITS_PER_SIZE } from '../../domain/wholesale/bulk.ts';

/** Units by SKU, and the form's text by field name. */
interface Saved {
  units: [string, number][];
  business: [string, string][];
}

export interface Draft {
  units: ReadonlyMap<string, number>;
  /** What the form held when the page was last left. Null until that has been read. */
  restored: ReadonlyMap<string, string> | null;
  /** Zero or less removes the size. */
  setUnits(changes: [sku: string, units: number][]): void;
  keepForm(form: HTMLFormElement): void;
  clear(): void;
}

const KEY = 'bulk-draft';
const NOTHING: Saved = { units: [], business: [] };

/** Storage may be forbidden, full or hold anything. The page then just has no memory. */
function load(): Saved {
  try {
    const { units, business }: Saved = { ...NOTHING, ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
    return {
      units: units.filter(([, count]) => Number.isInteger(count) && count > 0),
      business: [...new Map(business)],
    };
  } catch {
    return NOTHING;
  }
}

function save(change: Partial<Saved> | null): void {
  try {
    if (change) localStorage.setItem(KEY, JSON.stringify({ ...load(), ...change }));
    else localStorage.removeItem(KEY);
  } catch {
    // See above.
  }
}

export function useDraft(): Draft {
  const [units, setAllUnits] = useState(new Map<string, number>());
  const [restored, setRestored] = useState<Draft['restored']>(null);
  useEffect(() => {
    const saved = load();
    setAllUnits(new Map(saved.units));
    setRestored(new Map(saved.business));
  }, []);

  return {
    units,
    restored,
    setUnits(changes) {
      const whole = changes.map(([sku, count]): [string, number] => [
        sku,
        Math.min(MOST_UNITS_PER_SIZE, Math.trunc(count)),
      ]);
      const next = [...new Map([...units, ...whole])].filter(([, count]) => count > 0);
      setAllUnits(new Map(next));
      save({ units: next });
    },
    keepForm: (form) =>
      save({ business: [...new FormData(form)].map(([name, text]) => [name, String(text)]) }),
    clear() {
      setAllUnits(new Map());
      save(null);
    },
  };
}
