import type { Rules } from "../../config/rules.js";
import { targetName } from "../../render/words/flow.js";
import { formatTime, WEEKDAY_NAMES } from "../../support/calendar.js";
import { counted } from "../../support/text.js";
import { useHere } from "../here.js";
import { Card } from "../parts.js";

const OF_POINTS = {
  Points: "The sum of each score times its weight.",
  Rank: "Equal totals share a rank. Nobody is ranked for 0 or less.",
  People: "Everyone with a credit in the period, even one that weighs 0.",
  Newcomers: "Those who took part for the first time in the period.",
};

function ofFlow({ flow: rules, typedReviews }: Rules): Record<string, string> {
  const { workdays, hours, holidays } = rules;
  const days = workdays.length === 7 ? "Every day" : workdays.map((day) => WEEKDAY_NAMES[day]).join(", ");
  return {
    Review: `One by anyone but the author or a bot, no later than the close. A dismissed one counts${typedReviews ? ", and so does a comment such as LGTM" : ""}.`,
    "Working time": `${days}, ${formatTime(hours.from)} to ${formatTime(hours.to)}${holidays.length > 0 ? ", less the holidays" : ""}.`,
    Wait: "Working time from the opening to the first review, or else to the close or now. Time as a draft or on hold is left out.",
    Ready: "The pull requests that were first not a draft in the period. A bot’s are left out.",
    "Median wait, 90th percentile": "Of the ready ones that have a review, by nearest rank.",
    "Median response": "Like the median wait, but another person’s comment ends the wait too.",
    Late: `Those whose wait is over ${targetName(rules)}, reviewed or not.`,
    "On time": "Those reviewed within that time, as a share of them and the late ones.",
    "Time to merge":
      "Of those merged in the period: the median working time from opening to merge, less that as a draft.",
    "Merged unreviewed": "Those merged in the period with no review.",
    "Half the reviews by": "The fewest people who hold half of the period’s review credits.",
    "Overdue, stale": `A reviewer’s turn is overdue past the target. A pull request is stale if nobody has pushed, replied or reviewed for ${counted(rules.staleDays, "day")}.`,
    Suggested: "Where nobody is asked: an earlier reviewer of it, or else a regular one who has least to do.",
  };
}

export function Definitions() {
  const { whole } = useHere();
  const terms = { ...OF_POINTS, ...(whole.showsFlow && ofFlow(whole.rules)) };
  return (
    <Card title="What each figure means">
      <dl>
        {Object.entries(terms).map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
