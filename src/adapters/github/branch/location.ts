// The branch and directory that a user names, checked and in one spelling.
import { DEFAULT_BRANCH } from "../../../render/site.js";
import { PodiumError } from "../../../support/errors.js";

export interface Branch {
  /** `OWNER/NAME`. */
  readonly repository: string;
  readonly name: string;
  /** Empty for the branch's root. */
  readonly directory: string;
}

export const pathIn = ({ directory }: Branch, path: string): string => [directory, path].filter(Boolean).join("/");

/** The rules of `git check-ref-format`. */
const BAD_BRANCH = /[\0- \x7f~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock($|\/)|^[/-]|[/.]$|^(@|HEAD)$/;

export function branchNamed(typed: string): string {
  const name = typed.replace(/^refs\/heads\//, "") || DEFAULT_BRANCH;
  if (!BAD_BRANCH.test(name)) return name;
  throw new PodiumError(
    `${JSON.stringify(typed)} is not a valid branch name. Set "branch" to one such as ${DEFAULT_BRANCH}.`,
  );
}

/** A path inside a repository. Empty for its root. */
export function innerPath(typed: string, setting: string): string {
  const steps = typed.split(/[/\\]/).filter((step) => step !== "" && step !== ".");
  if (!steps.some((step) => /^(\.\.|\.git)$|\p{Control}/iu.test(step))) return steps.join("/");
  throw new PodiumError(`${JSON.stringify(typed)} is not a path inside the repository. Correct "${setting}".`);
}
