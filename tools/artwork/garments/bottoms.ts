import { CHALK, INK, mix } from '../color.ts';
import { across, between, box, curve, loop, mirror, pair, shift, symmetric, type Curve } from '../curve.ts';
import { DENIM, FLEECE, NYLON, PLASTIC, TWILL } from '../materials.ts';
import type { Cloth, Drawing, Mark, Piece, View } from '../piece.ts';
import { embroideredMonogram } from '../prints.ts';
import { BRASS, cord, GUNMETAL, strap, stud, wovenLabel, zip } from '../sewing/fittings.ts';
import { bunching, folds, gathers, pairedFolds, quilting } from '../sewing/folds.ts';
import { lining, patch, ribBands, weltPockets } from '../sewing/panels.ts';
import { felledSeam, seam, stitching, stroke, threadFor, twinStitching } from '../sewing/seams.ts';

const COPPER = '#a5673f';
const RISE = curve('0,150 1,340 0,520');
const WAISTBAND = between(across('0,106 110,102 210,92'), across('0,168 110,166 218,158'));
const FLY = curve('52,160 52,330 38,384 2,408');

export const sweatpants: Drawing = (color, view) => {
  const cloth = { color, material: FLEECE };
  const ankle = curve('140,1330 270,1322');
  const body = [
    ...ribBands(cloth, curve('142,1310 268,1304'), curve('154,1412 208,1413 260,1406')),
    legs(
      cloth,
      '218,150! 256,260 286,460 302,760 306,1060 298,1250 270,1324! 140,1332! 112,1260 84,1040 44,760 0,548!',
      24,
      [
        ...pair(ankle).map((line) => gathers(line, 120, 22, 8)),
        ...pair(curve('176,800 196,1040 204,1260')).map((line) => bunching(line, 110, 92, 10)),
        gathers(across('0,164 218,156'), 110, 26, 6),
        ...(view === 'front' ? [embroideredMonogram([186, 470], 26, color)] : []),
      ],
    ),
    ...elasticWaist(cloth),
  ];
  if (view === 'back') return [...body, patch(cloth, box(138, 350, 136, 150, 14))];
  return [
    ...body,
    ...weltPockets(cloth, curve('216,206 252,372'), 15),
    ...cord(curve('18,132 34,220 28,320'), CHALK),
    ...cord(curve('-18,132 -28,230 -42,300'), CHALK),
  ];
};

export const cargoPants: Drawing = (color, view) => {
  const cloth = { color, material: TWILL };
  const thread = threadFor(color);
  const darts = ['62,880 150,890', '70,960 150,950', '316,880 240,890', '318,960 240,950'].flatMap((line) =>
    pair(curve(line)),
  );
  const body = [
    legs(
      cloth,
      '212,150! 250,280 288,480 312,800 322,1120 326,1400! 210,1412 94,1408! 72,1100 42,780 0,540!',
      16,
      [
        ripstop(),
        ...darts.map(seam),
        ...pair(curve('92,1376 210,1380 326,1368')).map((line) => stitching(line, thread)),
        ...pair(curve('180,880 200,1120 210,1340')).map((line) => bunching(line, 120, 105, 7)),
        ...(view === 'front'
          ? twinStitching(FLY, thread)
          : felledSeam(across('0,420 110,470 150,600 34,720'), thread)),
      ],
    ),
    ...pair(loop('176,570! 300,556! 326,780! 196,796!')).map((outline) => ({
      ...cloth,
      outline,
      puff: 10,
      lift: 5,
      marks: [ripstop(), ...pair(curve('240,570 260,790')).map((line) => quilting(line, 10, 4))],
    })),
    ...patchPair(cloth, loop('170,546! 302,532! 310,600! 178,616!'), thread),
    ...beltedWaist(cloth, view, thread, GUNMETAL),
  ];
  if (view === 'front') return [...body, ...weltPockets(cloth, curve('172,176 248,350'), 15)];
  return [...body, ...patchPair(cloth, loop('56,262! 206,254! 210,310! 58,320!'), thread)];
};

