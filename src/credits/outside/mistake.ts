/** What is wrong with one row of a sheet, and the fix. The caller adds the line. */
export class RowMistake extends Error {}
