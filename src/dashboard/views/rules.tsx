import { MAX_POINTS } from "../../config/schema/values.js";
import { hasAdjustableWeight, type ScoreType, weightsOf } from "../../config/score-types.js";
import { rulesInWords } from "../../render/words/rules.js";
import { number } from "../../support/text.js";
import { Input } from "../controls.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Rank, Who } from "../links.js";
import { Card, Empty, Heading, headings, Snippet, Table } from "../parts.js";
import { toView } from "../route.js";
import { Definitions } from "./definitions.js";

const MOST_ROWS = 100;

export function RulesView() {
  const { earnings, conditions } = rulesInWords(useHere().whole);
  return (
    <>
      <Heading title="Rules" lead="How points are earned, and what each figure means">
        <Filters />
      </Heading>
      <div class="columns from-top">
        <Card title="How points are earned">
          <ul class="earnings">
            {earnings.map(({ worth, occasion }, index) => (
              <li key={index}>
                <strong>{worth}</strong> <span>{occasion}</span>
              </li>
            ))}
          </ul>
          <p class="faint after">{conditions.join(" ")}</p>
        </Card>
        <Trial />
      </div>
      <Definitions />
    </>
  );
}

function Trial() {
  const { report, route } = useHere();
  const types = report.scoreTypes.map((type) => {
    const typed = Number(route.query[`weight.${type.id}`] || NaN);
    return isAdjustable(type) && Math.abs(typed) <= MAX_POINTS ? { ...type, weight: typed } : type;
  });
  const rows = report.overall.with({ weights: weightsOf(types) }).contenders.slice(0, MOST_ROWS);
  const ranks = new Map(report.overall.with({ top: Infinity }).contenders.map((row) => [row.name, row.rank]));
  return (
    <Card title="Try other weights" aside={<a href={toView(route, "rules")}>Reset</a>}>
      <p class="faint">{useScope()}. Nothing is saved.</p>
      <div class="controls weights">
        {report.scoreTypes.filter(isAdjustable).map(({ id, title, weight }) => (
          <Input
            key={id}
            label={title}
            name={`weight.${id}`}
            type="number"

            placeholder={String(weight)}
            textFor={(typed = String(weight)) => typed}
          />
        ))}
      </div>
      {rows.length === 0 ? (
        <Empty>Nobody has points under these weights.</Empty>
      ) : (
        <Table
          label="The order under these weights"
          head={headings(["Rank", report.showsPeople ? "Player" : "Team", "Change", "Points"], 2)}
        >
          {rows.map((row, index) => (
            <tr key={index}>
              <td class="tight">
                <Rank rank={row.rank} />
              </td>
              <td>
                <Who of={row} />
              </td>
              <td class="number">
                <Move from={ranks.get(row.name)} to={row.rank} />
              </td>
              <td class="number">
                <strong>{number(row.standing)}</strong>
              </td>
            </tr>
          ))}
        </Table>
      )}
      <Snippet label="Copy the config" text={configFor(types)} />
    </Card>
  );
}

const isAdjustable = (type: ScoreType) => type.isOwn ?? hasAdjustableWeight(type);

function Move({ from, to }: { from: number | undefined; to: number }) {
  if (from === to) return <span class="faint">–</span>;
  if (from === undefined) return <span class="change up">new</span>;
  return (
    <span class={to < from ? "change up" : "change"}>
      {to < from ? "▲" : "▼"} {number(Math.abs(from - to))}
    </span>
  );
}

/** An entry of `scores` is given whole, so that it can be pasted over the old one. JSON is YAML too. */
function configFor(types: readonly ScoreType[]): string {
  const entryOf = ({ on, labels = [], weight, title }: ScoreType) =>
    [
      on !== "outside" && `on: ${on}`,
      labels.length > 0 && `labels: ${JSON.stringify(labels)}`,
      `weight: ${weight}`,
      `title: ${JSON.stringify(title)}`,
    ]
      .filter(Boolean)
      .join(", ");
  const sections = {
    weights: types.filter(hasAdjustableWeight).map(({ id, weight }) => `  ${id}: ${weight}`),
    scores: types.filter(({ isOwn }) => isOwn).map((type) => `  ${type.id}: { ${entryOf(type)} }`),
  };
  return Object.entries(sections)
    .flatMap(([key, lines]) => (lines.length > 0 ? [`${key}:`, ...lines] : []))
    .join("\n");
}
