import { darker, INK } from '../color.ts';
import { across, box, curve, loop, offset, pair, ribbon, symmetric, type Curve } from '../curve.ts';
import { CANVAS, PLASTIC, WEBBING } from '../materials.ts';
import type { Cloth, Drawing, Mark, Piece } from '../piece.ts';
import { stackedName } from '../prints.ts';
import { buckle, GUNMETAL, NICKEL, slider, strap, wovenLabel, zip, zipPull } from '../sewing/fittings.ts';
import { bunching, folds, gathers, pairedFolds, quilting } from '../sewing/folds.ts';
import { lining, patch } from '../sewing/panels.ts';
import { felledSeam, fill, seam, stitching, threadFor, twinStitching } from '../sewing/seams.ts';

const STRAP_COLOR = '#262627';
const GRAB_LOOP = across('0,150 44,166 66,220 70,300');

export const daypack: Drawing = (color, view) => {
  const cloth = { color, material: CANVAS };
  const thread = threadFor(color);
  const panelSeam = across('0,312 130,328 252,410 312,580 330,880 326,1240');
  const base = across('0,1140 200,1134 390,1110');
  const body = {
    ...cloth,
    outline: symmetric('0,244 150,264 288,356 358,560 382,880 384,1130 356,1240 270,1280 0,1292'),
    puff: 60,
    lift: 8,
    marks: [
      { paint: fill([...base, ...curve('400,1320 -400,1320')], darker(color, 0.42)) },
      ...felledSeam(base, thread),
      seam(panelSeam),
      quilting(panelSeam, 26, 8),
      gathers(panelSeam, 50, 34, 3),
      pairedFolds(['290,520 200,620 90,680', '330,1150 240,1210 100,1230'], 40, 9),
    ],
  };
  const shell = [strap(GRAB_LOOP, 34, STRAP_COLOR), body];
  if (view === 'back') return [...shell, ...harness(cloth)];

  const pocket = symmetric('0,716 180,720 244,746 262,830 264,1040 240,1104 170,1120 0,1124');
  return [
    ...shell,
    zip(across('0,280 140,298 270,384 334,570 352,800'), color, GUNMETAL),
    ...zipPull([-286, 414], NICKEL),
    ...zipPull([-304, 456], NICKEL),
    {
      ...cloth,
      outline: pocket,
      puff: 26,
      lift: 10,
      marks: [
        stitching(offset(pocket, 12), thread),
        gathers(pocket, 44, 40, 3),
        quilting(across('0,806 256,802'), 22, 5),
        folds(['-220,860 -80,960 120,990', '230,850 170,960 190,1090'], 40, 7),
      ],
    },
    zip(across('0,806 240,802'), color, GUNMETAL),
    ...zipPull([-186, 806], NICKEL),
    wovenLabel([0, 520], 104),
  ];
};

export const rollTopPack: Drawing = (color, view) => {
  const cloth = { color, material: { ...CANVAS, crumple: 1.6, wear: 0.9, gloss: 0.022, polish: 9 } };
  const thread = threadFor(color);
  const shell = [
    ...pair(loop('300,900! 380,890! 386,1100 360,1230! 300,1240!')).map((outline) => ({
      ...cloth,
      outline,
      puff: 18,
    })),
    {
      ...cloth,
      outline: symmetric('0,250 346,250! 338,460 336,800 340,1140 320,1250 250,1284 0,1292'),
      puff: 46,
      lift: 8,
      marks: [
        ...felledSeam(across('0,1160 200,1156 340,1140'), thread),
        gathers(across('0,330 340,330'), 170, 64, 9),
        pairedFolds(['340,360 280,500 270,700', '330,1130 250,1210 120,1240'], 34, 12),
      ],
    },
    {
      ...cloth,
      outline: symmetric('0,204 200,200 346,196 366,250 356,330 200,340 0,346'),
      puff: 30,
      lift: 12,
      marks: [
        quilting(across('0,306 200,300 360,288'), 16, 6),
        bunching(curve('0,230 0,290'), 300, 30, 3),
        gathers(across('0,340 350,330'), 60, 44, 3),
      ],
    },
  ];
  if (view === 'back') return [...shell, ...harness(cloth)];
  return [
    ...shell,
    {
      ...patch(cloth, box(0, 940, 520, 370, 22), [folds(['-220,860 -60,980 200,1040'], 44, 8)]),
      puff: 16,
      lift: 6,
    },
    { ...patch(cloth, box(0, 790, 532, 110, 18)), lift: 7 },
    ...[-170, 170].flatMap((x) => [
      strap(
        curve(`${x},620 ${x},900 ${x},1160`),
        40,
        STRAP_COLOR,
        boxStitch(x, 1126, 28, threadFor(STRAP_COLOR)),
      ),
      strap(curve(`${x},197 ${x + 2},340 ${x},560`), 40, STRAP_COLOR),
      ...buckle([x, 590]),
    ]),
    wovenLabel([0, 1000], 96),
  ];
};

