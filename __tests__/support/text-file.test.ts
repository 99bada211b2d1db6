import { expect, it } from "vitest";
import { decodeText } from "../../src/support/text-file.js";

const LONG = "ada,reads,1\n".repeat(50_000);

it.each(["", "Zoë,reads,1", "ada,reads,1,,,For Zoë", "BMW café – 5 €", `${LONG}Zoë`])(
  "reads text %# alike in UTF-8, UTF-16 and Windows-1252",
  (text) => {
    const files = [
      Buffer.from(text),
      Buffer.from(`\ufeff${text}`),
      Buffer.from(`\ufeff${text}`, "utf16le"),
      Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
      Buffer.from(text.replace("–", "\x96").replace("€", "\x80"), "latin1"),
    ];
    expect(files.map((bytes) => decodeText(bytes) === text)).toEqual(files.map(() => true));
  },
);
