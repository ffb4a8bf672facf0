import { CHALK, inkOn } from './color.ts';
import { curve, type Curve, oval, type Point } from './curve.ts';
import { BRAND } from './lettering/brand.ts';
import { lettering } from './lettering/lettering.ts';
import type { Mark } from './piece.ts';
import { stroke } from './sewing/seams.ts';

const SMALL_PRINT = { weight: 18, tracking: 46 };

export function embroideredMonogram([x, y]: Point, size: number, cloth: string): Mark {
  const letters = (color: string): string => lettering(BRAND.monogram, { x, y, size, color, weight: 27 });
  return { paint: letters(inkOn(cloth)), relief: letters('#f0f0f0') };
}

export function wordmark([x, y]: Point, size: number, cloth: string): Mark {
  return { paint: lettering(BRAND.name, { x, y, size, color: inkOn(cloth), tracking: 30 }) };
}

/** The name a word to a line, over the tagline. */
export function stackedName([x, y]: Point, size: number, cloth: string): Mark {
  const color = inkOn(cloth);
  const words = BRAND.name.split(' ');
  const rowAt = (row: number): number => y + row * size * 1.16;
  const rows = words.map((word, row) => lettering(word, { x, y: rowAt(row), size, color, weight: 29 }));
  const tagline = { ...SMALL_PRINT, x, y: rowAt(words.length - 0.2), size: size * 0.155, color };
  return { paint: rows.join('') + lettering(BRAND.tagline, tagline) };
}

export function feltArch([x, y]: Point): Mark {
  const arch = { x, y, size: 52, radius: 470, weight: 23, tracking: 27 };
  return {
    paint:
      lettering(BRAND.name, { ...arch, color: '#b98b3e', border: 6 }) +
      lettering(BRAND.name, { ...arch, color: CHALK }) +
      lettering(BRAND.since, { ...SMALL_PRINT, x, y: y + 100, size: 22, color: CHALK }),
    relief: lettering(BRAND.name, { ...arch, color: '#fff', border: 6 }),
  };
}

export function roundel([x, y]: Point, radius: number, cloth: string): Mark {
  const color = inkOn(cloth);
  const track = radius * 0.8;
  return {
    paint:
      stroke(oval(x, y, radius), color, radius * 0.025) +
      stroke(oval(x, y, radius * 0.6), color, radius * 0.012) +
      lettering(BRAND.name, { x, y: y - track, size: radius * 0.2, color, radius: track, tracking: 40 }) +
      lettering(BRAND.since, {
        ...SMALL_PRINT,
        x,
        y: y + track,
        size: radius * 0.15,
        color,
        radius: -track,
      }) +
      lettering(BRAND.monogram, { x, y, size: radius * 0.42, color }),
  };
}

export function ridgeline(place: Point, scale: number, cloth: string): Mark {
  const color = inkOn(cloth);
  const peak = (x: number, middle: number, width: number): number =>
    Math.exp(-(Math.abs((x - middle) / width) ** 1.25));
  const contours = Array.from({ length: 17 }, (_, row): Curve => {
    const height = (1 - row / 16) ** 1.25;
    return Array.from({ length: 106 }, (_, step) => {
      const x = step * 4 - 210;
      const range = 150 * peak(x, row * 2 - 25, 62) + 85 * peak(x, 105 - row, 44) + 52 * peak(x, -135, 36);
      const rocks = 4 * Math.sin(x / 11 + row * 0.6) + 3 * Math.sin(x / 6.3 - row * 0.4);
      return [x, row * 10 - height * (range + rocks)];
    });
  });
  return placed(
    place,
    scale,
    contours.map((line) => stroke(line, color, 3)).join('') +
      stroke(oval(-130, -125, 24), color, 3) +
      lettering(BRAND.name, { x: 0, y: 205, size: 34, color, tracking: 58 }),
  );
}

export function smallPeak(place: Point, cloth: string): Mark {
  const color = inkOn(cloth);
  return placed(
    place,
    1,
    stroke(curve('-44,10! -12,-32! 6,-8! 18,-22! 44,10!'), color, 4) +
      lettering(BRAND.name, { x: 0, y: 28, size: 10, color }),
  );
}

export function coffeeCup(place: Point, scale: number, color: string): Mark {
  const cup = `<g fill="none" stroke="${color}" stroke-width="7" stroke-linecap="round">
    <ellipse cy="-20" rx="88" ry="20"/><ellipse cy="-17" rx="68" ry="9" fill="${color}"/>
    <path d="M-88 -20C-88 50 -56 88 0 88S88 50 88 -20M87 0C140 -14 138 58 68 56"/>
    <path d="M-62 66C-170 78 -140 118 0 118S170 78 66 68"/>
    ${[-36, 0, 36].map((x) => `<path d="M${x} -62c-22 -24 22 -36 0 -62"/>`).join('')}</g>`;
  return placed(
    place,
    scale,
    cup +
      lettering('Café', { x: 0, y: -195, size: 72, color, radius: 380, tracking: 26 }) +
      lettering('Open early', { x: 0, y: 170, size: 27, color, tracking: 44 }),
  );
}

export function bigSky(place: Point, cloth: string): Mark {
  const bars = [0, 1, 2, 3].map(
    (row) => `<rect x="-190" y="${row * 22 - 14}" width="380" height="${3 + row * 2}" fill="#c4623a"/>`,
  );
  return placed(
    place,
    1,
    `<rect x="-190" y="-150" width="380" height="290" fill="#c4623a"/>
    <circle cx="30" cy="10" r="98" fill="#e8b658"/>${bars.join('')}
    <path d="M-190 52l52 -44 30 22 26 -14 66 62 58 -8 50 -26 34 14 30 -20 34 26V140H-190Z" fill="#27394a"/>
    <path d="M-190 112C-90 92 40 128 190 102" fill="none" stroke="#e8b658" stroke-width="2.5"/>` +
      lettering('Big sky', { x: 0, y: 186, size: 48, color: inkOn(cloth), tracking: 56 }),
  );
}

function placed([x, y]: Point, scale: number, svg: string): Mark {
  return { paint: `<g transform="translate(${x} ${y}) scale(${scale})">${svg}</g>` };
}
