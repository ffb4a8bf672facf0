import { CHALK, darker, mix } from '../color.ts';
import { across, box, curve, loop, offset, pair, ribbon, shift, symmetric } from '../curve.ts';
import { CANVAS, FLEECE, NYLON } from '../materials.ts';
import type { Cloth, Drawing, Mark, Piece, View } from '../piece.ts';
import { embroideredMonogram, roundel, wordmark } from '../prints.ts';
import { BRASS, cord, GUNMETAL, NICKEL, stud, wovenLabel, zip, zipPull } from '../sewing/fittings.ts';
import { gathers, quilting } from '../sewing/folds.ts';
import { lining, patch, ribBand, ribBands, ribs, weltPockets } from '../sewing/panels.ts';
import { felledSeam, seam, stitching, threadFor, twinStitching } from '../sewing/seams.ts';
import { RAGLAN_ARMHOLE, SET_IN_ARMHOLE, torso } from './long-sleeved.ts';

export const choreJacket: Drawing = (color, view) => {
  const cloth = { color, material: CANVAS };
  const thread = mix(color, CHALK, 0.38);
  const block = { hem: 1190, hasHemBand: false, cuff: 0, puff: 16, slack: 0.85 };
  const body = torso(cloth, block, [
    ...[...pair(SET_IN_ARMHOLE), ...pair(curve('368,1166 450,1166 530,1154'))].flatMap((line) =>
      felledSeam(line, thread),
    ),
    stitching(across('0,1170 160,1167 310,1158'), thread),
    ...(view === 'front' ? placket(1198, thread) : felledSeam(across('0,510 160,508 304,500'), thread)),
    ...(view === 'back' ? felledSeam(curve('0,512 0,1198'), thread) : []),
  ]);
  const corduroy = ribs(curve('-200,280 200,280'), curve('-200,520 200,520'), 7);
  const collar = shirtCollar({ color: darker(mix(color, '#3a2418', 0.5), 0.15), material: FLEECE }, view, [
    corduroy,
  ]);
  if (view === 'back') return [...body, ...collar];

  const pocket = (x: number, y: number, width: number, height: number): Piece =>
    patch(
      cloth,
      box(x, y, width, height, 16),
      [stitching(shift(curve(`${-width / 2},32 ${width / 2},32`), x, y - height / 2), thread)],
      thread,
    );
  return [
    ...body,
    pocket(170, 650, 146, 166),
    pocket(172, 1000, 190, 214),
    pocket(-172, 1000, 190, 214),
    wovenLabel([206, 690], 38),
    ...collar,
    ...[480, 630, 780, 930, 1080].map((y) => stud([0, y], 14, BRASS)),
  ];
};

export const coachJacket: Drawing = (color, view) => {
  const cloth = { color, material: { ...NYLON, crumple: 2.1 } };
  const thread = threadFor(color);
  const drawcord = across('0,1150 160,1147 310,1138');
  const block = { hem: 1170, hasHemBand: false, cuff: 30, puff: 16, slack: 1 };
  const body = torso(cloth, block, [
    ...pair(RAGLAN_ARMHOLE).flatMap((line) => felledSeam(line, thread)),
    stitching(drawcord, thread),
    gathers(drawcord, 60, 20, 3.5),
    ...(view === 'front'
      ? [...placket(1178, thread), roundel([150, 630], 52, color)]
      : [roundel([0, 730], 205, color)]),
  ]);
  if (view === 'back') return [...body, ...shirtCollar(cloth, view, [])];
  return [
    ...cord(curve('50,1160 58,1200 52,1236'), CHALK),
    ...cord(curve('-56,1160 -60,1200 -70,1224'), CHALK),
    ...body,
    ...weltPockets(cloth, curve('210,860 252,1020'), 28),
    ...shirtCollar(cloth, view, []),
    ...[480, 606, 732, 858, 984, 1110].map((y) => stud([0, y], 12, '#cfcbc0')),
  ];
};

