import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Settings } from '../../../domain/settings.schema.ts';
import type { Actor } from '../../../domain/staff/staff.ts';
import type { Today } from '../../../server/admin/today.ts';

/** The values that every admin screen can read. */
export interface AdminContextValue {
  settings: Settings;
  /** The signed-in staff member. */
  actor: Actor;
  /** The counts of work that is waiting for staff, such as orders to ship. */
  today: UseQueryResult<Today>;
}

export const AdminContext = createContext<AdminContextValue | null>(null);

export function useAdmin(): AdminContextValue {
  const value = use(AdminContext);
  if (!value) throw new Error('This component belongs inside the admin');
  return value;
}

export function useSettings(): Settings {
  return useAdmin().settings;
}
