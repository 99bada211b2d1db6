// The few sentences that open the report: what changed most since the period before.
import type { FlowRules } from "../../config/flow-rules.js";
import type { Comparison, Pair } from "../../report/comparison.js";
import { percentage, targetName } from "./flow.js";
import type { Measure, Measures } from "./measures.js";

const MOST_SENTENCES = 4;
/** With fewer pull requests in either period, a change is mostly chance. */
export const ENOUGH_PULLS = 10;
/** A share that moves by 20 points weighs as much as a time or a count that moves by half. */
const SHARE_WEIGHT = 2;

interface Change {
  readonly subject: string;
  readonly values: Pair<number | null>;
  readonly format: (value: number) => string;
  readonly basis: number;
}

/** Empty if too few pull requests stand behind every figure. */
export function changeSentences(comparison: Comparison, measures: Measures, rules: FlowRules): string[] {
  const { all, isRunning } = comparison;
  const changeIn = (subject: string, { valueIn, basisIn = ({ merged }) => merged, format }: Measure): Change => ({
    subject,
    values: { current: valueIn(all.current), previous: valueIn(all.previous) },
    format,
    basis: Math.min(basisIn(all.current), basisIn(all.previous)),
  });
  const changes = [
    changeIn(`The share of pull requests reviewed within ${targetName(rules)}`, measures.onTime),
    changeIn("The median wait for a first review", measures.wait),
    changeIn("The median time from the first review to the merge", measures.reviewTime),
    changeIn("The median size of a merged pull request", measures.size),
    changeIn("The share merged without a review", measures.unreviewed),
    agentsShare(comparison),
    // A count of part of a period always looks like a fall.
    ...(isRunning ? [] : [changeIn("The number of merged pull requests", measures.merged)]),
  ];
  return changes
    .flatMap(({ subject, values: { current, previous }, format, basis }) => {
      if (current === null || previous === null || basis < ENOUGH_PULLS || current + previous === 0) return [];
      const [now, before] = [format(current), format(previous)];
      const size =
        format === percentage
          ? SHARE_WEIGHT * Math.abs(current - previous)
          : Math.abs(current - previous) / Math.max(current, previous);
      const verb = current > previous ? "rose" : "fell";
      return {
        size: now === before ? 0 : size,
        text: now === before ? `${subject} stayed at ${now}.` : `${subject} ${verb} from ${before} to ${now}.`,
      };
    })
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_SENTENCES)
    .map(({ text }) => text);
}

function agentsShare({ groups }: Comparison): Change {
  const origins = groups.filter(({ by }) => by === "origin");
  const totalIn = (side: keyof Pair<unknown>) => origins.reduce((sum, group) => sum + group[side].merged, 0);
  const shareIn = (side: keyof Pair<unknown>) =>
    (origins.find(({ name }) => name === "agents")?.[side].merged ?? 0) / (totalIn(side) || 1);
  return {
    subject: "The agents’ share of merged pull requests",
    values: { current: shareIn("current"), previous: shareIn("previous") },
    format: percentage,
    basis: Math.min(totalIn("current"), totalIn("previous")),
  };
}
