import { useEffect, useState } from 'react';
import { MAX_UNITS_PER_SIZE } from '../../domain/wholesale/bulk.ts';

/** The draft as kept in localStorage: quantities by SKU, and the business form's values by field name. */
interface Saved {
  units: [string, number][];
  business: [string, string][];
}

/** An unsent bulk order, saved in the browser so that it survives leaving the page. */
export interface Draft {
  units: ReadonlyMap<string, number>;
  /** The business form's values from the last visit, by field name. Null until localStorage has been read. */
  restored: ReadonlyMap<string, string> | null;
  /** Sets the quantity of each given SKU. A quantity of zero or less removes that SKU. */
  setUnits(changes: [sku: string, units: number][]): void;
  saveForm(form: HTMLFormElement): void;
  clear(): void;
}

const KEY = 'bulk-draft';
const NOTHING: Saved = { units: [], business: [] };

/** Reads the saved draft. Returns an empty one if localStorage is blocked or holds something invalid. */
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
    // localStorage may be blocked or full. The page still works, but the draft is not saved.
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
        Math.min(MAX_UNITS_PER_SIZE, Math.trunc(count)),
      ]);
      const next = [...new Map([...units, ...whole])].filter(([, count]) => count > 0);
      setAllUnits(new Map(next));
      save({ units: next });
    },
    saveForm: (form) =>
      save({ business: [...new FormData(form)].map(([name, text]) => [name, String(text)]) }),
    clear() {
      setAllUnits(new Map());
      save(null);
    },
  };
}
