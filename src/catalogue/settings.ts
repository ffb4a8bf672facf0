import file from '../../content/shop.json' with { type: 'json' };
import { withOverlay } from '../domain/content/content.ts';
import { parseSettings, type SettingsFile } from '../domain/settings.schema.ts';
import { publishedPatch } from './published.ts';

// The cast is needed because TypeScript types each string in a JSON file as `string`, not as a literal.
// `parseSettings` validates the values.
export const settingsFile = file as SettingsFile;

/** shop.json, with the changes by staff that have been published. */
export const settings = parseSettings(withOverlay({ settings: settingsFile }, publishedPatch).settings);
