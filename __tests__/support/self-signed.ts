import { generateKeyPairSync, sign } from "node:crypto";
import { createServer } from "node:https";

/** One DER value of under 256 bytes. */
function der(tag, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([
    Buffer.from(content.length < 128 ? [tag, content.length] : [tag, 0x81, content.length]),
    content,
  ]);
}

const sequence = (...parts) => der(0x30, ...parts);
const ED25519 = sequence(der(0x06, [0x2b, 0x65, 0x70]));
const COMMON_NAME = der(0x06, [0x55, 0x04, 0x03]);

/** An HTTPS server with a certificate made on the spot, so that no key is committed and no tool is needed. */
export function selfSignedServer() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const name = sequence(der(0x31, sequence(COMMON_NAME, der(0x0c, "test"))));
  const validity = sequence(der(0x17, "200101000000Z"), der(0x18, "99991231235959Z"));
  const body = sequence(
    der(0x02, [1]),
    ED25519,
    name,
    validity,
    name,
    publicKey.export({ type: "spki", format: "der" }),
  );
  const certificate = sequence(body, ED25519, der(0x03, [0], sign(null, body, privateKey)));
  return createServer({
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
    cert: `-----BEGIN CERTIFICATE-----\n${certificate.toString("base64")}\n-----END CERTIFICATE-----`,
  });
}
