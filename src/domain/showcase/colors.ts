// Works out all of the theme's colours from the few that an owner chooses.
import { colord, extend, type Colord } from 'colord';
import a11y from 'colord/plugins/a11y';
import mix from 'colord/plugins/mix';

extend([a11y, mix]);

export interface Colors {
  ground: string;
  text: string;
  /** The colour behind and around pictures. */
  stone: string;
  /** The colour of buttons and the announcement bar. Defaults to `text`. */
  accent?: string | undefined;
}

export const DARK: Colors = { ground: '#111110', text: '#f1ede4', stone: '#dcd8d0' };
export const LIGHT: Colors = { ground: '#faf8f3', text: '#1d1d1b', stone: '#ebe7dd' };

/**
 * The minimum contrast ratios against the background. WCAG requires 4.5 for text and 3 for a control. `text` needs
 * more, because the muted text colour is made by blending it with the background.
 */
export const MIN_CONTRAST = { text: 7, accent: 3 };
const READABLE = 4.6;

export function isHexColor(text: string | undefined): boolean {
  return /^#[0-9a-f]{6}$/i.test(text ?? '');
}

export function contrastOf(color: string, ground: string): number {
  return colord(color).contrast(ground);
}

/** The value of each colour token in src/styles/tokens.css. */
export function colorTokens({ ground, text, stone, accent = text }: Colors): Record<string, string> {
  const isDark = colord(ground).luminance() < colord(text).luminance();
  const between = (share: number): Colord => colord(ground).mix(text, share);
  const raised = between(0.04);

  /**
   * Blends `color` towards the text colour until it has the given contrast against `raised`, the panels'
   * background.
   */
  function atContrast(color: Colord | string, contrast = READABLE): string {
    const steps = Array.from({ length: 21 }, (_, step) => colord(color).mix(text, step / 20));
    return steps.find((each) => each.contrast(raised) >= contrast)?.toHex() ?? text;
  }
  const onAccent = [ground, '#fff', '#000'].find((each) => contrastOf(each, accent) >= 4.5) ?? '#000';
  return {
    'color-scheme': isDark ? 'dark' : 'light',
    '--ground': ground,
    '--raised': raised.toHex(),
    '--rule': between(0.15).toHex(),
    '--edge': atContrast(between(0.4), 3),
    '--text': text,
    '--muted': atContrast(between(0.66)),
    '--stone': stone,
    '--accent': accent,
    '--on-accent': onAccent,
    '--green': atContrast(isDark ? '#7bcb91' : '#1e6b3a'),
    '--amber': atContrast(isDark ? '#e5a93c' : '#865400'),
    '--red': atContrast(isDark ? '#f48a7d' : '#b02a1e'),
  };
}
