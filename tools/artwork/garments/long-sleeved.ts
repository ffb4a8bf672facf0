import { across, curve, pair, shift, symmetric, type Curve } from '../curve.ts';
import type { Cloth, Mark, Piece } from '../piece.ts';
import { bunching, folds, gathers, pairedFolds, quilting } from '../sewing/folds.ts';
import { ribBand, ribBands } from '../sewing/panels.ts';

/** The block that hoodies, jackets and long-sleeved tees are cut from. */
export interface Block {
  /** Where the body ends. The sleeves end at about 1200. */
  hem: number;
  hasHemBand: boolean;
  /** The length of the ribbed cuffs, or 0 for open sleeves. */
  cuff: number;
  puff: number;
  /** How deep the folds are, where 1 suits fleece. */
  slack: number;
  /** The right half of the neckline, from the centre to the shoulder. */
  neck?: string;
}

export const SET_IN_ARMHOLE = curve('322,422 304,520 298,620 308,716');
export const DROPPED_ARMHOLE = curve('402,500 366,590 334,660 310,720');
export const RAGLAN_ARMHOLE = curve('130,372 214,500 276,620 308,720');
const SLEEVE_SPINES = pair(curve('384,720 410,860 430,980 440,1080'));
const WRISTS = pair(curve('384,1176 442,1176 500,1162'));

const SLEEVE_HEAD = '225,382 322,426 380,484 426,580 470,710 508,860';
const GATHERED_SLEEVE = '522,990 520,1090 508,1140 494,1168! 392,1180! 372,1134 350,1020';
const OPEN_SLEEVE = '528,1000 530,1110 526,1216! 450,1228 376,1228! 366,1130 354,1020';
const UNDERARM = '326,870 310,716! 306,820';

function hemline({ hem }: Block): Curve {
  return across(`0,${hem + 6} 150,${hem + 4} 288,${hem - 4}`);
}

/** The body and sleeves in one piece, over whatever bands the block has. */
export function torso(cloth: Cloth, block: Block, marks: Mark[], rib = cloth): Piece[] {
  const { hem, hasHemBand, cuff, puff, neck = '0,340 115,338' } = block;
  const side = hasHemBand
    ? `310,${hem - 110} 306,${hem - 40} 286,${hem - 2}! 150,${hem + 6} 0,${hem + 8}`
    : `308,${hem - 130} 312,${hem - 4}! 160,${hem + 5} 0,${hem + 8}`;
  const outline = symmetric(
    `${neck} ${SLEEVE_HEAD} ${cuff > 0 ? GATHERED_SLEEVE : OPEN_SLEEVE} ${UNDERARM} ${side}`,
  );
  return [
    ...(hasHemBand ? [hemBand(rib, hem)] : []),
    ...(cuff > 0 ? cuffs(rib, cuff) : []),
    { ...cloth, outline, puff, lift: 4, marks: [...slackOf(block), ...marks] },
  ];
}

function hemBand(rib: Cloth, hem: number): Piece {
  return ribBand(
    rib,
    across(`0,${hem - 14} 286,${hem - 20}`),
    across(`0,${hem + 80} 150,${hem + 78} 278,${hem + 70}`),
  );
}

function cuffs(rib: Cloth, length: number): Piece[] {
  const sewn = curve('392,1160 494,1148');
  const edge = shift(curve('402,1178 448,1177 492,1168'), 0, length);
  return ribBands(rib, sewn, edge);
}

function slackOf(block: Block): Mark[] {
  const { hem, slack, cuff, hasHemBand } = block;
  return [
    ...pair(curve('304,670 310,720 322,860')).map((line) => quilting(line, 30, 7)),
    pairedFolds(['316,780 290,670 268,540', '310,760 346,650 362,520'], 28, 9 * slack),
    pairedFolds([`296,680 262,850 250,${hem}`, '400,560 462,760 486,1000'], 42, 13 * slack),
    folds(
      ['-210,370 -200,480 -226,640', '250,390 226,470 236,560', '-300,770 -200,790 -70,880'],
      44,
      6 * slack,
    ),
    folds([`-200,640 -120,820 -90,${hem}`, `220,700 110,850 20,${hem - 60}`], 66, 15 * slack),
    ...SLEEVE_SPINES.map((spine) => bunching(spine, 84, 115, 10 * slack)),
    ...(cuff > 0 ? WRISTS.map((wrist) => gathers(wrist, 105, 21, 7 * slack)) : []),
    ...(hasHemBand ? [gathers(hemline(block), 85, 36, 6 * slack)] : []),
  ];
}