export const downPuffer: Drawing = (color, view) => {
  const cloth = { color, material: NYLON };
  const baffles = [
    ...[500, 650, 800, 950].map((y) => across(`0,${y + 12} 160,${y + 9} 302,${y - 4}`)),
    ...[
      '304,600 370,566 420,536',
      '314,740 400,716 468,680',
      '338,890 430,874 504,840',
      '358,1040 446,1032 530,1004',
    ].flatMap((line) => pair(curve(line))),
    ...pair(SET_IN_ARMHOLE),
  ];
  const block = { hem: 1110, hasHemBand: false, cuff: 28, puff: 36, slack: 0.35 };
  const body = torso(cloth, block, [
    ...baffles.flatMap((line) => [
      quilting(line, 58, 21),
      gathers(line, 52, 17, 2.6),
      stitching(line, darker(color, 0.3)),
    ]),
    gathers(across('0,1116 160,1113 310,1104'), 60, 20, 4),
    view === 'front' ? embroideredMonogram([168, 584], 26, color) : wordmark([0, 446], 16, color),
  ]);
  const collar = {
    ...cloth,
    outline: symmetric(
      `${view === 'front' ? '0,286 80,274' : '0,232 80,234'} 128,246! 146,300 144,372! 80,404 0,414`,
    ),
    puff: 24,
    lift: 8,
    marks: [gathers(across('0,414 80,404 144,372'), 54, 18, 3)],
  };
  if (view === 'back') return [...body, collar];
  return [
    ...body,
    { ...lining(cloth, symmetric('0,222 80,226 128,246! 110,300 0,310')), puff: 12 },
    collar,
    ...pair(curve('226,826 240,1040')).map((line) => zip(line, color, GUNMETAL)),
    zip(curve('0,286 2,600 -1,900 0,1116'), color, GUNMETAL),
    ...zipPull([0, 306], GUNMETAL),
  ];
};

export const flightJacket: Drawing = (color, view) => {
  const cloth = { color, material: { ...NYLON, gloss: 0.08 } };
  const rib = { color: darker(color, 0.22), material: FLEECE };
  const sleeveSeams = pair(curve('380,490 444,680 490,900 494,1140'));
  const block = { hem: 1050, hasHemBand: true, cuff: 70, puff: 32, slack: 1.15 };
  const marks = [
    ...pair(SET_IN_ARMHOLE).flatMap((line) => [
      seam(line),
      quilting(line, 26, 5),
      gathers(line, 40, 20, 2.4),
    ]),
    ...sleeveSeams.flatMap((line) => [seam(line), gathers(line, 46, 17, 3.6)]),
  ];
  const body = torso(cloth, block, marks, rib);
  const nape = ribBand(rib, across('0,366 70,362 132,346'), across('0,304 60,302 108,296'));
  if (view === 'back') return [...body, nape];

  const sewn = curve('132,346 112,408 62,456 4,478');
  const edge = curve('108,296 84,358 46,420 4,462');
  return [
    ...body,
    lining({ ...cloth, color: '#d9662b' }, symmetric('0,350 104,340! 66,424 0,470!')),
    nape,
    wovenLabel([0, 392], 42),
    ...ribBands(rib, sewn, edge).map((side) => ({ ...side, lift: 6 })),
    ...weltPockets(cloth, curve('210,810 252,970'), 28),
    patch(
      cloth,
      loop('366,628! 442,602! 484,752! 404,776!'),
      twinStitching(curve('418,640 452,758'), threadFor(color)),
    ),
    zip(curve('382,634 416,762'), color, BRASS),
    zip(curve('0,466 2,700 -1,900 0,1128'), color, BRASS),
    ...zipPull([0, 500], BRASS),
    stud([206, 834], 8, NICKEL),
    stud([-206, 834], 8, NICKEL),
  ];
};

function placket(hem: number, thread: string): Mark[] {
  const edge = curve(`-28,440 -26,800 -28,${hem}`);
  return [
    seam(edge),
    quilting(offset(edge, 3), 10, 3),
    ...[6, 58].map((x) => stitching(shift(edge, x, 0), thread)),
  ];
}

function shirtCollar(cloth: Cloth, view: View, marks: Mark[]): Piece[] {
  const collar = { ...cloth, puff: 8, lift: 6, marks };
  if (view === 'back') return [{ ...collar, outline: symmetric('0,296 104,294! 144,372! 70,384 0,388') }];
  const leaf = loop('102,294! 142,346 166,420 150,506! 70,470 2,436! 56,392 88,340');
  const edging = pair(offset(leaf, 8)).map((line) => stitching(line, threadFor(cloth.color)));
  return [
    lining(cloth, symmetric('0,310 104,300! 80,400 0,444!')),
    { ...collar, outline: ribbon(across('0,318 56,316 104,308'), 38) },
    wovenLabel([0, 370], 44),
    ...pair(leaf).map((outline) => ({ ...collar, outline, marks: [...marks, ...edging] })),
  ];
}
