import { daypack, rollTopPack, tote } from './garments/bags.ts';
import { cargoPants, selvedgeJeans, sweatpants, trailShorts } from './garments/bottoms.ts';
import { sixPanelCap } from './garments/cap.ts';
import {
  boxyHoodie,
  heavyweightHoodie,
  ridgelineHoodie,
  varsityHoodie,
  zipHoodie,
} from './garments/hoodies.ts';
import { choreJacket, coachJacket, downPuffer, flightJacket } from './garments/jackets.ts';
import { beanie, crewSocks } from './garments/knits.ts';
import { bigSkyTee, cafeTee, everydayTee, pocketTee, stripedLongSleeve } from './garments/tees.ts';
import type { Drawing } from './piece.ts';

/** The drawing for each sample product, by its handle. */
export const DRAWINGS: ReadonlyMap<string, Drawing> = new Map(
  Object.entries({
    'heavyweight-hoodie': heavyweightHoodie,
    'full-zip-hoodie': zipHoodie,
    'ridgeline-hoodie': ridgelineHoodie,
    'boxy-hoodie': boxyHoodie,
    'varsity-hoodie': varsityHoodie,
    'everyday-tee': everydayTee,
    'cafe-tee': cafeTee,
    'pocket-tee': pocketTee,
    'big-sky-tee': bigSkyTee,
    'striped-long-sleeve': stripedLongSleeve,
    'canvas-chore-jacket': choreJacket,
    'down-puffer': downPuffer,
    'flight-jacket': flightJacket,
    'coach-jacket': coachJacket,
    'heavyweight-sweatpants': sweatpants,
    'ripstop-cargo-pants': cargoPants,
    'selvedge-jeans': selvedgeJeans,
    'trail-shorts': trailShorts,
    daypack,
    'roll-top-pack': rollTopPack,
    'six-panel-cap': sixPanelCap,
    'merino-beanie': beanie,
    'canvas-tote': tote,
    'crew-socks': crewSocks,
  }),
);
