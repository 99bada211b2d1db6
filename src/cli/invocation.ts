// Commands and paths to print, so that they work where and as Podium was started.
import { basename, delimiter, dirname, isAbsolute, relative, resolve } from "node:path";
import { shellWord } from "../support/text.js";

const { argv, env } = process;

/** `npm run` starts a script in the package's folder, and keeps the user's own in INIT_CWD. */
export const fromUser = (path: string): string =>
  env.npm_command?.startsWith("run") && env.INIT_CWD && !isAbsolute(path) ? relative(env.INIT_CWD, path) || "." : path;

const quoted = (word: string) =>
  process.platform === "win32" && shellWord(word) !== word ? `"${word}"` : shellWord(word);

export function commandLine(...args: string[]): string {
  const script = argv[1] ?? "";
  // npm and npx add to the path only while they run.
  const isOnPath = !env.npm_command && env.PATH?.split(delimiter).some((folder) => resolve(folder) === dirname(script));
  const nearby = fromUser(relative(".", script));
  const start = isOnPath ? [basename(script)] : ["node", nearby.startsWith("..") ? script : nearby];
  return [...start, ...args].map(quoted).join(" ");
}
