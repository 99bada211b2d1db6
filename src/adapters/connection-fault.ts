// Why a connection failed. An error's own text may quote the request, and so a secret, which is why only codes are passed on.
import { PodiumError } from "../support/errors.js";

export interface ConnectionFault {
  /** Such as ECONNRESET. */
  readonly code: string | undefined;
  /** For a fault that trying again cannot cure: its cause, and the setting that fixes it. */
  readonly lasting: string | undefined;
}

const LASTING_FAULTS: readonly (readonly [code: RegExp, advice: string])[] = [
  [
    /SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|^CERT_UNTRUSTED|^INVALID_CA/,
    "Its certificate comes from an authority that Node does not know. Set NODE_EXTRA_CA_CERTS to a PEM file with that authority's certificate.",
  ],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/, "Its certificate is out of date. Renew it, or correct this machine's clock."],
  [/^ERR_TLS_CERT_ALTNAME/, "Its certificate is for another name. Correct the address, or the certificate."],
  [/^CERT_|^INVALID_PURPOSE/, "Its certificate is not valid. Replace it, or check NODE_EXTRA_CA_CERTS."],
  [
    /^ERR_SSL_(WRONG_VERSION|PACKET_LENGTH|UNSUPPORTED_PROTOCOL)/,
    "It does not speak TLS there. Check the scheme and port of the address, and of https_proxy.",
  ],
  [/^proxy 40[17]$/, "The proxy wants a login. Set https_proxy and http_proxy to http://USER:PASSWORD@HOST:PORT."],
  [/^proxy 40[35]$/, "The proxy forbids it. Allow the host there, or add it to no_proxy."],
];

const faultWithCode = (code: string | undefined): ConnectionFault => ({
  code,
  lasting: LASTING_FAULTS.find(([pattern]) => pattern.test(code ?? ""))?.[1],
});

export function connectionFault(error: unknown): ConnectionFault {
  const causes = causesOf(error);
  const ownError = causes.find((cause) => cause instanceof PodiumError);
  if (ownError) return { code: undefined, lasting: ownError.message };
  return faultWithCode(causes.map(codeOf).findLast(Boolean));
}

/** " (ECONNRESET)", to follow what failed. */
export const codeNote = ({ code }: ConnectionFault): string => (code ? ` (${code})` : "");

const causesOf = (error: unknown): Error[] => (error instanceof Error ? [error, ...causesOf(error.cause)] : []);

function codeOf({ message, code }: Error & { code?: unknown }): string | undefined {
  // undici gives a proxy's status in its message alone.
  const proxyStatus = /^Proxy response \((\d+)\)/.exec(message)?.[1];
  if (proxyStatus) return `proxy ${proxyStatus}`;
  if (typeof code === "string") return code;
  // Outside a tunnel, fetch turns a 407 into an error that has neither a code nor a message.
  return message === "" ? "proxy 407" : undefined;
}
