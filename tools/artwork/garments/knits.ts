import { inkOn, isPale, mix } from '../color.ts';
import { curve, loop, mirror, shift, symmetric, type Curve } from '../curve.ts';
import { FLEECE, WOOL } from '../materials.ts';
import type { Drawing, Mark, Piece, View } from '../piece.ts';
import { embroideredMonogram } from '../prints.ts';
import { wovenLabel } from '../sewing/fittings.ts';
import { foldsAlong, pairedFolds, quilting } from '../sewing/folds.ts';
import { ribs } from '../sewing/panels.ts';
import { fill, seam, stroke } from '../sewing/seams.ts';

export const beanie: Drawing = (color, view) => {
  const cloth = { color, material: { ...WOOL, grain: 0.08, slub: 0.06 } };
  const columns = Array.from({ length: 27 }, (_, column) => (column - 13) / 13);
  // Ribs crowd together at the sides, where the knit turns away.
  const spread = (side: number): number => 0.45 * side + 0.55 * Math.sin((side * Math.PI) / 2);
  const crownRibs = columns
    .map(spread)
    .map((side) =>
      curve(
        `${side * 350},860 ${side * 346},640 ${side * 288},420 ${side * 160},${270 + Math.abs(side) * 10} ${side * 30},216`,
      ),
    );
  const cuffRibs = columns
    .map(spread)
    .map((side) => curve(`${side * 362},770 ${side * 372},940 ${side * 362},1120`));
  const hat = [
    {
      ...cloth,
      outline: symmetric('0,232 110,250 226,334 306,480 342,660 348,860! 0,860'),
      puff: 60,
      marks: [
        ...crownRibs.map(wale),
        pairedFolds(['30,230 110,330 150,500'], 30, 14),
        ...(view === 'back' ? [quilting(curve('0,232 0,860'), 16, 6)] : []),
      ],
    },
    {
      ...cloth,
      outline: symmetric('0,792 200,788 340,782 366,810 372,940 364,1066 336,1092 200,1100 0,1104'),
      puff: 26,
      lift: 11,
      marks: cuffRibs.map(wale),
    },
  ];
  return view === 'front' ? [...hat, { ...wovenLabel([0, 946], 150), isSewnOn: false, lift: 3 }] : hat;
};

export const crewSocks: Drawing = (color, view) => [sock(color, view, -170, 0), sock(color, view, 110, 90)];

/** A raised column of stitches, each one a small V. */
function wale(line: Curve): Mark {
  const stitches = stroke(line, '#00000018', 17, 'stroke-dasharray="3 8"');
  return {
    relief: stroke(line, '#ffffffb0', 15) + stroke(line, '#00000050', 2.5) + stitches,
    paint: stroke(shift(line, 13, 0), '#00000026', 6),
  };
}

function sock(color: string, view: View, x: number, y: number): Piece {
  const isTurnedOver = view === 'back';
  const place = (line: Curve): Curve => (isTurnedOver ? mirror(shift(line, x, y)) : shift(line, x, y));
  const line = (points: string): Curve => place(curve(points));
  const stripe = isPale(color) ? '#2f4d3d' : inkOn(color);
  const reinforced = mix(color, '#8a8a86', 0.32);
  const heel = line('116,730 40,790 20,850 50,960');
  const toe = line('-300,980 -230,1030 -176,1140');
  return {
    color,
    material: FLEECE,
    outline: place(
      loop(
        '-96,100! 0,104 98,100! 102,300 100,560 112,740 128,840 86,924 -40,1016 -180,1126 -280,1180 -350,1150 -362,1070 -296,990 -180,880 -110,780 -96,600 -100,300',
      ),
    ),
    puff: 20,
    lift: 9,
    marks: [
      {
        paint:
          fill([...heel, ...line('200,960 200,730')], reinforced) +
          fill([...toe, ...line('-300,1260! -440,1100!')], reinforced) +
          [190, 246].map((row) => stroke(line(`-110,${row} 0,${row + 4} 110,${row}`), stripe, 28)).join(''),
      },
      ribs(line('-104,100 104,100'), line('-104,690 108,670'), 12),
      ...[heel, toe, line('-100,142 0,146 102,142')].map(seam),
      foldsAlong(['-130,760 -60,790 20,780', '-160,830 -90,850 -30,910'].map(line), 24, 6),
      ...(isTurnedOver ? [] : [embroideredMonogram([x, y + 350], 36, color)]),
    ],
  };
}
