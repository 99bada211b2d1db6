import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const shared = {
  // Many tests start a process, which can be slow on a busy machine. No test measures time.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // Loading and warming up the source and GitHub's schema costs more than most files' tests, so files share a worker.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  unstubGlobals: true,
  // Threads cannot change their working folder or time zone.
  pool: "forks",
  // Nearly all that a run allocates is short-lived, and a larger young generation is collected less often.
  execArgv: ["--max-semi-space-size=64"],
  // Otherwise graphql-js looks for a second copy of itself in each type check.
  env: { NODE_ENV: "production" },
};
const project = (name, include, exclude = []) => ({ test: { name, include: [include], exclude, ...shared } });

// `npm test` needs only Node and git. The others need Chromium, or npm and actionlint.
const [browser, tools] = ["__tests__/**/*.browser.test.ts", "__tests__/**/*.tools.test.ts"];

export default defineConfig({
  test: {
    // The default leaves one core idle, which is half of a small runner.
    maxWorkers: availableParallelism(),
    projects: [
      project("node", "__tests__/**/*.test.ts", [browser, tools]),
      project("browser", browser),
      project("tools", tools),
    ],
  },
});
