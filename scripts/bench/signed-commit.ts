// A commit object as large as those that GitHub makes for a workflow. Its signature is a stand-in, and verifies nothing.
import { createHash } from "node:crypto";
import { MESSAGE } from "../../src/store/commit.js";

const AUTHOR = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";
const COMMITTER = "GitHub <noreply@github.com>";
/** GitHub's key is 4,096-bit RSA. Of the packet around it, only the time and two check bytes vary too. */
const [FIXED_BYTES, VARYING_BYTES] = [25, 4096 / 8 + 6];

const noise = (seed: string, bytes: number) => createHash("shake256", { outputLength: bytes }).update(seed).digest();

function signatureOf(header: string): string {
  const packet = Buffer.concat([noise("", FIXED_BYTES), noise(header, VARYING_BYTES)]).toString("base64");
  const lines = [...(packet.match(/.{1,64}/g) ?? []), `=${noise(packet, 3).toString("base64")}`];
  return ["gpgsig -----BEGIN PGP SIGNATURE-----", "", ...lines, "-----END PGP SIGNATURE-----", ""].join("\n ");
}

/** `time` is in milliseconds. */
export function signedCommit(tree: string, parent: string | undefined, time: number): string {
  const date = `${Math.floor(time / 1000)} +0000`;
  const parents = parent === undefined ? [] : [`parent ${parent}`];
  const header = [`tree ${tree}`, ...parents, `author ${AUTHOR} ${date}`, `committer ${COMMITTER} ${date}`].join("\n");
  return `${header}\n${signatureOf(header)}\n\n${MESSAGE}`;
}
