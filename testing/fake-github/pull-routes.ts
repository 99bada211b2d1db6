// The REST routes that write to pull requests.
import { Activity } from "./activity.js";
import { type Account, ACTIONS_BOT, type Comment, Denial, World } from "./model.js";

interface Body {
  readonly reviewers?: readonly string[];
  readonly body?: string;
}

const ROUTE =
  /^\/repos\/([^/]+\/[^/]+)\/(?:pulls\/(\d+)\/requested_reviewers|issues\/(\d+)\/comments|issues\/comments\/(\d+))$/;

/** Undefined for any other route. */
export function answerPullRoute(
  world: World,
  token: string,
  path: string,
  { reviewers = [], body = "" }: Body,
): object | undefined {
  const [, name = "", askedOn, commentedOn, commentId] = ROUTE.exec(path) ?? [];
  const repository = world.repository(name);
  if (!repository) return undefined;
  if (!token.startsWith("write") || !token.includes("pulls"))
    throw new Denial("FORBIDDEN", 403, "Resource not accessible by integration");
  const activity = new Activity(world, repository, 0);
  if (askedOn) return request(activity, Number(askedOn), reviewers);
  const isEdited = ({ id }: Comment) => String(id) === commentId;
  const pull = commentedOn
    ? activity.pull(Number(commentedOn))
    : [...repository.pulls.values()].find(({ comments }) => comments.some(isEdited));
  if (!pull || pull.isHidden) throw new Denial("NOT_FOUND", 404, "Not Found");
  if (pull.isLocked) throw new Denial("FORBIDDEN", 403, "Unable to create comment because issue is locked.");
  if (commentedOn) activity.comment(pull.number, ACTIONS_BOT, body);
  else activity.editComment(pull.number, body, { comment: pull.comments.find(isEdited) });
  return { id: Number(commentId ?? pull.comments.at(-1)?.id) };
}

function request(activity: Activity, number: number, logins: readonly string[]): object {
  const { world, repository } = activity;
  const isRefused = (account: Account) => account === activity.pull(number).author || repository.outsiders.has(account);
  if (logins.some((login) => isRefused(world.account(login))))
    throw new Denial("UNPROCESSABLE", 422, "Reviews may only be requested from collaborators.");
  for (const login of logins) {
    activity.ask(number, login);
    Object.assign(activity.pull(number).timeline.at(-1) ?? {}, { actor: world.account(ACTIONS_BOT) });
  }
  return {};
}
