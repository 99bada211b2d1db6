import { HttpClient } from "@actions/http-client";
import { fetch, type RequestInit, type Response } from "undici";
import { memoize } from "./memoize.js";

const dispatcherFor = memoize((origin: string) => new HttpClient().getAgentDispatcher(origin));

/** Follows https_proxy, http_proxy and no_proxy. It decides for each address, since no_proxy often names GitHub alone. */
export async function proxyFetch(url: string | URL, options: RequestInit): Promise<Response> {
  return await fetch(url, { ...options, dispatcher: dispatcherFor(new URL(url).origin) });
}
