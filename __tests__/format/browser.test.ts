import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { openScene } from "../support/scene.js";

it("goes from stored files to the standings and the flow in a bundle that has none of Node", async () => {
  const config = "timezone: Asia/Kolkata\nteams: { Core: [sample-user-1] }\nignore: { players: [sample-user-2] }";
  const scene = await openScene({ pulls: 200, config });
  const { board, outputs } = await scene.run();
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/format/results.ts"],
    platform: "browser",
    globalName: "podium",
    bundle: true,
    metafile: true,
    write: false,
  });
  const libraries = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/((@.+?\/)?.+?)\//.exec(path)?.[1] ?? [],
  );
  expect(libraries).not.toContain("yaml");

  // A new context has only the language's own globals. TextEncoder is the one web API that the core needs.
  const page = { TextEncoder, files: JSON.stringify(Object.entries(scene.files)), now: scene.world.now / 1000 };
  const { standings, flow } = runInNewContext(
    `${outputFiles[0].text}; podium.resultsIn(new Map(JSON.parse(files)), now)`,
    page,
  );

  const totals = (rows) => rows.map(({ login, total }) => [login, total]);
  expect(Object.fromEntries(totals(standings.players))).toEqual(scene.totals);
  expect(totals(standings.month.rows)).toEqual(totals(board("month")));
  expect(JSON.parse(outputs.flow).periods.at(-1)).toMatchObject(flow.periods.at(-1).figures);
  expect(JSON.parse(JSON.stringify(standings))).toEqual(structuredClone(standings));
});
