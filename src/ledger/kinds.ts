// The words that both the rules and a stored final result use.

interface KindDefinition {
  /** The part that the player has in it. A helper works on an issue. */
  readonly role: "author" | "co-author" | "reviewer" | "helper" | "recipient";
  /** For a line of a statement. */
  readonly name: string;
  /** How the rules word it. A score type of the config's own can be paid only on a kind that has this. */
  readonly occasion?: string;
  readonly isPaidAtMerge?: true;
}

const DEFINITIONS = {
  opened: { role: "author", name: "Opened", occasion: "for opening a pull request" },
  merged: { role: "author", name: "Merged", occasion: "when your pull request is merged", isPaidAtMerge: true },
  reviewed: { role: "reviewer", name: "Reviewed", occasion: "for reviewing someone else’s pull request" },
  approved: { role: "reviewer", name: "Approved", occasion: "for approving someone else’s pull request" },
  feedback: {
    role: "reviewer",
    name: "Feedback",
    occasion: "for a review that comments on a line or asks for changes",
  },
  "co-authored": {
    role: "co-author",
    name: "Co-authored",
    occasion: "when a pull request that you co-authored is merged",
    isPaidAtMerge: true,
  },
  "issue-reported": { role: "helper", name: "Reported", occasion: "when someone else closes your issue as completed" },
  "issue-answered": { role: "helper", name: "Answered", occasion: "for the first answer to someone else’s issue" },
  "issue-closed": { role: "helper", name: "Closed", occasion: "for closing someone else’s issue" },
  labeled: { role: "author", name: "Label", isPaidAtMerge: true },
  awarded: { role: "recipient", name: "Award" },
  outside: { role: "recipient", name: "Points" },
} satisfies Record<string, KindDefinition>;

/** What a player can do, or be given. */
export type ActivityKind = keyof typeof DEFINITIONS;
export const KINDS: Record<ActivityKind, KindDefinition> = DEFINITIONS;
export const ACTIVITY_KINDS = Object.keys(KINDS) as ActivityKind[];
export const TRIGGERS = ACTIVITY_KINDS.filter((kind) => KINDS[kind].occasion);

export const isGiven = (kind: ActivityKind): boolean => KINDS[kind].role === "recipient";
export const isOnIssue = (kind: ActivityKind): boolean => KINDS[kind].role === "helper";
export const isPaidAtMerge = (kind: ActivityKind): boolean => KINDS[kind].isPaidAtMerge ?? false;

export const LIMIT_WINDOWS = ["day", "week", "month"] as const;

/** Only a player's first `count` credits of a score type count. */
export interface Limit {
  readonly type: string;
  readonly count: number;
  /** Null for all time. */
  readonly per: (typeof LIMIT_WINDOWS)[number] | null;
}

export const TEAM_RANKINGS = ["total", "average"] as const;
