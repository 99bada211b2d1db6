// What a heading in a roster asks for. Forms put it as a question, such as "Which team are you on?".

const FILLER = new Set(
  [
    "what which whats s is are do will be you your my the a an of on in for to as this name called",
    "please enter select choose belong join joining part optional required if any",
  ].flatMap((line) => line.split(" ")),
);
const ACCOUNT_WORD = /^(github|git|hub|user|username|login|handle|id|account|profile|url|link)s?$/;
const NAMES_LOGIN = /\b(login|user ?name|handle)s?\b/;
/** "Do you have one? If so, enter it." asks for more than a yes. */
const YES_OR_NO = /^(do|does|did|have|has|are|is|will|would) (?!.*\bif (so|yes)\b)/;
const OTHER_SERVICE = /\b(discord|slack|twitter|x|telegram|instagram|linked ?in|git ?lab|bitbucket|reddit|devpost)\b/;
const OTHER_SUBJECT = /\b(how|why|experience|level|skills?|repo(sitory)?|project|org(ani[sz]ation)?|e ?mail|last)\b/;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "1 st", "2 nd", "3 rd", "4 th", "5 th"];
const MEMBER = "(?:team ?mate|(?:team )?member|player|participant|student|partner|person|hacker)";
const NUMBERED_MEMBER = new RegExp(
  String.raw`${MEMBER} (\d+)\b|(${ORDINALS.join("|")}) ${MEMBER}|(?:hub|login|name|handle|id) (\d)$`,
);

/** "team_name*" and "teamName" both give "team name". */
const plain = (heading: string) =>
  (heading.replace(/([a-z])([A-Z])/g, "$1 $2").match(/\p{L}+|\d+/gu) ?? []).join(" ").toLowerCase();

/** The words that say what is asked for, without a remark such as "(leave empty if none)". */
const keywordsOf = (heading: string) =>
  plain(heading.replace(/\((if|leave|write|e\.g\.)[^()]*\)/gi, ""))
    .split(" ")
    .filter((word) => word !== "" && !FILLER.has(word));

/** Strict, since a column such as "Team lead's e-mail" must not be published as a team's name. */
export const asksFor = (subject: string, heading: string): boolean =>
  keywordsOf(heading).join(" ").replace(/name$/, "") === subject && !YES_OR_NO.test(plain(heading));

export const mentionsGitHub = (heading: string): boolean => /git ?hub/i.test(heading);

/** Whether its column may hold the logins. Only the values can confirm that. */
export function mayAskForLogin(heading: string): boolean {
  const words = plain(heading);
  if (YES_OR_NO.test(words)) return false;
  if (mentionsGitHub(heading)) return NAMES_LOGIN.test(words) || !OTHER_SUBJECT.test(words);
  return /login|user ?name|\bhandle/.test(words) && !OTHER_SERVICE.test(words) && !/\blast login\b/.test(words);
}

/** "Your GitHub profile" asks for nothing else, unlike "GitHub Winter of Code". */
export const asksOnlyForLogin = (heading: string): boolean =>
  mayAskForLogin(heading) && keywordsOf(heading).every((word) => ACCOUNT_WORD.test(word));

export const surelyAsksForLogin = (heading: string): boolean =>
  asksOnlyForLogin(heading) || (mentionsGitHub(heading) && NAMES_LOGIN.test(plain(heading)));

/** Where a row signs up a whole team: 2 for "Member 2 GitHub" or "Second member's GitHub". Otherwise 0. */
export function memberNumberIn(heading: string): number {
  const [, digit, ordinal, lastDigit] = NUMBERED_MEMBER.exec(plain(heading)) ?? [];
  return ordinal === undefined ? Number(digit ?? lastDigit ?? 0) : (ORDINALS.indexOf(ordinal) % 5) + 1;
}

/** How much a cell speaks for its row being the header, and not a title or a person. */
export function weightAsHeading(cell: string): number {
  const isUsual = /^((full|first|last) )?name$|^e ?mail( address)?$|^timestamp$/.test(plain(cell));
  if (isUsual || asksOnlyForLogin(cell) || ["team", "group", "role"].some((each) => asksFor(each, cell))) return 2;
  return mayAskForLogin(cell) || cell.endsWith("?") ? 1 : 0;
}
