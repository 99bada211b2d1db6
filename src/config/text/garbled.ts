// Spots a name that was saved in one encoding and read in another. Windows-1250's "Łukasz" arrives as "£ukasz".

export const SAVE_AS_UTF8 = "Save the file as UTF-8, or correct the name.";

/** Windows-1252 has these where other encodings have letters. */
const SIGN = "[€‚ƒ†‡ˆ‰˜™¢£¤¥¦§¨©¬®¯°±²³¶¸¹¼½¾÷]";

const IN_ANY_NAME = [
  /[\u0080-\u009f\ufffd]/,
  // Cyrillic, Greek and Hebrew turn into nothing but accented letters: "Èâàí".
  /[À-ÿ]{5}|(?<!\p{L})[À-ÿ]{3,}(?!\p{L})/u,
  // UTF-8 that was read as Windows-1252 and saved again: "ZoÃ«".
  /[ÂÃ][¡-¿]/,
  // A Mac's encoding gives "JosŽ" and "MŸller".
  /\p{Ll}[ŠŽŸ]|Ÿ\p{Ll}|\p{Lu}Š\p{Ll}/u,
  new RegExp(`${SIGN}\\p{Ll}|\\p{Ll}[¡¿ªº]\\p{Ll}`, "u"),
];

/** A team may well be called "Why not?" or "E=mc²". A spreadsheet writes "?" for a letter that it cannot save. */
const IN_A_PERSONS_NAME = [
  new RegExp(`${SIGN}|[¡¿µ]|\\?(?=[\\p{L}\\s?.,'-]|$)|(?<![\\dMN]\\.?)[ªº]`),
  /\p{L}‘(?!\p{L})|\p{Ll}[–—•]\p{Ll}|\p{L}[×„…‹›«»“”]\p{Ll}/u,
];

export const isGarbledTeam = (name: string): boolean => IN_ANY_NAME.some((sign) => sign.test(name));

export const isGarbledPlayer = (name: string): boolean =>
  isGarbledTeam(name) || IN_A_PERSONS_NAME.some((sign) => sign.test(name));
