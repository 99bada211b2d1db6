// Posts to a chat service. The address is a secret, so no message here quotes it or anything that could.
import { unescape } from "node:querystring";
import type { ChatService } from "../render/chat/services.js";
import type { Clock, Log } from "../support/runtime.js";
import type { Notifier } from "../update/effects/notifier.js";
import type { Failure } from "../update/effects/effect.js";
import { codeNote, type ConnectionFault, connectionFault } from "./connection-fault.js";
import { proxyFetch } from "./proxy-fetch.js";

const NAMES: Record<ChatService, string> = {
  slack: "Slack",
  teams: "Teams",
  discord: "Discord",
  json: "The JSON webhook",
};
export const CHAT_SERVICES = Object.keys(NAMES) as ChatService[];

const TIMEOUT = 8000;
const LONGEST_PAUSE = 10;
const ATTEMPTS = 3;
/** Errors that happen before anything is sent: in DNS, the connection, a proxy's tunnel or the TLS handshake. */
const BEFORE_SENDING = [
  /^(ENOTFOUND|EAI_)/,
  /^(ECONNREFUSED|EHOSTUNREACH|ENETUNREACH|EADDRNOTAVAIL|UND_ERR_CONNECT_TIMEOUT)$/,
  /^proxy /,
  /^ERR_(SSL|TLS)_.*(HANDSHAKE|PROTOCOL|CERT|UNRECOGNIZED_NAME|DH_|RENEGOTIATION_DISABLED)/,
];

/** Undefined, after a warning, for an address that cannot be posted to. */
export function webhookNotifier(
  service: ChatService,
  address: string,
  { clock, log }: { clock: Clock; log: Log },
): Notifier | undefined {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    log.warning(
      `${service}-webhook is not an http or https address, so ${NAMES[service]} gets no posts. Correct the secret.`,
    );
    return undefined;
  }
  const send = async (payload: unknown) => {
    const failure = await post(service, new URL(address), payload, clock);
    return failure && { ...failure, problem: `${failure.problem} Check ${service}-webhook.` };
  };
  return { service, name: NAMES[service], send };
}

async function post(service: ChatService, url: URL, payload: unknown, clock: Clock): Promise<Failure | undefined> {
  const headers = { "content-type": "application/json", ...takeCredentials(url) };
  // Without this, Discord reports success before it has looked at the message.
  if (service === "discord") url.searchParams.set("wait", "true");
  for (let attempt = 1; ; attempt += 1) {
    const request = { method: "POST", headers, body: JSON.stringify(payload), redirect: "manual" as const };
    const signal = clock.timeout(TIMEOUT);
    const response = await proxyFetch(url, { ...request, signal }).catch(connectionFault);
    if ("lasting" in response) {
      const problem = `it could not be reached${signal.aborted ? " in time" : codeNote(response)}.${response.lasting ? ` ${response.lasting}` : ""}`;
      return { problem, isRefusal: neverConnected(response) };
    }
    const text = await response.text().catch(() => "");
    if (response.ok) return undefined;
    const pause = Number(response.headers.get("retry-after") ?? /"retry_after":\s*([\d.]+)/.exec(text)?.[1] ?? 1);
    // Retry only a rate limit. Other refusals would repeat, and retrying a server error could post twice.
    const mayRetry = response.status === 429 && attempt < ATTEMPTS && pause <= LONGEST_PAUSE;
    if (!mayRetry)
      return { problem: `it answered ${response.status}${reasonIn(text)}.`, isRefusal: refuses(response.status) };
    await clock.sleep(pause * 1000);
  }
}

const neverConnected = ({ code = "", lasting }: ConnectionFault) =>
  lasting !== undefined || BEFORE_SENDING.some((pattern) => pattern.test(code));

/** A 302 or 303 is not a refusal: Google Apps Script, for one, redirects after it has accepted a post. */
const refuses = (status: number) => (status >= 400 && status < 500) || [301, 307, 308].includes(status);

/** Slack answers with a word, and Discord with a code and a message. Anything else could quote the address. */
function reasonIn(text: string): string {
  if (/^[a-z_]{1,40}$/.test(text)) return ` (${text})`;
  const code = /"code":\s*(\d{1,9})\b/.exec(text)?.[1];
  const message = /"message":\s*"([A-Za-z ]{1,60})"/.exec(text)?.[1];
  return code === undefined ? "" : ` (error ${code}${message ? `: ${message}` : ""})`;
}

/** `fetch` refuses an address with a password in it, so that moves to a header. */
function takeCredentials(url: URL): { authorization?: string } {
  if (!url.username && !url.password) return {};
  const credentials = Buffer.from(unescape(`${url.username}:${url.password}`)).toString("base64");
  url.username = url.password = "";
  return { authorization: `Basic ${credentials}` };
}
