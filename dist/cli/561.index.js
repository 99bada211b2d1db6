export const id = 561;
export const ids = [561];
export const modules = {

/***/ 561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  changesFor: () => (/* binding */ changesFor)
});

// EXTERNAL MODULE: ./src/config/config.ts
var config = __webpack_require__(1122);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/ledger/format.ts + 1 modules
var format = __webpack_require__(79);
// EXTERNAL MODULE: ./src/ledger/layout.ts
var layout = __webpack_require__(899);
// EXTERNAL MODULE: ./src/ledger/stored-file.ts
var stored_file = __webpack_require__(8045);
// EXTERNAL MODULE: ./src/scoring/rules.ts
var scoring_rules = __webpack_require__(9554);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(893);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
;// CONCATENATED MODULE: ./src/render/images/svg.ts
// The frame, colours and text that the card and the chart share. A README's images can load no font or picture.

const WIDTH = 480;
const HEIGHT = 300;
const MARGIN = 20;
const THEMES = {
    light: { paper: "#ffffff", line: "#d1d9e0", ink: "#1f2328", faint: "#59636e", merges: "#8250df", reviews: "#1a9c8c" },
    dark: { paper: "#151b23", line: "#3d444d", ink: "#f0f6fc", faint: "#9198a1", merges: "#ab7df8", reviews: "#3fc9b7" },
};
const FONTS = "-apple-system,BlinkMacSystemFont,'Segoe UI','Noto Sans',Helvetica,Arial,sans-serif";
function shape(name, attributes, content) {
    const value = (each) => (typeof each === "number" ? Math.round(each * 10) / 10 : each);
    const start = [name, ...Object.entries(attributes).map(([key, each]) => `${key}="${value(each)}"`)].join(" ");
    return content === undefined ? `<${start}/>` : `<${start}>${content}</${name}>`;
}
function label(text, x, y, { size, fill, anchor = "start", bold }) {
    const style = { "font-size": size, fill, "text-anchor": anchor, ...(bold && { "font-weight": 600 }) };
    return shape("text", { x, y, ...style }, (0,render_text/* escapeXml */.X)(text));
}
/** In em. The reader's font is unknown, so these are the widths of a wide bold one. */
function widthOf(letter) {
    if (/[ijlI.,:;'|! ]/.test(letter))
        return 0.38;
    if (/[ftr()[\]/-]/.test(letter))
        return 0.49;
    if (/[mwMW@%]/.test(letter))
        return 1.08;
    if (/[A-Z&#<>=+]/.test(letter))
        return 0.82;
    return letter < "\u0250" ? 0.68 : letter < "\u0900" ? 0.95 : 1.3;
}
const lettersOf = (text) => Array.from((0,render_text/* oneLine */.TN)(text));
const emsOf = (text) => lettersOf(text).reduce((sum, letter) => sum + widthOf(letter), 0);
function wrap(text, ems) {
    const lines = [""];
    // Breaks after a space, dash or underscore where it can, and inside a word only if that is too long for a line.
    const pieces = text.split(/(?<=[ _-])/).flatMap((word) => (emsOf(word) > ems ? lettersOf(word) : [word]));
    for (const piece of pieces) {
        const line = lines.pop() ?? "";
        lines.push(...(emsOf(line + piece) > ems ? [line, piece] : [line + piece]));
    }
    return lines;
}
/** The first of `layouts` in which the text fits `width`. In the last, it is cut short if need be. */
function fit(text, width, layouts) {
    let best = { lines: [text], size: 0 };
    for (const [most, size] of layouts) {
        const lines = wrap((0,render_text/* oneLine */.TN)(text), width / size);
        if (lines.length <= most)
            return { lines, size };
        const last = lettersOf(lines.slice(most - 1).join("")).slice(0, 100);
        while (emsOf(`${last.join("")}…`) > width / size)
            last.pop();
        best = { lines: [...lines.slice(0, most - 1), `${last.join("")}…`], size };
    }
    return best;
}
function card({ heading, subheading, description }, theme, content) {
    const { lines, size } = fit(heading, WIDTH - 2 * MARGIN, [18, 16, 14].map((each) => [1, each]));
    const parts = [
        shape("title", {}, (0,render_text/* escapeXml */.X)(`${heading}, ${subheading}: ${description}`)),
        shape("rect", {
            x: 0.5,
            y: 0.5,
            width: WIDTH - 1,
            height: HEIGHT - 1,
            rx: 12,
            fill: theme.paper,
            stroke: theme.line,
        }),
        label(lines.join(""), MARGIN, 34, { size, fill: theme.ink, bold: true }),
        label(subheading, MARGIN, 55, { size: 14, fill: theme.faint }),
        ...content,
    ];
    const frame = { width: WIDTH, height: HEIGHT, viewBox: `0 0 ${WIDTH} ${HEIGHT}` };
    const root = { xmlns: "http://www.w3.org/2000/svg", ...frame, role: "img", "font-family": FONTS };
    return `${shape("svg", root, `\n${parts.join("\n")}\n`)}\n`;
}

;// CONCATENATED MODULE: ./src/render/images/activity-chart.ts



const TOP = 104;
const BOTTOM = HEIGHT - 40;
const RIGHT = WIDTH - MARGIN;
const SERIES = [
    ["merges", "merge"],
    ["reviews", "review"],
];
/**
 * Merges and reviews per week, side by side. Heights and large totals are rounded,
 * so that on a busy board most events leave the picture as it is, and add nothing to a clone.
 */
function activityChart({ activity }, theme) {
    const ticks = ticksFor(Math.max(...activity.flatMap(({ merges, reviews }) => [merges, reviews])));
    const highest = Math.max(...ticks);
    const left = MARGIN + emsOf((0,render_text/* number */.ai)(highest)) * 13 + 6;
    const heightOf = (count) => Math.round((count / highest) * (BOTTOM - TOP));
    const plot = { theme, left, weekWidth: (RIGHT - left) / activity.length, heightOf };
    const totalOf = (key) => activity.reduce((sum, week) => sum + week[key], 0);
    const totals = SERIES.map(([key, noun]) => roughly(totalOf(key), noun));
    const captions = {
        heading: "Merges and reviews per week",
        subheading: `${activity.length} weeks from ${(0,wording/* dayName */.Ot)(activity[0]?.from ?? "")}`,
        description: totals.join(" and "),
    };
    if (activity.every(({ merges, reviews }) => merges + reviews === 0)) {
        const style = { size: 16, fill: theme.ink, anchor: "middle" };
        const axis = [...gridLine(0, plot), ...activity.flatMap((week, index) => monthMark(week, index, plot))];
        return card(captions, theme, [label("No merges or reviews in these weeks", WIDTH / 2, 165, style), ...axis]);
    }
    return card(captions, theme, [
        ...legend(totals, theme),
        ...ticks.flatMap((tick) => gridLine(tick, plot)),
        ...activity.flatMap((week, index) => [...bars(week, index, plot), ...monthMark(week, index, plot)]),
    ]);
}
const roughly = (count, noun) => count < 1000 ? (0,render_text/* counted */.hS)(count, noun) : `about ${(0,render_text/* counted */.hS)(Number(count.toPrecision(2)), noun)}`;
/** Round numbers from 0 that reach `highest` in at most five steps. */
function ticksFor(highest) {
    const unit = 10 ** Math.max(0, Math.floor(Math.log10(highest / 5)));
    const step = unit * ([1, 2, 5].find((factor) => highest <= 5 * factor * unit) ?? 10);
    return Array.from({ length: Math.max(2, Math.ceil(highest / step)) + 1 }, (_, index) => index * step);
}
function legend(totals, theme) {
    return SERIES.flatMap(([key], index) => {
        const x = MARGIN + index * (emsOf(totals[0] ?? "") * 14 + 26);
        return [
            shape("rect", { x, y: 70, width: 11, height: 11, rx: 3, fill: theme[key] }),
            label(totals[index] ?? "", x + 17, 80.5, { size: 14, fill: theme.ink }),
        ];
    });
}
function gridLine(tick, { theme, left, heightOf }) {
    const y = BOTTOM - heightOf(tick);
    return [
        shape("line", { x1: left, x2: RIGHT, y1: y, y2: y, stroke: theme.line, "stroke-opacity": tick === 0 ? 1 : 0.5 }),
        label((0,render_text/* number */.ai)(tick), left - 6, y + 4, { size: 13, fill: theme.faint, anchor: "end" }),
    ];
}
function bars(week, index, { theme, left, weekWidth, heightOf }) {
    const width = weekWidth * 0.38;
    return SERIES.flatMap(([key], position) => {
        const height = Math.max(1.5, heightOf(week[key]));
        const x = left + (index + 0.12) * weekWidth + position * width;
        return week[key] === 0 ? [] : [shape("rect", { x, y: BOTTOM - height, width, height, rx: 1.5, fill: theme[key] })];
    });
}
/** Names the month under its first Monday. */
function monthMark({ from }, index, { theme, left, weekWidth }) {
    const style = { size: 13, fill: theme.faint, anchor: "middle" };
    return Number(from.slice(8)) > 7
        ? []
        : [label((0,wording/* shortMonth */.bD)(from), left + (index + 0.5) * weekWidth, BOTTOM + 20, style)];
}

// EXTERNAL MODULE: ./node_modules/badge-maker/lib/index.js + 5 modules
var lib = __webpack_require__(8833);
// EXTERNAL MODULE: ./src/render/boards.ts
var boards = __webpack_require__(4751);
;// CONCATENATED MODULE: ./src/render/images/badges.ts




// Each is dark enough for white text.
const [GOLD, PURPLE, GREEN, GREY] = ["#9a6700", "#8250df", "#1a7f37", "#6e7781"];
const ROOM_FOR_NAMES = 40;
const shown = (name) => (0,render_text/* clip */.$Q)((0,render_text/* oneLine */.TN)(name), 60);
function holders(label, rows, score, color) {
    const all = (0,boards/* leadersOn */._A)(rows).map(boards/* nameIn */.ZC).map(shown);
    const names = (0,render_text/* listed */.KE)(all, all.slice(0, 3).join("").length <= ROOM_FOR_NAMES ? 3 : 1);
    return names ? { label, message: `${names} · ${score}`, color } : { label, message: wording/* NO_DATA */.V5, color: GREY };
}
function leaderBadge({ allTime }) {
    const rows = (0,boards/* contendersOn */.z0)(allTime);
    return holders("leader", rows, (0,wording/* points */.WR)(rows[0]?.total ?? 0), GOLD);
}
function typeBadge({ byType, allTime, rules }, type) {
    const { column, most } = wording/* TYPE_WORDS */.FV[type];
    if (rules.teamsOnly)
        return { label: column.toLowerCase(), message: (0,render_text/* number */.ai)(allTime.sums[type] ?? 0), color: PURPLE };
    const rows = byType.find(({ id }) => id === type)?.rows ?? [];
    return holders(most.toLowerCase(), rows, (0,render_text/* number */.ai)(rows[0]?.scores[type] ?? 0), PURPLE);
}
const playerBadge = (login, total) => {
    return { label: shown(login), message: (0,wording/* points */.WR)(total), color: GREEN };
};
const badgeSvg = (badge) => `${(0,lib/* makeBadge */.O)({ ...badge })}\n`;
/** What img.shields.io/endpoint reads. */
const badgeEndpoint = (badge) => `${JSON.stringify({ schemaVersion: 1, ...badge })}\n`;

;// CONCATENATED MODULE: ./src/render/images/podium-card.ts




const GAP = 6;
const STEP_WIDTH = (WIDTH - 2 * MARGIN - 2 * GAP) / 3;
const NAME_WIDTH = STEP_WIDTH - 2;
const FLOOR = HEIGHT - MARGIN;
const podium_card_GOLD = { height: 104, fill: "#f7ce55", ink: "#4d3800" };
const SILVER = { height: 84, fill: "#c9d3de", ink: "#2b3642" };
const BRONZE = { height: 66, fill: "#e5a877", ink: "#4a2508" };
const NAME_LAYOUTS = [
    [1, 18],
    [1, 16],
    [1, 14],
    [2, 14],
    [3, 13],
    [3, 12],
    [4, 11],
];
const stepFor = (rank) => (rank === 1 ? podium_card_GOLD : rank === 2 ? SILVER : BRONZE);
/** This month's top three. Those who share a rank stand equally high. */
function podiumCard({ month, rules }, theme) {
    const rows = (0,boards/* contendersOn */.z0)(month);
    const best = rows.slice(0, 3);
    const tied = rows.slice(3).filter(({ rank }) => rank === best[2]?.rank);
    const places = [...best, ...tied].map((row) => `${(0,render_text/* ordinal */.IE)(row.rank)} ${(0,boards/* nameIn */.ZC)(row)} with ${(0,wording/* points */.WR)(row.total)}`);
    const tie = tied[0] ? ` · ${(0,render_text/* number */.ai)(tied.length)} more tied for ${(0,render_text/* ordinal */.IE)(tied[0].rank)}` : "";
    const captions = {
        heading: rules.title,
        subheading: (0,wording/* monthName */.g6)(month.from) + tie,
        description: places.slice(0, 10).join(", ") || wording/* NO_DATA */.V5,
    };
    // Names are set in one size, unless one is so long that it would make the others tiny.
    const size = Math.max(14, Math.min(...best.map((row) => fit((0,boards/* nameIn */.ZC)(row), NAME_WIDTH, NAME_LAYOUTS).size)));
    const layouts = NAME_LAYOUTS.filter((layout) => layout[1] <= size);
    // The winner stands in the middle, but a tie of three reads from the left.
    const columns = best[2]?.rank === 1 ? [0, 1, 2] : [1, 0, 2];
    const steps = columns.flatMap((column, index) => {
        const left = MARGIN + column * (STEP_WIDTH + GAP);
        const row = best[index];
        return row ? takenStep(row, left, layouts, theme) : openStep(index + 1, left, theme);
    });
    const invitation = label(`${wording/* NO_DATA */.V5} yet this month`, WIDTH / 2, 128, {
        size: 16,
        fill: theme.ink,
        anchor: "middle",
    });
    return card(captions, theme, best.length > 0 ? steps : [...steps, invitation]);
}
function takenStep(row, left, layouts, theme) {
    const { height, fill, ink } = stepFor(row.rank);
    const [middle, top] = [left + STEP_WIDTH / 2, FLOOR - height];
    const name = fit((0,boards/* nameIn */.ZC)(row), NAME_WIDTH, layouts);
    const score = fit((0,wording/* points */.WR)(row.total), STEP_WIDTH - 8, [
        [1, 15],
        [1, 12],
        [1, 10],
    ]);
    const leading = name.size * 1.4;
    const firstLine = top - 11 - (name.lines.length - 1) * leading;
    const nameStyle = { size: name.size, fill: theme.ink, anchor: "middle", bold: true };
    return [
        shape("rect", { x: left, y: top, width: STEP_WIDTH, height, rx: 8, fill }),
        label((0,render_text/* ordinal */.IE)(row.rank), middle, top + height / 2 - 2, { size: 22, fill: ink, anchor: "middle", bold: true }),
        label(score.lines.join(""), middle, top + height / 2 + 21, { size: score.size, fill: ink, anchor: "middle" }),
        ...name.lines.map((line, index) => label(line, middle, firstLine + index * leading, nameStyle)),
        emblem(row.rank, middle, firstLine - name.size - 8),
    ];
}
/** A crown for first place and a star for the others, standing on (x, y). */
function emblem(rank, x, y) {
    const crown = "M-17 0-21-25-10-15 0-31 10-15 21-25 17 0Z";
    const star = "M0-26 4.1-17.2 13.7-16 6.6-9.4 8.5 0 0-4.6-8.5 0-6.6-9.4-13.7-16-4.1-17.2Z";
    const { fill } = stepFor(rank);
    const outline = { stroke: fill, "stroke-width": 3, "stroke-linejoin": "round" };
    return shape("path", {
        d: rank === 1 ? crown : star,
        transform: `translate(${Math.round(x)} ${Math.round(y)})`,
        fill,
        ...outline,
    });
}
function openStep(rank, left, theme) {
    const { height } = stepFor(rank);
    const outline = { fill: "none", stroke: theme.line, "stroke-width": 1.5, "stroke-dasharray": "5 4" };
    const style = { size: 15, fill: theme.faint, anchor: "middle" };
    return [
        shape("rect", { x: left, y: FLOOR - height, width: STEP_WIDTH, height, rx: 8, ...outline }),
        label(`${(0,render_text/* ordinal */.IE)(rank)} is open`, left + STEP_WIDTH / 2, FLOOR - height / 2 + 5, style),
    ];
}

// EXTERNAL MODULE: ./src/render/site.ts
var render_site = __webpack_require__(6769);
;// CONCATENATED MODULE: ./src/render/markdown/parts.ts


const blocks = (...parts) => parts.filter(Boolean).join("\n\n");
const parts_link = (markdown, url) => (url ? `[${markdown}](${url})` : markdown);
const parts_alert = (kind, markdown) => `> [!${kind}]\n${markdown.replace(/^/gm, "> ")}`;
const folded = (title, markdown) => `<details>\n<summary>${(0,render_text/* escapeXml */.X)(title)}</summary>\n\n${markdown}\n\n</details>`;
/** For a header. On a phone, its column would otherwise shrink until every name breaks. */
const widened = (header, spaces = 22) => header + "&nbsp;".repeat(spaces);
const RULES = { l: ":--", c: ":-:", r: "--:" };
/** `alignments` has an "l", "c" or "r" for each column, and the rest are "r". */
function table(header, alignments, rows) {
    const rule = header.map((_, column) => RULES[alignments[column] ?? "r"] ?? "");
    return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
const playerLink = (site, player) => parts_link((0,render_text/* escapeMarkdown */.FV)(player.login), (0,render_site/* profileUrl */.DW)(site, player));
function avatar(site, player, size = 20) {
    const url = (0,render_site/* avatarUrl */.nF)(site, player);
    return url ? `<img src="${(0,render_text/* escapeXml */.X)(url)}" width="${size}" height="${size}" alt="" align="top">&nbsp;` : "";
}
/** Names the repository unless it is the only one, and the one that the reader is in. */
function pullLink({ site, standings }, pull) {
    const isObvious = standings.repositories.length === 1 && pull.repository === site.repository;
    return `[${isObvious ? "" : (0,render_text/* escapeMarkdown */.FV)(pull.repository)}#${pull.number}](${(0,render_site/* pullUrl */.XA)(site, pull)})`;
}

;// CONCATENATED MODULE: ./src/render/markdown/boards.ts




/** GitHub shows only the first 500 KiB of a README, and drops a summary of over 1 MiB. */
const BOARD_BYTES = 300_000;
const MOST_ROWS = 1000;
const MOST_THANKED = 200;
const THANKED_UNFOLDED = 20;
const MOST_SEASONS = 12;
const BAR_LENGTH = 8;
const boardsMarkdown = (view) => (0,render_text/* within */.ux)(BOARD_BYTES, MOST_ROWS, (limit) => allBoards(view, limit));
function allBoards(view, limit) {
    const { allTime, month, lastMonth, week, lastWeek, seasons } = view.standings;
    const hasRows = ({ board }) => (0,boards/* contendersOn */.z0)(board).length > 0;
    const months = [month, lastMonth].map((board) => ({ title: (0,wording/* monthName */.g6)(board.from), board }));
    const [lead, ...rest] = [...months, { title: "All time", board: allTime }].filter(hasRows);
    const weeks = [
        { title: `This week, ${(0,wording/* periodName */.dN)(week)}`, board: week },
        { title: `Last week, ${(0,wording/* periodName */.dN)(lastWeek)}`, board: lastWeek },
    ];
    const inStatus = (wanted) => seasons
        .filter(({ status }) => status === wanted)
        .slice(-MOST_SEASONS)
        .map((board) => ({ title: `${board.name}, ${(0,wording/* periodName */.dN)(board)}`, board }));
    const open = ({ title, board }) => blocks(`### ${(0,render_text/* escapeMarkdown */.FV)(title)}`, body(view, board, limit));
    const others = [...weeks, ...rest, ...inStatus("finished")].filter(hasRows);
    return blocks(lead ? open(lead) : `${wording/* NO_DATA */.V5} yet. Open or review a pull request to be the first.`, lead && lead.board !== month && `${(0,wording/* monthName */.g6)(month.from)} is wide open: the first points take the lead.`, ...inStatus("running").map(open), typeLeaders(view), ...inStatus("upcoming").map(({ title }) => `Coming up: ${(0,render_text/* escapeMarkdown */.FV)(title)}.`), others.length > 0 && "### More boards", ...others.map(({ title, board }) => folded(title, body(view, board, limit))));
}
function body(view, board, limit) {
    if ((0,boards/* contendersOn */.z0)(board).length === 0)
        return `${wording/* NO_DATA */.V5} yet.`;
    return blocks(`${(0,wording/* effort */.xb)(board)}.`, board.rows.length > 0 && ranking(view, "Player", board.rows, limit), "others" in board && thanks(view, board, limit), board.teams.length > 0 && ranking(view, "Team", board.teams, limit));
}
function ranking(view, who, rows, limit) {
    const { scoreTypes } = view.standings;
    const best = rows[0]?.total ?? 1;
    const cells = (row) => {
        const page = "team" in row ? undefined : view.pageOf(row);
        return [
            (0,wording/* medal */.C0)(row.rank),
            "team" in row ? (0,render_text/* escapeMarkdown */.FV)(row.team) : avatar(view.site, row) + playerLink(view.site, row),
            parts_link(`**${(0,render_text/* number */.ai)(row.total)}**`, page),
            // A link is the only way to colour text on GitHub.
            parts_link("▬".repeat(Math.max(1, Math.round((row.total / best) * BAR_LENGTH))), page),
            ...scoreTypes.map((type) => (0,render_text/* number */.ai)(row.scores[type] ?? 0)),
        ];
    };
    const header = ["#", widened(who), "Points", "", ...scoreTypes.map((type) => wording/* TYPE_WORDS */.FV[type].column)];
    return blocks(table(header, "clrl", rows.slice(0, limit).map(cells)), rows.length > limit && `${(0,render_text/* number */.ai)(rows.length - limit)} more rows do not fit here.`);
}
function thanks({ site }, { others }, limit) {
    const sentence = (start, isNew) => {
        const names = others.filter(({ isNewcomer }) => isNewcomer === isNew).map((player) => playerLink(site, player));
        return names.length > 0 && `${start} ${(0,render_text/* listed */.KE)(names, Math.min(limit, MOST_THANKED))}.`;
    };
    const text = blocks(sentence("🌱 Welcome and thanks to", true), sentence("Thanks also to", false));
    const newcomers = others.filter(({ isNewcomer }) => isNewcomer).length;
    const title = `Thanks also to ${(0,render_text/* number */.ai)(others.length)} more people${newcomers > 0 ? `, ${(0,render_text/* number */.ai)(newcomers)} of them new 🌱` : ""}`;
    return others.length > THANKED_UNFOLDED ? folded(title, text) : text;
}
function winnerNames({ site }, rows) {
    const name = (row) => ("team" in row ? (0,render_text/* escapeMarkdown */.FV)(row.team) : playerLink(site, row));
    return (0,render_text/* listed */.KE)((0,boards/* leadersOn */._A)(rows).map(name), 5);
}
function typeLeaders(view) {
    const rows = view.standings.byType
        .filter(({ rows }) => rows.length > 0)
        .map(({ id, rows }) => [wording/* TYPE_WORDS */.FV[id].most, winnerNames(view, rows), (0,render_text/* number */.ai)(rows[0]?.scores[id] ?? 0)]);
    return (rows.length > 0 && blocks("### All-time leaders", table(["Record", widened("Held by", 12), "Count"], "ll", rows)));
}

;// CONCATENATED MODULE: ./src/render/markdown/rules.ts




const MOST_NAMES = 20;
const DEEDS = {
    pull_requests_made: "for opening a pull request, unless it is closed without merging",
    pull_requests_merged: "when your pull request is merged",
    pull_request_reviews_done: "for reviewing someone else’s pull request before it closes, whatever your verdict",
    acceptance_reviews_done: "for approving it",
};
const inQuotes = (name) => `“${(0,render_text/* escapeMarkdown */.FV)(name)}”`;
const anyOf = (names) => (0,render_text/* listed */.KE)(names.map(inQuotes), MOST_NAMES, "or");
/** How points are earned under this config. */
function rulesMarkdown(rules) {
    const { weights, labels, awards, since, ignore, only } = rules;
    const worth = labels.map(({ name, points }) => `${inQuotes(name)} ${(0,render_text/* signed */.x8)(points)}`);
    const earnings = [
        ...scoring_rules/* DEED_TYPES */.FC.filter((type) => weights[type] !== 0).map((type) => `**${(0,render_text/* signed */.x8)(weights[type])}** ${DEEDS[type]}`),
        labels.length > 0 && `**Extra** for the highest label on a merged pull request: ${(0,render_text/* listed */.KE)(worth, MOST_NAMES)}`,
        awards.length > 0 && "**Awards** from the organisers, each with its reason on the player’s page",
    ];
    const limits = [
        "One review counts per person and pull request, and bots earn nothing.",
        ignore.labels.length > 0 && `Nothing counts on a pull request labelled ${anyOf(ignore.labels)}.`,
        only.labels.length > 0 && `A pull request needs the label ${anyOf(only.labels)}.`,
        only.branches.length > 0 && `A pull request must be made against ${anyOf(only.branches)}.`,
        only.players.length > 0 && "Only listed players take part.",
        rules.void.length > 0 && `${(0,render_text/* counted */.hS)(rules.void.length, "pull request is", "pull requests are")} void.`,
        since !== null && `The game began on ${(0,wording/* dayName */.Ot)(since)}.`,
        `Weeks start on Monday, and days turn at midnight in ${(0,render_text/* escapeMarkdown */.FV)(rules.timezone)}.`,
    ];
    return blocks("### How points are earned", earnings.flatMap((line) => (line ? [`- ${line}`] : [])).join("\n"), limits.filter(Boolean).join(" "));
}

;// CONCATENATED MODULE: ./src/render/markdown/page.ts
// The lasting page. It holds no time of day, so an unchanged board leaves it unchanged.







const RECENT_WINNERS = 12;
const MOST_WINNERS = 240;
const PICTURES = { podium: "This month’s top three", activity: "Merges and reviews per week" };
function picture(name, urlOf) {
    return [
        "<picture>",
        `  <source media="(prefers-color-scheme: dark)" srcset="${urlOf(`badges/${name}-dark.svg`)}">`,
        `  <img src="${urlOf(`badges/${name}.svg`)}" alt="${PICTURES[name]}" width="410">`,
        "</picture>",
    ].join("\n");
}
const snippet = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
function pageMarkdown(view) {
    const { rules, complete, lastActive, repositories, statements } = view.standings;
    const sources = (0,render_text/* listed */.KE)(repositories.toSorted().map(render_text/* escapeMarkdown */.FV), 12);
    return blocks(`# 🏆 ${(0,render_text/* escapeMarkdown */.FV)(rules.title)}`, sources && `Pull requests and reviews in ${sources}${lastActive ? `, up to ${(0,wording/* dayName */.Ot)(lastActive)}` : ""}.`, !complete && parts_alert("WARNING", wording/* INCOMPLETE */.j5), `<p>\n${picture("podium", String)}\n${picture("activity", String)}\n</p>`, boardsMarkdown(view), pastWinners(view), rulesMarkdown(rules), statements.length > 0 && "Where are your points? Each is listed on [your own page](players).", badges(view), "<sub>Podium writes this page, and overwrites any change to it.</sub>\n");
}
function pastWinners(view) {
    const { seasons, monthWinners } = view.standings;
    const finished = seasons.filter((season) => season.status === "finished" && (0,boards/* contendersOn */.z0)(season).length > 0);
    const rows = [
        ...finished.map((board) => ({ name: board.name, end: board.to, rows: (0,boards/* contendersOn */.z0)(board) })),
        ...monthWinners.map(({ month, rows, teams }) => {
            return { name: (0,wording/* monthName */.g6)(month), end: `${month}-31`, rows: rows.length > 0 ? rows : teams };
        }),
    ]
        .sort((a, b) => (a.end < b.end ? 1 : a.end > b.end ? -1 : 0))
        .map(({ name, rows }) => [(0,render_text/* escapeMarkdown */.FV)(name), winnerNames(view, rows), (0,render_text/* number */.ai)(rows[0]?.total ?? 0)]);
    const winners = (from, to) => table(["When", "Winner", "Points"], "ll", rows.slice(from, to));
    return (rows.length > 0 &&
        blocks("### Past winners", winners(0, RECENT_WINNERS), rows.length > RECENT_WINNERS && folded("Earlier winners", winners(RECENT_WINNERS, MOST_WINNERS))));
}
function badges({ site, standings }) {
    const raw = (path) => (0,render_site/* rawUrl */.IU)(site, path);
    const code = (name, alt) => snippet("markdown", `[![${alt}](${raw(`badges/${name}.svg`)})](${(0,render_site/* pageUrl */.fi)(site)})`);
    const badge = (name, alt) => blocks(`![${alt}](badges/${name}.svg)`, code(name, alt));
    const more = blocks(...standings.scoreTypes.map((type) => badge(type, wording/* TYPE_WORDS */.FV[type].most)), !standings.rules.teamsOnly && "Your own, with your login in lower case:", !standings.rules.teamsOnly && code("players/LOGIN", "My points"), `${PICTURES.podium}:`, snippet("html", picture("podium", raw)), `${PICTURES.activity}:`, snippet("html", picture("activity", raw)));
    return blocks("### Badges for your README", badge("leader", "Leader"), folded("More badges, the card and the chart", more));
}

;// CONCATENATED MODULE: ./src/render/files.ts
// The files that people look at, other than each player's own.






/** `exists` tells of a badge whose score type has left the game. It stays current, since a README may link it. */
function sharedFiles(view, exists) {
    const { standings } = view;
    const leader = leaderBadge(standings);
    const types = scoring_rules/* SCORE_TYPES */.vO.filter((type) => standings.scoreTypes.includes(type) || exists(`badges/${type}.svg`));
    return new Map([
        ["README.md", pageMarkdown(view)],
        ["badges/leader.svg", badgeSvg(leader)],
        ["badges/leader.json", badgeEndpoint(leader)],
        ["badges/podium.svg", podiumCard(standings, THEMES.light)],
        ["badges/podium-dark.svg", podiumCard(standings, THEMES.dark)],
        ["badges/activity.svg", activityChart(standings, THEMES.light)],
        ["badges/activity-dark.svg", activityChart(standings, THEMES.dark)],
        ...types.map((type) => [`badges/${type}.svg`, badgeSvg(typeBadge(standings, type))]),
    ]);
}

// EXTERNAL MODULE: ./src/render/json.ts
var json = __webpack_require__(5104);
// EXTERNAL MODULE: ./src/update/publish/edition.ts
var publish_edition = __webpack_require__(635);
;// CONCATENATED MODULE: ./src/render/markdown/statement.ts





const GOAL_STEPS = 10;
const ICONS = {
    merges: "🚀",
    reviews: "🔍",
    authors: "🤝",
    "month-won": "🏆",
    "best-month": "📈",
};
function statementMarkdown(view, statement) {
    const { site, standings } = view;
    const { login, achievements, goals, credits, misses } = statement;
    const deed = (entry) => [
        entry.day,
        (0,render_text/* escapeMarkdown */.FV)((0,wording/* deedName */.qC)(entry)) + (entry.pull ? ` ${pullLink(view, entry.pull)}` : ""),
    ];
    const creditRows = credits.map((credit) => [...deed(credit), (0,render_text/* signed */.x8)(credit.points)]);
    const missRows = misses.map((miss) => [...deed(miss), (0,render_text/* escapeMarkdown */.FV)((0,render_text/* capitalized */.l2)((0,wording/* missReason */.LV)(miss)))]);
    const badge = `[![My points](${(0,render_site/* rawUrl */.IU)(site, (0,render_site/* playerBadgePath */.Wg)(login))})](${(0,render_site/* fileUrl */.iw)(site, (0,render_site/* playerPagePath */.sB)(login))})`;
    return blocks(`# ${avatar(site, statement, 40)}${playerLink(site, statement)}`, `![Points](../${(0,render_site/* playerBadgePath */.Wg)(login)})`, totals(view, statement), "## Achievements", achievementList(achievements), table(["Next milestone", "Progress"], "ll", goals.map(goalRow)), credits.length > 0 && blocks("## What counted", table(["Date", "What", "Points"], "ll", creditRows)), cutNote(credits.length, statement.creditCount), misses.length > 0 && blocks("## What did not count", table(["Date", "What", "Why not"], "lll", missRows)), cutNote(misses.length, statement.missCount), "## Your badge", snippet("markdown", badge), `[${(0,render_text/* escapeMarkdown */.FV)(standings.rules.title)}](../README.md) has the boards and the rules.\n`);
}
const cutNote = (shown, all) => all > shown && `These are ${(0,render_text/* number */.ai)(shown)} of ${(0,render_text/* number */.ai)(all)}. The command \`podium explain\` lists them all.`;
function totals({ standings: { scoreTypes } }, statement) {
    const row = (name, { total, scores }) => [
        name,
        `**${(0,render_text/* number */.ai)(total)}**`,
        ...scoreTypes.map((type) => (0,render_text/* number */.ai)(scores[type] ?? 0)),
    ];
    const periods = statement.periods.map((period) => {
        return row(period.kind === "month" ? (0,wording/* monthName */.g6)(period.name) : (0,render_text/* escapeMarkdown */.FV)(period.name), period);
    });
    const header = ["When", "Points", ...scoreTypes.map((type) => wording/* TYPE_WORDS */.FV[type].column)];
    return table(header, "l", [row("All time", statement), ...periods]);
}
/** One line for each kind. */
function achievementList(achievements) {
    const name = (each) => (0,render_text/* capitalized */.l2)((0,wording/* achievementName */.$6)(each)) + ("day" in each ? ` (${(0,wording/* dayName */.Ot)(each.day)})` : "");
    const lines = Object.entries(ICONS).flatMap(([kind, icon]) => {
        const names = achievements.filter((each) => each.kind === kind).map(name);
        return names.length > 0 ? [`- ${icon} ${names.join(" · ")}`] : [];
    });
    return lines.join("\n") || "The first is one review or one merge away.";
}
function goalRow({ track, count, needed }) {
    const done = Math.floor((count / needed) * GOAL_STEPS);
    return [
        wording/* TRACK_WORDS */.Wp[track],
        `${"▰".repeat(done)}${"▱".repeat(GOAL_STEPS - done)} ${(0,render_text/* number */.ai)(count)} of ${(0,render_text/* number */.ai)(needed)}`,
    ];
}

// EXTERNAL MODULE: ./src/scoring/names.ts
var names = __webpack_require__(6517);
;// CONCATENATED MODULE: ./src/update/publish/player-files.ts




function playerFiles(edition, view) {
    const holders = [...holdersOf(edition)].sort(([a], [b]) => (a < b ? -1 : 1));
    const badges = holders.map(([name, { login, total }]) => {
        return [(0,render_site/* playerBadgePath */.Wg)(name), badgeSvg(playerBadge(login, total))];
    });
    const pages = [...edition.pageOwners].map(([name, statement]) => {
        return [(0,render_site/* playerPagePath */.sB)(name), statementMarkdown(view, statement)];
    });
    return { files: new Map([...badges, ...pages]), published: holders.map(([name, { id }]) => [name, id]) };
}
/** A README may link a badge, so one that exists stays current, also without a page or under a former login. */
function holdersOf(edition) {
    const { data, standings, audience } = edition;
    const holders = new Map(edition.pageOwners);
    const totals = new Map(standings.players.map(({ id, login, total }) => [id ?? (0,names/* loginKey */.H$)(login), total]));
    for (const [name, storedId] of standings.rules.teamsOnly ? [] : data.published) {
        if (holders.has(name))
            continue;
        const id = storedId ?? audience.accountOf(name) ?? null;
        const login = id === null ? (audience.isHidden(name) ? undefined : name) : data.ledger.people.get(id)?.login;
        if (login !== undefined)
            holders.set(name, { id, login, total: totals.get(id ?? name) ?? 0 });
    }
    return holders;
}

;// CONCATENATED MODULE: ./src/update/publish/publish.ts
// The files that the data and the standings come to, and how they differ from the stored ones.










/** Undefined if nothing is worth a commit. */
function changesFor(edition, store) {
    const { snapshot, index } = edition.stored;
    const wanted = filesFor(edition);
    if (!index)
        refuseCollisions([...wanted.keys()], snapshot.files, store);
    const changed = [...wanted].filter(([path, { id }]) => snapshot.files.get(path) !== id);
    const remove = ownedPaths(edition).filter((path) => snapshot.files.has(path) && !wanted.has(path));
    const isOnlyIndex = remove.length === 0 && changed.every(([path]) => path === format/* INDEX_PATH */.Pm);
    if (isOnlyIndex && index && format/* isBareMark */.wt(index, edition.data.progress))
        return undefined;
    return { write: new Map(changed.map(([path, { text }]) => [path, text])), remove };
}
function filesFor(edition) {
    const { stored, data, standings } = edition;
    const view = (0,publish_edition/* viewOf */.d)(edition, String);
    const { files, published } = playerFiles(edition, view);
    const leaderboard = (0,stored_file/* storedFile */.Oy)((0,json/* leaderboardJson */.UI)(standings, format/* FORMAT_VERSION */.Hp));
    const shared = sharedFiles(view, (path) => stored.index !== undefined && stored.snapshot.files.has(path));
    return new Map([
        ...format/* encodeData */.Rt({ ...data, published }, leaderboard),
        [format/* LEADERBOARD_PATH */.uB, leaderboard],
        [format/* RULES_PATH */.MU, (0,stored_file/* storedFile */.Oy)((0,config/* formatRules */.Hv)(standings.rules))],
        ...[...shared, ...files].map(([path, text]) => [path, (0,stored_file/* storedFile */.Oy)(text)]),
    ]);
}
/** The only files that Podium ever deletes. */
const ownedPaths = ({ stored, data }) => [
    ...(stored.index?.shards ?? []).map(([path]) => path),
    ...(stored.index?.checksums.packs ? layout/* PACK_PATHS */.rg : []),
    ...data.published.flatMap(([login]) => [(0,render_site/* playerPagePath */.sB)(login), (0,render_site/* playerBadgePath */.Wg)(login)]),
];
function refuseCollisions(paths, files, store) {
    const taken = [...paths, ...format/* FOLDERS */.Yk].find((path) => files.has(path));
    if (taken === undefined)
        return;
    throw new errors/* PodiumError */.dg(`The ${store.place} has a ${taken} of its own and no Podium data, so nothing was written. ` +
        "Give Podium an empty directory, or move that file.");
}


/***/ })

};
