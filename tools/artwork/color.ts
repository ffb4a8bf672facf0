export const INK = '#1e1e20';
export const CHALK = '#ece7db';

export const CHANNELS = [0, 1, 2] as const;

export type Rgb<Value> = readonly [red: Value, green: Value, blue: Value];

export function rgb<Value>(value: (channel: (typeof CHANNELS)[number]) => Value): Rgb<Value> {
  return [value(0), value(1), value(2)];
}

export function channels(color: string): Rgb<number> {
  return rgb((channel) => parseInt(color.slice(1 + channel * 2, 3 + channel * 2), 16));
}

export function mix(from: string, to: string, share: number): string {
  const mixed = rgb((channel) => channels(from)[channel] * (1 - share) + channels(to)[channel] * share);
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

export function darker(color: string, share: number): string {
  return mix(color, '#000000', share);
}

export function isPale(color: string): boolean {
  return channels(color).reduce((sum, value) => sum + value) > 420;
}

/** The ink that reads on cloth of this colour. */
export function inkOn(color: string): string {
  return isPale(color) ? INK : CHALK;
}
