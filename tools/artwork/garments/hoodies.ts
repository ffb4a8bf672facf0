import { CHALK, darker } from '../color.ts';
import { across, curve, loop, mirror, pair, symmetric, type Curve } from '../curve.ts';
import { FLEECE, WOOL } from '../materials.ts';
import type { Cloth, Drawing, Mark, Piece, View } from '../piece.ts';
import { embroideredMonogram, feltArch, ridgeline, smallPeak, wordmark } from '../prints.ts';
import { cord, NICKEL, stud, wovenLabel, zip, zipPull } from '../sewing/fittings.ts';
import { folds, gathers, pairedFolds, quilting } from '../sewing/folds.ts';
import { lining, patch } from '../sewing/panels.ts';
import { felledSeam, seam, stitching, stroke, threadFor } from '../sewing/seams.ts';
import { DROPPED_ARMHOLE, RAGLAN_ARMHOLE, SET_IN_ARMHOLE, torso, type Block } from './long-sleeved.ts';

const BLOCK: Block = { hem: 1166, hasHemBand: true, cuff: 84, puff: 24, slack: 1 };
const CHEST = [165, 600] as const;

export const heavyweightHoodie: Drawing = (color, view) => {
  const cloth = { color, material: FLEECE };
  if (view === 'back') return hooded(cloth, view, DROPPED_ARMHOLE, [wordmark([0, 720], 22, color)]);
  const body = hooded(cloth, view, DROPPED_ARMHOLE, [embroideredMonogram(CHEST, 30, color)]);
  return [...body, pouch(cloth), ...cords(color)];
};

export const zipHoodie: Drawing = (color, view) => {
  const cloth = { color, material: WOOL };
  if (view === 'back') return hooded(cloth, view, SET_IN_ARMHOLE, []);
  return [
    ...hooded(cloth, view, SET_IN_ARMHOLE, [embroideredMonogram(CHEST, 24, color)]),
    pouch(cloth),
    zip(curve('0,432 2,700 -2,950 0,1244'), color, NICKEL),
    ...zipPull([0, 480], NICKEL),
    ...cords(CHALK),
  ];
};

export const ridgelineHoodie: Drawing = (color, view) => {
  const cloth = { color, material: FLEECE };
  if (view === 'back') return hooded(cloth, view, RAGLAN_ARMHOLE, [ridgeline([0, 800], 1, color)]);
  return [
    ...hooded(cloth, view, RAGLAN_ARMHOLE, [smallPeak([150, 630], color)]),
    pouch(cloth),
    ...cords(CHALK),
  ];
};

export const boxyHoodie: Drawing = (color, view) => {
  const cloth = { color, material: { ...FLEECE, wear: 0.7, crumple: 0.8 } };
  const marks = view === 'front' ? [wordmark([0, 620], 19, color)] : [seam(curve('0,500 0,1058'))];
  return hooded(cloth, view, DROPPED_ARMHOLE, marks, { ...BLOCK, hem: 1050 });
};

export const varsityHoodie: Drawing = (color, view) => {
  const cloth = { color, material: FLEECE };
  if (view === 'back') return hooded(cloth, view, SET_IN_ARMHOLE, []);
  return [...hooded(cloth, view, SET_IN_ARMHOLE, [feltArch([0, 620])]), pouch(cloth)];
};

function hooded(cloth: Cloth, view: View, armhole: Curve, marks: Mark[], block = BLOCK): Piece[] {
  const seams = pair(armhole).flatMap((line) => felledSeam(line, threadFor(cloth.color)));
  return [
    ...torso(cloth, block, [...seams, ...marks]),
    ...(view === 'front' ? openHood(cloth) : [hoodBack(cloth)]),
  ];
}

function openHood(cloth: Cloth): Piece[] {
  const thread = threadFor(cloth.color);
  const opening = symmetric('0,166 44,174 88,212 108,276 88,346 42,402 0,434!');
  return [
    lining(cloth, symmetric('0,150 96,180 150,300 90,420 0,455'), [
      seam(curve('0,160 2,260 0,340')),
      quilting(across('0,346 60,338 120,312'), 26, 9),
      folds(['10,160 56,230 90,330', '-90,190 -60,280 -10,340', '-110,300 -20,296 80,320'], 30, 10),
    ]),
    wovenLabel([0, 372], 40),
    {
      ...cloth,
      outline: symmetric('0,128 56,136 118,172 164,238 204,312 198,368 144,424 70,464 0,480'),
      holes: [opening],
      puff: 15,
      lift: 18,
      marks: [
        stitching(symmetric('0,140 54,150 112,198 136,280 112,366 56,428 0,462!'), thread),
        seam(curve('0,128 0,168')),
        quilting(curve('6,428 -20,452 -50,472'), 16, 7),
        pairedFolds(['110,160 156,270 140,390', '210,300 160,386 70,446'], 26, 12),
        gathers(across('0,482 80,462 170,404'), 34, 30, 2.5),
      ],
    },
  ];
}

function hoodBack(cloth: Cloth): Piece {
  return {
    ...cloth,
    outline: symmetric('0,268 90,274 168,304 208,360 196,440 140,524 62,586 0,606'),
    puff: 30,
    lift: 10,
    marks: [
      ...felledSeam(curve('0,268 2,440 0,606'), threadFor(cloth.color)),
      quilting(curve('0,268 2,440 0,606'), 24, 3),
      stitching(across('0,306 90,312 160,338 204,392'), threadFor(cloth.color)),
      pairedFolds(['190,330 136,440 40,540', '150,340 90,380 0,400'], 36, 11),
    ],
  };
}

function pouch(cloth: Cloth): Piece {
  const mouth = curve('140,886 160,972 212,1046');
  return {
    ...patch(
      cloth,
      loop('-140,886! 0,890 140,886! 160,972 212,1046! 204,1160! 0,1170 -204,1160! -212,1046! -160,972'),
      [
        ...pair(curve('116,890 138,982 204,1074')).map((line) => stitching(line, threadFor(cloth.color))),
        ...pair(mouth).map((line) => ({ paint: stroke(line, darker(cloth.color, 0.25), 4) })),
        folds(['-150,960 -40,1058 120,1000', '-60,880 40,930 150,1060'], 44, 6),
      ],
    ),
    puff: 8,
    lift: 4,
  };
}

function cords(color: string): Piece[] {
  const lines = [curve('52,418 60,500 54,600 62,700'), mirror(curve('52,418 50,510 64,620 60,728'))];
  return [
    stud([52, 418], 10, NICKEL),
    stud([-52, 418], 10, NICKEL),
    ...lines.flatMap((line) => cord(line, color)),
  ];
}
