/** What a code, or an automatic offer's name, may look like once it is in upper case. */
export const CODE_PATTERN = /^[A-Z0-9][A-Z0-9-]{1,29}$/;

export const MAX_USES = 999_999;
export const MAX_MINIMUM_QUANTITY = 999;
