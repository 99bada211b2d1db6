import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

const BUILT = resolve("dist/cli/index.js");

/** Runs a program to its end. `onStart` gets the process. */
export async function execute(program, args, { input = "", onStart = undefined, ...options } = {}) {
  const child = spawn(program, args, options);
  onStart?.(child);
  if (input !== null) child.stdin.on("error", () => undefined).end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: child.exitCode, stdout, stderr };
}

/** Without a fake GitHub, the API is a closed port on loopback. */
const environment = (cwd, env) => ({
  PATH: process.env.PATH,
  HOME: cwd,
  GITHUB_API_URL: "http://127.0.0.1:1/api/v3",
  ...env,
});

/** Returns a function that runs the built command in `cwd`, as a process of its own. */
export function builtPodiumIn(cwd, env = {}) {
  const all = environment(cwd, env);
  return (...args) => execute(process.execPath, [BUILT, ...args], { cwd, env: all });
}

/** In place, since the command keeps hold of `process.env` and `process.argv`. Returns what was there. */
function become({ cwd, env, argv }) {
  const before = { cwd: process.cwd(), env: { ...process.env }, argv: [...process.argv] };
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) if (!(name in env)) Reflect.deleteProperty(process.env, name);
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
  process.argv.splice(0, Infinity, ...argv);
  return before;
}

let isRunning = false;

async function runHere(cwd, env, args) {
  if (isRunning) throw new Error("A process has one working folder. Use builtPodiumIn for commands that overlap.");
  const before = become({ cwd, env, argv: [process.execPath, BUILT, ...args] });
  isRunning = true;
  const written = { stdout: "", stderr: "" };
  const spies = Object.keys(written).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((chunk) => ((written[name] += chunk), true)),
  );
  try {
    // Loaded only now, so that it does not take its colours from the terminal that runs the tests.
    const { runCommand } = await import("../../src/cli/program.js");
    const code = await runCommand(process.argv);
    return { code, ...written };
  } finally {
    for (const spy of spies) spy.mockRestore();
    become(before);
    isRunning = false;
  }
}

const READ_AT_START = /^(NODE_|TZ$|LANG$|LC_|TERM$)|_COLOR$|_proxy$/i;

/** Like `builtPodiumIn`, but much sooner: it runs the source in this process, unless `env` needs a new one. */
export function podiumIn(cwd, env = {}) {
  if (Object.keys(env).some((name) => READ_AT_START.test(name))) return builtPodiumIn(cwd, env);
  const all = environment(cwd, env);
  return (...args) => {
    const result = runHere(cwd, all, args);
    // A test that fails early must not leave the next one in its folder.
    onTestFinished(async () => void (await Promise.allSettled([result])));
    return result;
  };
}