export const tote: Drawing = (color, view) => {
  const cloth = { color, material: CANVAS };
  const thread = threadFor(color);
  const handle = (line: Curve, marks: Mark[]): Piece => ({
    ...strap(line, 46, darker(color, 0.04), [
      ...[-17, 17].map((side) => stitching(offset(line, side), thread)),
      ...marks,
    ]),
    puff: 4,
  });
  const bag = [
    handle(across('0,128 76,160 134,290 164,460 170,600'), []),
    lining(cloth, symmetric('0,548 384,556! 380,620! 0,620')),
    {
      ...cloth,
      outline: symmetric('0,578 190,570 388,556! 384,900 378,1260 362,1344! 190,1356 0,1358'),
      puff: 14,
      lift: 5,
      marks: [
        ...(view === 'front' ? [stackedName([0, 900], 112, color)] : []),
        ...twinStitching(across('0,640 190,632 388,618'), thread),
        quilting(across('0,1280 200,1278 380,1262'), 14, 2.5),
        pairedFolds(
          ['170,640 200,820 280,1060', '380,1200 310,1280 220,1340', '350,640 336,900 350,1200'],
          34,
          8,
        ),
        bunching(curve('-160,760 60,1000 120,1240'), 190, 150, 4),
      ],
    },
    handle(
      across('0,176 72,208 126,330 154,500 160,690'),
      [-159, 159].flatMap((x) => boxStitch(x, 660, 34, thread)),
    ),
  ];
  if (view === 'front') return bag;
  return [
    ...bag,
    patch(cloth, box(0, 960, 360, 340, 6), twinStitching(curve('-180,830 180,830'), thread)),
    wovenLabel([116, 1076], 62),
  ];
};

function harness(cloth: Cloth): Piece[] {
  const thread = threadFor(STRAP_COLOR);
  const spine = curve('72,372 132,520 176,740 204,900 232,1000');
  const tail = curve('226,980 262,1100 316,1216');
  return [
    {
      outline: symmetric('0,400 200,410 256,520 272,860 262,1090 200,1124 0,1128'),
      color: darker(cloth.color, 0.45),
      material: WEBBING,
      puff: 18,
      marks: [curve('0,400 0,1130'), across('0,680 270,676'), across('0,910 270,906')].map((line) =>
        quilting(line, 30, 10),
      ),
    },
    ...pair(tail).map((line) => strap(line, 36, STRAP_COLOR)),
    ...pair(spine).map((line) => ({
      ...cloth,
      outline: ribbon(line, 112),
      puff: 17,
      lift: 13,
      marks: [-44, 44].flatMap((side) => seam(offset(line, side))),
    })),
    ...pair(curve('160,660 176,740 204,900 230,1010')).map((line) => strap(line, 36, STRAP_COLOR)),
    strap(across('0,730 176,724'), 24, STRAP_COLOR),
    { outline: box(0, 730, 70, 40, 9), color: INK, material: PLASTIC, puff: 4 },
    ...[-234, 234].map((x) => slider([x, 1016])),
    strap(
      across('0,372 190,380'),
      56,
      STRAP_COLOR,
      [-130, 0, 130].flatMap((x) => boxStitch(x, 375, 36, thread)),
    ),
  ];
}

function boxStitch(x: number, y: number, size: number, thread: string): Mark[] {
  const half = size / 2;
  const cross = [-half, half].map((dx) => curve(`${x - dx},${y - half} ${x + dx},${y + half}`));
  return [box(x, y, size, size, 1), ...cross].map((line) => stitching(line, thread));
}
