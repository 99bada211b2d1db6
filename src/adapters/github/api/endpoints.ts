import { PodiumError } from "../../../support/errors.js";

export interface Endpoints {
  readonly server: string;
  readonly rest: string;
  readonly graphql: string;
}

/** The site that an API belongs to. */
export const serverBehind = (api: string): string =>
  api.endsWith("/api/v3") ? api.replace(/\/api\/v3$/, "") : api.replace("//api.", "//");

/** Whether GitHub itself runs this server, which is then never out of date. */
export const isHostedByGitHub = ({ server }: Endpoints): boolean => /\/\/(github\.com|[\w-]+\.ghe\.com)$/i.test(server);

export function endpointsFrom(env: Readonly<Record<string, string | undefined>>): Endpoints {
  const given = (name: string) => env[name]?.trim().replace(/\/+$/, "") || undefined;
  const rest = given("GITHUB_API_URL") ?? "https://api.github.com";
  if (!/^https?:\/\/[^/]/.test(rest) || !URL.canParse(rest)) {
    throw new PodiumError("GITHUB_API_URL is not an address. Set it to one such as https://github.example.com/api/v3.");
  }
  return {
    rest,
    graphql: given("GITHUB_GRAPHQL_URL") ?? `${rest.replace(/\/v3$/, "")}/graphql`,
    server: given("GITHUB_SERVER_URL") ?? serverBehind(rest),
  };
}
