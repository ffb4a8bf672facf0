import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Settings } from '../../../domain/settings.schema.ts';
import type { Actor } from '../../../domain/staff/staff.ts';
import type { Today } from '../../../server/admin/today.ts';

/** The values that every admin screen can read. */
export interface Office {
  settings: Settings;
  /** The signed-in staff member. */
  actor: Actor;
  /** The counts of work that is waiting for staff, such as orders to ship. */
  today: UseQueryResult<Today>;
}

export const OfficeContext = createContext<Office | null>(null);

export function useOffice(): Office {
  const office = use(OfficeContext);
  if (!office) throw new Error('This component belongs inside the admin');
  return office;
}

export function useSettings(): Settings {
  return useOffice().settings;
}
