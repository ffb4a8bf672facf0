import { CHALK, inkOn, isPale } from '../color.ts';
import { across, curve, loop, pair, symmetric } from '../curve.ts';
import { JERSEY, WOOL } from '../materials.ts';
import type { Cloth, Drawing, Mark, Piece, View } from '../piece.ts';
import { bigSky, coffeeCup, embroideredMonogram, wordmark } from '../prints.ts';
import { wovenLabel } from '../sewing/fittings.ts';
import { bunching, folds, gathers, pairedFolds } from '../sewing/folds.ts';
import { lining, patch, ribBand } from '../sewing/panels.ts';
import { fill, seam, stitching, stroke, threadFor, twinStitching } from '../sewing/seams.ts';
import { SET_IN_ARMHOLE, torso } from './long-sleeved.ts';

interface Cut {
  /** From the shoulder round the right sleeve to the armpit. */
  sleeve: string;
  shoulderSeam: string;
  armhole: string;
  sleeveHem: string;
  halfWidth: number;
  hem: number;
}

const REGULAR: Cut = {
  sleeve: '220,372 312,412 380,474 450,574 518,680! 450,728 372,768! 330,716 298,668!',
  shoulderSeam: '122,350 220,384 308,424',
  armhole: '312,412 292,500 286,590 298,668',
  sleeveHem: '504,656 436,704 356,746',
  halfWidth: 298,
  hem: 1260,
};
const BOXY: Cut = {
  sleeve: '240,376 366,432 420,502 470,620 522,762! 446,798 368,822! 346,768 326,716!',
  shoulderSeam: '122,350 240,388 362,444',
  armhole: '366,432 340,530 326,630 326,716',
  sleeveHem: '512,736 438,772 358,798',
  halfWidth: 326,
  hem: 1250,
};

const NECKLINE = { front: '0,446 66,430 108,386 122,338!', back: '0,366 66,360 122,338!' };

export const everydayTee: Drawing = (color, view) =>
  tee({ color, material: JERSEY }, view, REGULAR, [
    view === 'front' ? embroideredMonogram([158, 570], 28, color) : wordmark([0, 440], 15, color),
  ]);

export const cafeTee: Drawing = (color, view) => {
  const ink = isPale(color) ? '#8a3a28' : CHALK;
  const print = view === 'front' ? coffeeCup([168, 590], 0.34, ink) : coffeeCup([0, 740], 1.15, ink);
  return tee({ color, material: JERSEY }, view, BOXY, [print]);
};

export const pocketTee: Drawing = (color, view) => {
  const cloth = { color, material: { ...WOOL, crumple: 0.9, wear: 0.5 } };
  const body = tee(cloth, view, { ...REGULAR, hem: 1290 }, []);
  if (view === 'back') return body;
  const pocket = loop('88,548! 218,548! 218,680! 153,704! 88,680!');
  return [
    ...body,
    patch(cloth, pocket, [stitching(curve('88,576 218,576'), threadFor(color))]),
    wovenLabel([186, 650], 34),
  ];
};

export const bigSkyTee: Drawing = (color, view) =>
  tee({ color, material: JERSEY }, view, BOXY, [
    view === 'front' ? bigSky([0, 690], color) : wordmark([0, 470], 26, color),
  ]);

export const stripedLongSleeve: Drawing = (color, view) => {
  const cloth = { color, material: JERSEY };
  const block = { hem: 1200, hasHemBand: false, cuff: 66, puff: 12, slack: 0.8, neck: NECKLINE[view] };
  const marks = [
    stripes(color),
    ...pair(SET_IN_ARMHOLE).map(seam),
    ...twinStitching(across('0,1182 160,1179 310,1170'), threadFor(color)),
  ];
  return collared(cloth, view, torso(cloth, block, marks));
};

function tee(cloth: Cloth, view: View, cut: Cut, prints: Mark[]): Piece[] {
  const { sleeve, shoulderSeam, armhole, sleeveHem, halfWidth: side, hem } = cut;
  const thread = threadFor(cloth.color);
  const hemline = across(`0,${hem - 22} 160,${hem - 24} ${side + 4},${hem - 34}`);
  const body = {
    ...cloth,
    outline: symmetric(
      `${NECKLINE[view]} ${sleeve} ${side - 4},860 ${side},1050 ${side + 6},${hem - 6}! 160,${hem + 4} 0,${hem + 6}`,
    ),
    puff: 13,
    lift: 5,
    marks: [
      ...prints,
      ...[shoulderSeam, armhole].map(curve).flatMap(pair).map(seam),
      ...[hemline, ...pair(curve(sleeveHem))].flatMap((line) => twinStitching(line, thread)),
      pairedFolds(
        [
          `${side + 4},720 ${side - 16},620 ${side - 60},510`,
          `${side},700 ${side + 26},600 ${side + 30},480`,
        ],
        28,
        8,
      ),
      pairedFolds(
        [`${side - 8},660 ${side - 44},900 ${side - 40},${hem + 90}`, '350,470 410,590 450,750'],
        40,
        11,
      ),
      folds([`-190,620 -130,900 -140,${hem + 140}`, `200,760 110,980 70,${hem + 120}`], 58, 14),
      bunching(curve(`-120,940 60,1040 140,${hem - 60}`), 120, 110, 4.5),
      gathers(hemline, 90, 70, 3.5),
    ],
  };
  return collared(cloth, view, [body]);
}

function collared(cloth: Cloth, view: View, body: Piece[]): Piece[] {
  const nape = ribBand(cloth, across('0,372 66,365 124,340'), across('0,346 56,341 102,326'));
  if (view === 'back') return [...body, nape];
  const sewn = across('0,452 68,435 111,388 125,339');
  return [
    lining(cloth, symmetric('0,352 112,340! 110,420 0,460')),
    nape,
    wovenLabel([0, 393], 44, inkOn(cloth.color), cloth.color),
    ...body,
    { ...ribBand(cloth, sewn, across('0,425 54,411 89,372 101,326')), puff: 5, lift: 3 },
  ];
}

/** The sleeves are cut apart from the body, so their stripes run at a slant and break at the armhole. */
function stripes(ground: string): Mark {
  const rows = Array.from({ length: 21 }, (_, row) => 376 + row * 38);
  const body = rows.map((y) => stroke(across(`0,${y + 6} 330,${y}`), CHALK, 13));
  const panel = fill([...SET_IN_ARMHOLE, ...curve('324,900 340,1260! 600,1260! 600,400!')], ground);
  const slanted = rows.map((y) => stroke(curve(`280,${y + 30} 420,${y + 4} 560,${y - 44}`), CHALK, 13));
  const sleeve = `<g clip-path="url(#sleeve)">${panel}${slanted.join('')}</g>`;
  return {
    paint: `${body.join('')}<clipPath id="sleeve">${panel}</clipPath>${sleeve}<g transform="scale(-1 1)">${sleeve}</g>`,
  };
}
