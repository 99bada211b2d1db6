import type { PullRef } from "../ledger/records.js";
import type { PeopleKey } from "./rules.js";

/** An entry of the config that does nothing, or a likely slip on a pull request. */
export type Hint =
  /** `pulls` carry `label`, which is nearly `meant`. Newest first. */
  | {
      readonly kind: "near-label" | "near-ignored-label";
      readonly label: string;
      readonly meant: string;
      readonly pulls: readonly PullRef[];
    }
  | { readonly kind: "unlisted-login"; readonly key: PeopleKey }
  | {
      readonly kind: "unknown-login";
      readonly key: PeopleKey;
      /** Null under `teams-only`. */
      readonly login: string | null;
      readonly isLikeTeam: boolean;
    }
  /** Counted from 1. */
  | { readonly kind: "unmatched-opt-out"; readonly position: number }
  | { readonly kind: "unmatched-entry" | "idle-type"; readonly key: string; readonly entry: string }
  | { readonly kind: "ignored-entry"; readonly key: string; readonly entry: string }
  | {
      readonly kind:
        "label-pattern" | "idle-repository" | "early-season" | "early-award" | "empty-team" | "stranded-points";
      readonly entry: string;
    }
  | {
      readonly kind: "roster-rows";
      readonly path: string;
      readonly problem: "no-login" | "repeated" | "unknown";
      readonly lines: readonly number[];
    }
  | { readonly kind: "roster-heading"; readonly path: string; readonly heading: string; readonly meant: string }
  | { readonly kind: "public-roster"; readonly path: string; readonly headings: readonly string[] }
  | { readonly kind: "idle-write"; readonly key: string }
  /** `meant` is a bot whose name is nearly `entry`. */
  | { readonly kind: "near-agent"; readonly entry: string; readonly meant: string }
  | { readonly kind: "person-as-agent"; readonly login: string | null }
  | { readonly kind: "no-teams" | "withheld-site" | "erased-accepter" | "bot-accepter" | "erased-bot" }
  | { readonly kind: "unused-config" | "foreign-badge"; readonly path: string };
