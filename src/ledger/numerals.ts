// Whole numbers as short text that needs no separators, and no escapes in JSON.
// A number is any letters and digits followed by one punctuation mark, so no stretch of it can look like a secret.

const LEADING = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const FINAL = "!#$%&'()*+,-./:;<=>?@[]^_`{|}~";

/** By character code: a leading character counts from 1 up, and a final one from 0 down. */
const VALUES = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return LEADING.indexOf(character) + 1 || -FINAL.indexOf(character);
});

export class NumeralWriter {
  text = "";

  /** A negative number is written as 0, which keeps the reader in step. */
  write(value: number): void {
    let numeral = FINAL.charAt(Math.max(0, value) % FINAL.length);
    for (let rest = Math.floor(value / FINAL.length); rest > 0; rest = Math.floor((rest - 1) / LEADING.length)) {
      numeral = LEADING.charAt((rest - 1) % LEADING.length) + numeral;
    }
    this.text += numeral;
  }

  writeSigned(value: number): void {
    this.write(value < 0 ? -2 * value - 1 : 2 * value);
  }
}

export class NumeralReader {
  #position = 0;

  constructor(private readonly text: string) {}

  get isDone(): boolean {
    return this.#position >= this.text.length;
  }

  read(): number {
    for (let rest = 0; ;) {
      const value = VALUES[this.text.charCodeAt(this.#position++)] ?? 0;
      if (value <= 0) return rest * FINAL.length - value;
      rest = rest * LEADING.length + value;
    }
  }

  readSigned(): number {
    const value = this.read();
    const half = Math.floor(value / 2);
    return half * 2 === value ? half : -half - 1;
  }
}
