import file from '../../content/shop.json' with { type: 'json' };
import { parseSettings } from '../domain/settings.schema.ts';

export const settings = parseSettings(file);
