import { expect, it } from "vitest";
import { typedVerdictIn } from "../../src/adapters/github/typed-verdict.js";

const CASES = {
  approved: [
    ...["LGTM", "lgtm, thanks!", "/lgtm", "/approve", "r+", "bors r+", "@bors r+ rollup"],
    ...["ACK 1a2b3c", "utACK", "tACK", "crACK", "reACK", "re-ACK", "Tested ACK", "code-review-ACK", "CODE REVIEW ACK"],
    ...[
      "**ACK**",
      "__LGTM__",
      " * LGTM",
      "Built it.\r\n\r\ntACK",
      "NACK\nACK",
      "```\nNACK\n```\nACK",
      "```a``` is fine\nACK",
    ],
  ],
  changes_requested: ["NACK", "Concept NACK", "approach-NACK: too slow", "LGTM\n\nNACK", "NACK\n> LGTM"],
  commented: ["Concept ACK", "Approach ACK", "concept-ACK"],
  withdrawn: ["/lgtm cancel", "/lgtm\u00a0cancel", "/approve cancel", "r-", "bors r-", "@bors r-"],
  none: [
    ...[
      "",
      "ack, will look",
      "Ack",
      "Concept ack",
      "nACK",
      "utack",
      "Is this LGTM?",
      "LGTMs are cheap",
      "ACK_TIMEOUT is 5",
      "ACKé",
    ],
    ...[
      "r-value",
      "r-- is the mode",
      "ACK-ing later",
      "/approve-workflow",
      "- ```\n  LGTM\n  ```",
      "r+1",
      "/approved",
      "> ACK",
      "`LGTM`",
      "```\nLGTM\n```",
      "~~~\n```\nLGTM\n~~~",
      "````\n```\nLGTM",
      "```js\nLGTM",
    ],
  ],
};

it.each(Object.entries(CASES).flatMap(([verdict, texts]) => texts.map((text) => [text, verdict])))(
  "%j is %s",
  (text, verdict) => {
    expect(typedVerdictIn(text) ?? "none").toBe(verdict);
  },
);
