import { HttpClient } from "@actions/http-client";
import { memoize } from "es-toolkit";
import { fetch, type RequestInit, type Response } from "undici";
import { PodiumError } from "../support/errors.js";

const dispatcherFor = memoize((origin: string) => {
  try {
    return new HttpClient().getAgentDispatcher(origin);
  } catch {
    throw new PodiumError(
      "https_proxy or http_proxy is not an address. Set it to one such as http://proxy.example:8080.",
    );
  }
});

/** Follows https_proxy, http_proxy and no_proxy. It decides for each address, since no_proxy often names GitHub alone. */
export async function proxyFetch(url: string | URL, options: RequestInit): Promise<Response> {
  return await fetch(url, { ...options, dispatcher: dispatcherFor(new URL(url).origin) });
}
