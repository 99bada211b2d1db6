// What `podium init` can learn from the clone that it runs in.
import { outputOf } from "../github.js";

/** The host and the OWNER/NAME of an https or ssh address. Any login and token in it are left out. */
const REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?(\w[\w.-]*)(?::\d+(?=\/))?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

export const checkoutRoot = (): string => outputOf("git", "rev-parse", "--show-toplevel") ?? ".";

/** Placeholders stand in for a clone that has no origin. */
export function origin(): { server: string; repository: string } {
  const address = outputOf("git", "remote", "get-url", "origin") ?? "";
  const [, host = "github.com", repository = "OWNER/REPO"] = REMOTE.exec(address) ?? [];
  // An SSH alias, such as github.com-work, is no address for a browser.
  const isAlias = !host.includes(".") || /(^|\.)github\.com(-|$)/.test(host);
  return { server: `https://${isAlias ? "github.com" : host}`, repository };
}

export function defaultBranch(): string {
  const ofOrigin = outputOf("git", "symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  if (ofOrigin) return ofOrigin.replace(/^origin\//, "");
  // Only a clone knows its origin's default. The current branch may be a feature's, unless there is no other.
  const names = outputOf("git", "for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes/origin") ?? "";
  const branches = new Set(
    names
      .split("\n")
      .filter(Boolean)
      .map((name) => name.replace(/^refs\/(heads|remotes\/origin)\//, "")),
  );
  const only = branches.size <= 1 ? outputOf("git", "symbolic-ref", "--short", "HEAD") : undefined;
  return only ?? ["main", "master", "trunk"].find((name) => branches.has(name)) ?? "main";
}
