/** The most pictures in a lookbook row. */
export const MAX_LOOKS = 8;

/** The most products in one section of the home page. */
export const ROW_LENGTH = 8;
