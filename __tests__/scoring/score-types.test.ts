import { expect, it } from "vitest";
import { resultsOf } from "../../src/flow/results.js";
import { csv } from "../../src/render/csv.js";
import { sharedFiles } from "../../src/render/files.js";
import { jsonOutput } from "../../src/render/json.js";
import { statementMarkdown } from "../../src/render/markdown/statement.js";
import { gameOf, pull } from "../support/game.js";

it("one more definition gives a score type its points, column, board, badge and rule", async () => {
  const game = await gameOf([pull("ada", { merged: "2026-10-02" })]);
  const ships = { id: "ships", on: "merged", weight: 10, title: "Ships", boardTitle: "Most ships", rule: "for a ship" };
  const { standings, flow } = resultsOf({
    ...game,
    rules: { ...game.rules, scoreTypes: [...game.rules.scoreTypes, ships] },
  });
  const view = {
    standings,
    flow,
    site: { server: "", repository: "", branch: "", directory: "" },
    pageOf: () => undefined,
  };
  const files = sharedFiles(view, () => false);
  const [statement] = standings.statements;

  expect(JSON.parse(jsonOutput(standings)).boards.find(({ id }) => id === "ships").rows).toMatchObject([{ total: 14 }]);
  expect(files.get("README.md")).toMatch(/\| Approvals \| Ships \|[^]*\*\*\+10\*\* for a ship/);
  expect(files.get("badges/ships.svg")).toContain("most ships: ada · 1");
  expect(csv(standings.players, standings.scoreTypes)).toMatch(/,ships\r\nada,1,14,1,1,0,0,1\r\n$/);
  expect(statementMarkdown(view, statement)).toContain("| +10 |");
  expect(statement.goals).toContainEqual({ track: "merges", count: 1, needed: 5 });
});
