import type { Rules } from "../../config/rules.js";
import { targetName } from "../../render/words/flow.js";
import { formatTime, WEEKDAY_NAMES } from "../../support/calendar.js";
import { counted } from "../../support/text.js";
import { useHere } from "../here.js";
import { Card } from "../parts.js";

const OF_POINTS = {
  Points: "The sum of each score times its weight.",
  Rank: "Equal totals share a rank. Nobody is ranked for 0 or less.",
  People: "Everyone who did something that counts in the period, even if it is worth 0 points.",
  Newcomers: "Those who took part for the first time in the period.",
};

function ofFlow({ flow: rules, typedReviews }: Rules): Record<string, string> {
  const { workdays, hours, holidays } = rules;
  const days = workdays.length === 7 ? "Every day" : workdays.map((day) => WEEKDAY_NAMES[day]).join(", ");
  return {
    Review: `A review by anyone but the author or a bot, no later than the close. A dismissed review counts${typedReviews ? ", and so does a comment such as LGTM" : ""}.`,
    "Working time": `${days}, ${formatTime(hours.from)} to ${formatTime(hours.to)}${holidays.length > 0 ? ", less the holidays" : ""}.`,
    Wait: "Working time from the opening to the first review, or else to the close or now. Time as a draft or on hold is left out.",
    Ready:
      "The pull requests that were first neither a draft nor on hold in the period, even if they were later closed and earned no points. Bots’ pull requests are left out.",
    "Median wait, 90th percentile":
      "Half of the reviewed pull requests waited no longer than the median, and nine in ten no longer than the 90th percentile.",
    "Median response": "Like the median wait, but another person’s comment ends the wait too.",
    Late: `The pull requests whose wait is over ${targetName(rules)}, reviewed or not.`,
    "On time":
      "The share of pull requests that were reviewed within the target, of those that were reviewed or are late.",
    "Time to merge": "The median working time from opening to merge, without the time as a draft or on hold.",
    "Merged unreviewed": "The pull requests that were merged in the period with no review.",
    "Half the reviews came from": "The fewest people who together gave half of the period’s reviews.",
    "Overdue, stale": `A reviewer’s turn is overdue past the target. A pull request is stale if nobody has pushed, replied or reviewed for ${counted(rules.staleDays, "day")}.`,
    Suggested:
      "Where no person is asked, Podium names whoever reviewed the last round, or else someone who has lately reviewed this author and is not overloaded.",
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
