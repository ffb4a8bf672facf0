import { createContext, use } from 'react';
import type { Settings } from '../../../domain/settings.schema.ts';

export const SettingsContext = createContext<Settings | null>(null);

export function useSettings(): Settings {
  const settings = use(SettingsContext);
  if (!settings) throw new Error('This component belongs inside the admin');
  return settings;
}
