import { AGE_GROUPS, GENDERS } from '../../../domain/catalogue/audience.ts';
import type { DraftProduct } from '../draft.ts';

const GENDER_WORDS = {
  female: /^(female|wom[ae]n|ladies|girl)/i,
  male: /^(male|m[ae]n|boy)/i,
  unisex: /^unisex/i,
};
const AGE_WORDS = {
  newborn: /^newborn/i,
  infant: /^(infant|bab)/i,
  toddler: /^toddler/i,
  kids: /^(kid|child|youth)/i,
  adult: /^adult/i,
};

/** Reads who a product is for, from words such as "Women's" or "Kids". A word that is not known is left out. */
export function readAudience(genderText: string, ageText: string): Pick<DraftProduct, 'gender' | 'ageGroup'> {
  return {
    gender: GENDERS.find((each) => GENDER_WORDS[each].test(genderText)),
    ageGroup: AGE_GROUPS.find((each) => AGE_WORDS[each].test(ageText)),
  };
}
