/** The most changed lines that a diff looks for. Its time grows with the square of this. */
export const MOST_CHANGED_LINES = 2000;