export const selvedgeJeans: Drawing = (color, view) => {
  const cloth = { color, material: DENIM };
  const thread = '#b98a4a';
  const details =
    view === 'front'
      ? [
          ...twinStitching(FLY, thread),
          ...pair(curve('108,166 126,236 180,268 240,274')).flatMap((line) => [
            quilting(line, 8, 3),
            ...felledSeam(line, thread),
          ]),
          ...twinStitching(curve('-140,200 -212,196'), thread),
          pairedFolds(['30,470 130,440 240,400', '30,510 130,500 250,470'], 18, 2),
        ]
      : felledSeam(across('0,256! 226,204'), thread);
  const turnUps = pair(loop('72,1346! 190,1346 296,1338! 298,1410! 190,1420 74,1418!')).map((outline) => ({
    ...cloth,
    color: mix(color, CHALK, 0.46),
    outline,
    lift: 4,
    marks: pair(curve('282,1336 284,1414')).map((line) => ({
      paint: stroke(line, CHALK, 13) + stroke(line, '#b0342c', 3),
    })),
  }));
  const body = [
    legs(cloth, '210,150! 242,280 270,470 286,800 292,1100 294,1390! 76,1400! 56,1080 32,760 0,520!', 16, [
      ...details,
      ...twinStitching(shift(RISE, 8, 0), thread),
      ...pair(curve('6,530 42,760 66,1080 85,1380')).map((line) => stitching(line, thread)),
      ...pair(curve('160,820 176,1080 190,1300')).map((line) => bunching(line, 100, 125, 5)),
    ]),
    ...turnUps,
    ...beltedWaist(cloth, view, thread, BRASS),
  ];
  if (view === 'front') return [...body, ...[-226, 226].map((x) => stud([x, 280], 6, COPPER))];
  return [
    ...body,
    ...patchPair(cloth, loop('54,296! 208,268! 214,420! 146,464! 72,444!'), thread),
    wovenLabel([112, 138], 76, '#a9794a', '#4a2f1a'),
  ];
};

export const trailShorts: Drawing = (color, view) => {
  const cloth = { color, material: { ...NYLON, gloss: 0.028, crumple: 1 } };
  const body = [
    legs(cloth, '218,150! 256,270 296,460 328,668! 190,706 44,722! 20,610 0,510!', 14, [
      gathers(across('0,164 218,156'), 100, 19, 4.5),
      ...pair(curve('40,694 186,678 324,640')).flatMap((line) => twinStitching(line, threadFor(color))),
      ...(view === 'front' ? [embroideredMonogram([150, 620], 22, color)] : []),
    ]),
    ...elasticWaist(cloth),
  ];
  if (view === 'back') return [...body, zip(curve('66,270 204,262'), color, GUNMETAL)];
  return [
    ...body,
    ...weltPockets(cloth, curve('190,186 258,366'), 15),
    strap(across('0,134 96,132'), 24, INK),
    {
      outline: box(0, 134, 58, 34, 8),
      holes: [box(-19, 134, 5, 22, 2), box(19, 134, 5, 22, 2)],
      color: INK,
      material: PLASTIC,
      puff: 3,
    },
  ];
};

/** `side` runs from the right hip round the leg to the crotch. */
function legs(cloth: Cloth, side: string, puff: number, marks: Mark[]): Piece {
  return {
    ...cloth,
    outline: symmetric(`0,150 ${side}`),
    puff,
    lift: 4,
    marks: [
      seam(RISE),
      quilting(curve('0,440 0,560'), 26, 5),
      folds(['0,540 70,490 170,470', '-6,530 -60,450 -90,330', '-10,540 -70,600 -130,740'], 32, 6),
      pairedFolds(['210,300 226,600 250,980', '90,600 130,860 150,1240'], 52, 15),
      ...marks,
    ],
  };
}

function elasticWaist(cloth: Cloth): Piece[] {
  const middle = across('0,136 216,126');
  return [
    waistInside(cloth),
    {
      ...cloth,
      outline: WAISTBAND,
      puff: 8,
      marks: [
        gathers(middle, 60, 10, 3.2),
        ...[-15, 15].map((y) => stitching(shift(middle, 0, y), threadFor(cloth.color))),
      ],
    },
  ];
}

function beltedWaist(cloth: Cloth, view: View, thread: string, metal: string): Piece[] {
  const edges = [across('0,114 212,100'), across('0,161 216,151')];
  const loops = (view === 'front' ? [-190, -96, 96, 190] : [-176, 0, 176]).map((x) => ({
    ...cloth,
    outline: box(x, 138 - Math.abs(x) / 24, 17, 72),
    puff: 3,
    marks: twinStitching(curve(`${x},100 ${x},176`), thread),
  }));
  return [
    waistInside(cloth),
    { ...cloth, outline: WAISTBAND, puff: 5, lift: 2, marks: edges.map((line) => stitching(line, thread)) },
    ...loops,
    ...(view === 'front' ? [stud([14, 138], 13, metal)] : []),
  ];
}

function waistInside(cloth: Cloth): Piece {
  return lining(cloth, symmetric('0,76 110,80 210,92! 200,130! 0,130'));
}

function patchPair(cloth: Cloth, outline: Curve, thread: string): Piece[] {
  return [outline, mirror(outline).toReversed()].map((shape) => patch(cloth, shape, [], thread));
}

function ripstop(): Mark {
  return {
    paint: `<pattern id="ripstop" width="11" height="11" patternUnits="userSpaceOnUse">
      <path d="M0 1H11M1 0V11" stroke="#ffffff0c" stroke-width="1.6"/></pattern>
      <rect x="-400" width="800" height="1500" fill="url(#ripstop)"/>`,
  };
}
