import { darker } from '../color.ts';
import { across, box, curve, loop, offset, oval, pair, ribbon, symmetric, type Curve } from '../curve.ts';
import { METAL, TWILL } from '../materials.ts';
import type { Cloth, Drawing, Mark, Piece } from '../piece.ts';
import { embroideredMonogram, wordmark } from '../prints.ts';
import { BRASS, eyelet } from '../sewing/fittings.ts';
import { folds, gathers, quilting } from '../sewing/folds.ts';
import { lining } from '../sewing/panels.ts';
import { felledSeam, seam, stitching, threadFor } from '../sewing/seams.ts';

export const sixPanelCap: Drawing = (color, view) => {
  const cloth = { color, material: { ...TWILL, crumple: 0.8, grain: 0.13 } };
  return view === 'front' ? fromTheFront(cloth) : fromBehind(cloth);
};

/** Turned a little, since a brim seen head on hardly shows. */
function fromTheFront(cloth: Cloth): Piece[] {
  const thread = threadFor(cloth.color);
  const brimEdge = curve(
    '-300,640 -400,730 -486,842 -490,880 -420,882 -290,892 -130,950 10,1002 110,980 210,880 290,770',
  );
  const band = curve('-306,664 -190,664 -30,700 130,760 270,790 390,770 456,730');
  return [
    {
      ...lining(cloth, loop('-484,872 -300,800 100,860 20,980 -140,962 -330,928 -440,912')),
      color: darker(cloth.color, 0.45),
    },
    {
      ...cloth,
      outline: [...brimEdge, ...curve('290,770 100,600 -300,640')],
      puff: 8,
      lift: 10,
      marks: [
        { folds: () => [{ line: curve('0,480 -170,740 -400,1060'), width: 300, height: 90, isEven: true }] },
        ...[0, 1, 2, 3].map((row) => stitching(brimRow(row), thread)),
      ],
    },
    button(cloth, 92, 232),
    {
      ...cloth,
      outline: [
        ...band,
        ...curve('456,730 452,580 400,410 280,284 90,236 -90,272 -218,374 -284,520 -306,664'),
      ],
      puff: 105,
      lift: 5,
      marks: [
        ...[
          '86,238 -40,320 -126,480 -156,668',
          '92,238 160,350 196,540 196,780',
          '96,238 270,320 384,500 412,760',
        ].flatMap((line) => panelSeam(curve(line), thread)),
        stitching(offset(band, -20), thread),
        gathers(band, 60, 44, 2.5),
        folds(['230,520 290,640 380,720'], 30, 5),
        eyelet([54, 380], thread),
        eyelet([264, 410], thread),
        eyelet([-140, 366], thread),
        turned(embroideredMonogram([0, 0], 92, cloth.color)),
      ],
    },
  ];
}

function fromBehind(cloth: Cloth): Piece[] {
  const thread = threadFor(cloth.color);
  const arch = across('0,610 74,628 124,696 138,812');
  return [
    {
      ...lining(cloth, symmetric('0,560 200,600 200,760! 0,728'), [
        ...panelSeam(curve('0,560 0,690'), thread),
        ...felledSeam(across('0,680 200,712'), thread),
      ]),
      color: darker(cloth.color, 0.38),
      puff: 14,
    },
    {
      ...cloth,
      outline: ribbon(across('0,796 100,792 190,782'), 48),
      lift: 6,
      marks: [-17, 17].map((y) => stitching(across(`0,${796 + y} 190,${782 + y}`), thread)),
    },
    button(cloth, 0, 232),
    {
      ...cloth,
      outline: symmetric('0,236 170,272 304,390 368,570 380,750! 280,796 138,820! 124,696 74,628 0,610'),
      puff: 80,
      lift: 16,
      marks: [
        ...[curve('0,238 0,610'), ...pair(curve('4,238 160,330 264,530 292,792'))].flatMap((line) =>
          panelSeam(line, thread),
        ),
        stitching(offset(arch, -12), thread),
        ...pair(curve('140,798 280,774 380,728')).flatMap((line) => [
          stitching(line, thread),
          gathers(line, 70, 36, 3),
        ]),
        eyelet([-100, 410], thread),
        eyelet([100, 410], thread),
        wordmark([0, 560], 24, cloth.color),
      ],
    },
    {
      outline: box(84, 793, 52, 60, 8),
      holes: [box(84, 793, 8, 42)],
      color: BRASS,
      material: METAL,
      puff: 5,
    },
  ];
}

/** Each row of stitching is the outermost one, drawn in towards the middle of the band. */
function brimRow(row: number): Curve {
  const outermost = curve('-286,650 -382,738 -452,846 -284,872 -122,930 14,980 104,958 194,866 268,770');
  const scale = 1 - row * 0.068;
  return outermost.map(([x, y]) => [-60 + (x + 60) * scale, 690 + (y - 690) * scale]);
}

function panelSeam(line: Curve, thread: string): Mark[] {
  return [seam(line), quilting(line, 44, 6), ...[-9, 9].map((side) => stitching(offset(line, side), thread))];
}

function button(cloth: Cloth, x: number, y: number): Piece {
  return { ...cloth, outline: oval(x, y, 30, 17), puff: 8 };
}

/** Sets a mark on the front panels, which face away to the left. */
function turned({ paint, relief }: Mark): Mark {
  const turn = (svg = ''): string =>
    `<g transform="translate(-132 540) matrix(0.84 0.1 -0.14 1 0 0)">${svg}</g>`;
  return { paint: turn(paint), relief: turn(relief) };
}
