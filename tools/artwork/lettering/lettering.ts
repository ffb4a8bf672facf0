import { GLYPHS, type Glyph } from './glyphs.ts';

export interface Setting {
  /** The middle of the line. */
  x: number;
  y: number;
  /** The height of a capital. */
  size: number;
  color: string;
  /** Stroke and letter spacing, in hundredths of the size. */
  weight?: number;
  tracking?: number;
  /** A border round each letter, in hundredths of the size. */
  border?: number;
  /** Bends the line round a circle of this radius: an arch, or a smile when it is negative. */
  radius?: number;
}

const SPACE: Glyph = [22, ''];
const ACUTE = '\u0301';

/** One centred line of capitals, as SVG. */
export function lettering(text: string, setting: Setting): string {
  const { x, y, size, color, weight = 24, tracking = 14, border = 0, radius } = setting;
  const scale = size / (100 + weight);
  const letters = [...text.toUpperCase()].map((letter) => {
    const [base = '', accent] = letter.normalize('NFD');
    const [width, strokes] = GLYPHS[base] ?? SPACE;
    return { width, strokes, isAccented: accent === ACUTE, advance: width + weight + tracking };
  });

  let pen = -letters.reduce((sum, { advance }) => sum + advance, 0) / 2;
  const shapes = letters.map(({ width, strokes, isAccented, advance }) => {
    const middle = (pen + advance / 2) * scale;
    pen += advance;
    const place = radius
      ? `rotate(${(middle / radius) * (180 / Math.PI)} 0 ${radius})`
      : `translate(${middle} 0)`;
    const accent = isAccented ? `<path d="M28 -28L60 -50" stroke-width="${weight * 0.7}"/>` : '';
    return `<g transform="${place} scale(${scale}) translate(${-width / 2} -50)">
      ${cutLevel(strokes, weight / 2 + border + 1)}${accent}</g>`;
  });
  return `<g transform="translate(${x} ${y})" fill="none" stroke="${color}"
    stroke-width="${weight + 2 * border}" stroke-miterlimit="2.5">${shapes.join('')}</g>`;
}

/** A nested svg element clips what it holds. */
function cutLevel(strokes: string, overhang: number): string {
  const height = 100 + 2 * overhang;
  return `<svg x="-50" y="${-overhang}" width="250" height="${height}" viewBox="-50 ${-overhang} 250 ${height}">
    <path d="${strokes}"/></svg>`;
}
