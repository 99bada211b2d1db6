import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 6769:
/***/ ((module, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9373);
/* harmony import */ var _preload_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2791);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5812);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(5242);




const runner = new _runner_js__WEBPACK_IMPORTED_MODULE_3__/* .ToolkitRunner */ .B();
(0,_preload_js__WEBPACK_IMPORTED_MODULE_1__/* .preload */ .u)(runner);
await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runAction */ .C)(process.env, runner, _clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m);
await runner.flush();

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 2791:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ preload)
/* harmony export */ });
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3053);
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_transport_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5038);
// The libraries take longer to load than GitHub takes to answer, so they load while a request is on its way.


function preload(runner) {
    const loads = [
        () => Promise.all([Promise.all(/* import() */[__nccwpck_require__.e(833), __nccwpck_require__.e(882)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7882)), Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(592)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8592))]),
        () => runner.flush(),
    ];
    (0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.subscribe)(_github_transport_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_SENT */ .Xt, () => void loads.shift()?.());
}


/***/ }),

/***/ 5812:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  C: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./src/errors.ts
var src_errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/ledger/format.ts + 1 modules
var format = __nccwpck_require__(79);
// EXTERNAL MODULE: ./src/render/site.ts
var render_site = __nccwpck_require__(9150);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
// EXTERNAL MODULE: ./src/render/json.ts
var json = __nccwpck_require__(5104);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __nccwpck_require__(893);
// EXTERNAL MODULE: ./src/render/boards.ts
var boards = __nccwpck_require__(4751);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __nccwpck_require__(3112);
;// CONCATENATED MODULE: ./src/render/chat/digest.ts



// These keep the longest possible digest within every service's limits.
const MOST_ROWS = 10;
const MOST_NAMED = 15;
const NAME_LENGTH = 50;
const shown = (name) => (0,render_text/* clip */.$Q)((0,render_text/* oneLine */.TN)(name), NAME_LENGTH);
const rowLine = (row) => `${(0,wording/* medal */.C0)(row.rank)}${row.rank > 3 ? "." : ""} ${shown((0,boards/* nameIn */.ZC)(row))} · ${(0,wording/* points */.WR)(row.total)}`;
function digestOf({ rules, complete }, week, url) {
    const newcomers = week.newcomers.map(({ login }) => login);
    const others = [...week.rows.slice(MOST_ROWS), ...week.others].map(({ login }) => login);
    const sentence = (start, names) => names.length > 0 ? [`${start} ${(0,render_text/* listed */.KE)(names.map(shown), MOST_NAMED)}.`] : [];
    const sections = [
        week.rows.slice(0, MOST_ROWS).map(rowLine),
        week.teams.length > 0 ? ["Teams", ...week.teams.slice(0, MOST_ROWS).map(rowLine)] : [],
        sentence("🌱 Welcome,", newcomers),
        sentence("Thanks also to", others.filter((login) => !newcomers.includes(login)).sort()),
        complete ? [] : [wording/* INCOMPLETE */.j5],
    ];
    return {
        title: `🏆 ${(0,render_text/* clip */.$Q)((0,render_text/* oneLine */.TN)(rules.title), 100)}, ${(0,wording/* periodName */.dN)(week)}`,
        lead: week.participants > 0 ? `${(0,wording/* effort */.xb)(week)}.` : `${wording/* NO_DATA */.V5} for this week.`,
        sections: sections.filter((lines) => lines.length > 0),
        url,
    };
}

;// CONCATENATED MODULE: ./src/render/chat/payloads.ts



const LINK_TEXT = "Open the leaderboard";
function slack({ title, lead, sections, url }) {
    // Plain text has no markup, and escaped brackets disarm <!channel>. An entity that the limit cuts in two is dropped.
    const escaped = (lines, limit) => (0,render_text/* clip */.$Q)(lines.map(render_text/* escapeTags */.hH).join("\n"), limit).replace(/&\w*…$/, "…");
    const plain = (lines, limit) => {
        return { type: "plain_text", text: escaped(lines, limit), emoji: false };
    };
    return {
        text: escaped([title, lead, ...(sections[0] ?? []).slice(0, 3)], 3000),
        mrkdwn: false,
        unfurl_links: false,
        blocks: [
            { type: "header", text: plain([title], 150) },
            ...[[lead], ...sections].map((lines) => ({ type: "section", text: plain(lines, 3000) })),
            { type: "context", elements: [{ type: "mrkdwn", text: `<${url}|${LINK_TEXT}>`, verbatim: true }] },
        ],
    };
}
function teams({ title, lead, sections, url }) {
    // A TextRun, unlike a TextBlock, reads no Markdown.
    const line = (text, spacing, style = {}) => {
        return { type: "RichTextBlock", spacing, inlines: [{ type: "TextRun", text, ...style }] };
    };
    const body = [
        line(title, "None", { size: "Large", weight: "Bolder" }),
        line(lead, "Small", { isSubtle: true }),
        ...sections.flatMap((lines) => lines.map((text, index) => line(text, index === 0 ? "Medium" : "None"))),
    ];
    const content = {
        type: "AdaptiveCard",
        version: "1.2",
        body,
        actions: [{ type: "Action.OpenUrl", title: LINK_TEXT, url }],
    };
    return { type: "message", attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content }] };
}
function discord({ title, lead, sections, url }) {
    const escaped = (text) => text.replace(/[\\*_~`|<>[\]@:#]/g, "\\$&");
    const description = [[lead], ...sections].map((lines) => lines.map(escaped).join("\n")).join("\n\n");
    return {
        embeds: [{ title: (0,render_text/* clip */.$Q)(escaped(title), 256), description: (0,render_text/* clip */.$Q)(description, 4096), url, color: 0xf7ce55 }],
        allowed_mentions: { parse: [] },
    };
}
function payloads_json({ rules, complete }, week, url) {
    const { from, to, participants, sums } = week;
    const logins = (players) => players.map(({ login }) => login);
    const boards = { rows: week.rows.map(json/* rowJson */.T9), teams: week.teams.map(json/* rowJson */.T9) };
    const people = { participants, newcomers: logins(week.newcomers), others: logins(week.others) };
    return { title: rules.title, from, to, complete, url, ...boards, ...people, sums };
}
const dressed = (dress) => {
    return (standings, week, url) => dress(digestOf(standings, week, url));
};
const PAYLOADS = { slack: dressed(slack), teams: dressed(teams), discord: dressed(discord), json: payloads_json };

// EXTERNAL MODULE: ./src/scoring/calendar.ts
var calendar = __nccwpck_require__(7331);
;// CONCATENATED MODULE: ./src/update/digests.ts
// A week is claimed in the commit and posted after it, so that of several racing runs only one announces it.




/** The Monday of the earliest week that one of these services was last told of. */
const oldestAnnounced = ({ announced }, notifiers) => notifiers.flatMap(({ service }) => announced[service]?.week ?? []).sort()[0];
class Digests {
    notifiers;
    /** Tells this run's claim from another's, when the reply to a save is lost. */
    #run = (0,external_node_crypto_.randomBytes)(6).toString("hex");
    #claimed = new Map();
    constructor(notifiers) {
        this.notifiers = notifiers;
    }
    /** Changes `progress`. While `mayClaim` is false, such as in a long scan, the weeks stay due. */
    claim(progress, standings, mayClaim) {
        const { lastWeek, finishedWeeks, rules } = standings;
        for (const { service } of this.notifiers) {
            const mark = progress.announced[service];
            if (mark?.run === this.#run)
                continue;
            this.#claimed.delete(service);
            if (!mayClaim || (mark && mark.week >= lastWeek.from))
                continue;
            const installDay = (0,calendar/* formatDay */.im)((0,calendar/* dayReader */.QO)(rules.timezone)(progress.installedAt));
            // A webhook that is new gets no backlog.
            const due = mark ? finishedWeeks.filter(({ from }) => from > mark.week) : [lastWeek];
            this.#claimed.set(service, due.filter(({ from, participants }) => from > installDay && participants > 0).reverse());
            progress.announced[service] = { week: lastWeek.from, run: this.#run };
        }
    }
    async post({ standings, site }, { isSaved, isManual }) {
        const posts = this.notifiers.map(async (notifier) => {
            const weeks = isSaved ? [...(this.#claimed.get(notifier.service) ?? [])] : [];
            if (isManual && weeks.at(-1)?.from !== standings.lastWeek.from)
                weeks.push(standings.lastWeek);
            for (const week of weeks)
                await notifier.send(PAYLOADS[notifier.service](standings, week, (0,render_site/* pageUrl */.fi)(site)));
        });
        await Promise.all(posts);
    }
}

// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __nccwpck_require__(1122);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger_ledger = __nccwpck_require__(2420);
// EXTERNAL MODULE: ./src/ledger/state.ts
var ledger_state = __nccwpck_require__(3824);
// EXTERNAL MODULE: ./src/ledger/records.ts
var records = __nccwpck_require__(9791);
// EXTERNAL MODULE: ./src/memoize.ts
var memoize = __nccwpck_require__(7931);
;// CONCATENATED MODULE: ./src/scoring/game.ts
function pullReferrer({ repositories }) {
    const names = new Map(repositories.map(({ id, name }) => [id, name]));
    return ({ repository, number }) => ({ repository: names.get(repository) ?? "", number });
}
const answersTo = ({ name, formerNames }, wanted) => [name, ...formerNames].some((each) => each.toLowerCase() === wanted.toLowerCase());

// EXTERNAL MODULE: ./src/scoring/names.ts
var scoring_names = __nccwpck_require__(6517);
;// CONCATENATED MODULE: ./src/scoring/eligibility.ts



/** Returns the function that says why nothing on one of `repository`'s pull requests counts, if that is so. */
function excluder(game, repository) {
    const { ignore, only } = game.rules;
    const voided = voidNumbers(game, repository);
    const isIgnored = labelMatcher(ignore.labels);
    const isRequired = labelMatcher(only.labels);
    const isCountedBranch = (0,memoize/* memoize */.B)((base) => only.branches.some((pattern) => (0,scoring_names/* fitsPattern */.jF)(base, pattern)));
    return ({ number, labels, base }) => {
        if (voided.has(number))
            return { reason: "void", note: null };
        const ignored = labels.find(isIgnored);
        if (ignored !== undefined)
            return { reason: "ignored-label", note: ignored };
        if (only.branches.length > 0 && !isCountedBranch(base))
            return { reason: "other-branch", note: base };
        if (only.labels.length > 0 && !labels.some(isRequired))
            return { reason: "missing-label", note: null };
        return undefined;
    };
}
const hasRequiredLabel = ({ only }, labels) => labels.some(labelMatcher(only.labels));
/** Returns the function that finds the scoring label worth the most. */
function labelPicker(rules) {
    const scoring = (0,memoize/* memoize */.B)((label) => rules.labels.find(({ name }) => (0,scoring_names/* labelKey */.kJ)(name) === (0,scoring_names/* labelKey */.kJ)(label)));
    return (labels) => {
        let best;
        for (const label of labels) {
            const found = scoring(label);
            if (found && found.points > (best?.points ?? -Infinity))
                best = found;
        }
        return best;
    };
}
function labelMatcher(names) {
    const keys = new Set(names.map(scoring_names/* labelKey */.kJ));
    return (0,memoize/* memoize */.B)((label) => keys.has((0,scoring_names/* labelKey */.kJ)(label)));
}
function voidNumbers({ rules, home, repositories }, repository) {
    const takesBareNumbers = repository.id === home || repositories.length === 1;
    const holder = (0,memoize/* memoize */.B)((name) => repositories.find((each) => each.name.toLowerCase() === name.toLowerCase()) ??
        repositories.find((each) => answersTo(each, name)));
    const own = rules.void.filter((each) => each.repository === null ? takesBareNumbers : holder(each.repository) === repository);
    return new Set(own.map(({ number }) => number));
}

;// CONCATENATED MODULE: ./src/scoring/counting.ts
// The counting rules: records in, credits and misses out. docs/counting.md gives the reasons.



const because = (reason) => ({ reason, note: null });
const UNMERGED = because("closed-unmerged");
const OWN_PULL = because("own-pull");
const OWN_COPILOT_PULL = because("own-copilot-pull");
const AFTER_CLOSE = because("after-close");
const DISMISSED = because("dismissed");
const ALREADY_REVIEWED = because("already-reviewed");
/** Judges every deed and award, files each under its player, and returns those that count. */
function countDeeds(game, roster, dayOf) {
    const referee = new Referee(game, roster, dayOf);
    for (const repository of game.repositories) {
        const exclusionOf = excluder(game, repository);
        for (const pull of game.ledger.pullsOf(repository.id))
            referee.judgePull(pull, exclusionOf(pull));
    }
    for (const award of game.rules.awards)
        referee.judgeAward(award);
    referee.entries.forEach(fileUnderPlayer);
    return referee.entries.filter(({ miss }) => miss === null);
}
function fileUnderPlayer(entry) {
    const { by, at, day, miss } = entry;
    if (at > by.lastDeedAt)
        by.lastDeedAt = at;
    if (miss === null && day < by.firstCreditDay)
        by.firstCreditDay = day;
    (miss === null ? by.credits : by.misses).push(entry);
}
class Referee {
    roster;
    dayOf;
    entries = [];
    #since;
    #bestLabel;
    constructor({ rules }, roster, dayOf) {
        this.roster = roster;
        this.dayOf = dayOf;
        this.#since = rules.since === null ? -Infinity : (0,calendar/* parseDay */.Iq)(rules.since);
        this.#bestLabel = labelPicker(rules);
    }
    judgePull(pull, exclusion) {
        const isAbandoned = pull.closedAt !== null && pull.mergedAt === null;
        this.#deed("pull_requests_made", pull, null, pull.createdAt, exclusion ?? (isAbandoned ? UNMERGED : undefined));
        if (pull.mergedAt !== null)
            this.#judgeMerge(pull, pull.mergedAt, exclusion);
        for (const reviews of byReviewer(pull.reviews))
            this.#judgeReviewer(pull, reviews, exclusion);
    }
    judgeAward({ player, points, date, reason }) {
        const day = (0,calendar/* parseDay */.Iq)(date);
        const miss = day < this.#since ? "before-since" : null;
        const by = this.roster.awardee(player);
        const type = "award_points";
        this.entries.push({ by, type, amount: points, at: day * records/* DAY */.d_, day, pull: null, review: null, note: reason, miss });
    }
    #judgeMerge(pull, mergedAt, exclusion) {
        const merge = this.#deed("pull_requests_merged", pull, null, mergedAt, exclusion);
        const label = merge?.miss === null ? this.#bestLabel(pull.labels) : undefined;
        if (merge && label?.points)
            this.entries.push({ ...merge, type: "label_points", amount: label.points, note: label.name });
    }
    /** `reviews` are one person's, oldest first. */
    #judgeReviewer(pull, reviews, exclusion) {
        const first = reviews[0];
        const fault = selfReview(pull, first) ?? exclusion ?? (isLate(pull, first) ? AFTER_CLOSE : undefined);
        this.#deed("pull_request_reviews_done", pull, first, first.submittedAt, fault);
        if (fault)
            return;
        const approval = reviews.find((review) => review.verdict === "approved" && !isLate(pull, review));
        if (approval)
            this.#deed("acceptance_reviews_done", pull, approval, approval.submittedAt, undefined);
        const dismissed = approval ? undefined : reviews.findLast(({ verdict }) => verdict === "dismissed");
        if (dismissed)
            this.#deed("pull_request_reviews_done", pull, dismissed, dismissed.submittedAt, DISMISSED);
        const spare = reviews.findLast((review) => review !== first && review !== approval && review !== dismissed);
        if (!spare)
            return;
        const reason = isLate(pull, spare) ? AFTER_CLOSE : ALREADY_REVIEWED;
        this.#deed("pull_request_reviews_done", pull, spare, spare.submittedAt, reason);
    }
    /** A deed of the review's author, or without a review, of the pull request's. */
    #deed(type, pull, review, at, fault) {
        const by = this.roster.withAccount((review ?? pull).author);
        if (!by)
            return undefined;
        const day = this.dayOf(at);
        const miss = fault?.reason ?? (day < this.#since ? "before-since" : null);
        const note = fault?.note ?? null;
        const entry = { by, type, amount: 1, at, day, pull, review: review?.id ?? null, note, miss };
        this.entries.push(entry);
        return entry;
    }
}
function isLate({ closedAt, mergedAt }, { submittedAt }) {
    return submittedAt > (closedAt ?? mergedAt ?? submittedAt);
}
function selfReview(pull, { author }) {
    if (author === pull.author)
        return OWN_PULL;
    return author !== null && pull.operators.includes(author) ? OWN_COPILOT_PULL : undefined;
}
/** Each person's reviews, oldest first. Reviewers are few, so a list is quicker than a map. */
function byReviewer(reviews) {
    const groups = [];
    for (const review of reviews) {
        const group = groups.find((each) => each[0].author === review.author);
        if (!group) {
            groups.push([review]);
            continue;
        }
        // Ids are given when a review is begun, so they are nearly, but not always, in order of submission.
        const isEarlier = review.submittedAt < (group.at(-1)?.submittedAt ?? 0);
        group.push(review);
        if (isEarlier)
            group.sort((a, b) => a.submittedAt - b.submittedAt);
    }
    return groups;
}

// EXTERNAL MODULE: ./src/scoring/rules.ts
var scoring_rules = __nccwpck_require__(9554);
;// CONCATENATED MODULE: ./src/scoring/hints.ts





const hintsOf = (game) => [
    ...nearLabels(game),
    ...unknownLogins(game),
    ...game.unlisted.map((key) => ({ kind: "unlisted-login", key })),
];
function nearLabels(game) {
    const { labels, only, ignore } = game.rules;
    const scoring = [...labels.map(({ name }) => name), ...only.labels];
    if (scoring.length === 0)
        return [];
    const known = new Set([...scoring, ...ignore.labels].map(scoring_names/* labelKey */.kJ));
    const meantBy = (0,memoize/* memoize */.B)((label) => (known.has((0,scoring_names/* labelKey */.kJ)(label)) ? undefined : resembling(label, scoring)));
    const found = new Map();
    for (const pull of mergedPulls(game)) {
        for (const label of pull.labels) {
            const meant = meantBy(label);
            if (meant === undefined || pull.labels.some((other) => (0,scoring_names/* labelKey */.kJ)(other) === (0,scoring_names/* labelKey */.kJ)(meant)))
                continue;
            if (!found.has(label))
                found.set(label, { meant, pulls: [] });
            found.get(label)?.pulls.push(pull);
        }
    }
    const newestFirst = (a, b) => (b.mergedAt ?? 0) - (a.mergedAt ?? 0) || b.number - a.number;
    return [...found]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([label, { meant, pulls }]) => {
        return { kind: "near-label", label, meant, pulls: pulls.sort(newestFirst).map(pullReferrer(game)) };
    });
}
/** Those on which the right label would earn someone points. */
function mergedPulls(game) {
    return game.repositories.flatMap((repository) => {
        const exclusionOf = excluder(game, repository);
        const couldCount = (pull) => (exclusionOf(pull)?.reason ?? "missing-label") === "missing-label";
        const pulls = [...game.ledger.pullsOf(repository.id)];
        return pulls.filter((pull) => pull.mergedAt !== null && pull.author !== null && couldCount(pull));
    });
}
function resembling(label, names) {
    const letters = (text) => (0,scoring_names/* labelKey */.kJ)(text).replace(/[^\p{L}\p{N}]/gu, "") || text;
    const allowedSlips = ({ length }) => (length >= 8 ? 2 : length >= 4 ? 1 : 0);
    return names
        .map((name) => ({ name, slips: (0,scoring_names/* slipsBetween */.E$)(letters(label), letters(name)) }))
        .filter(({ name, slips }) => slips <= allowedSlips(letters(name)))
        .sort((a, b) => a.slips - b.slips)[0]?.name;
}
function unknownLogins({ rules, accountOf, complete, ledger }) {
    // Until all history is read, anyone may still turn up.
    if (!complete)
        return [];
    const logins = (0,scoring_rules/* loginsByKey */.jb)(rules);
    const hints = new Map();
    for (const key of ["only.players", "teams", "awards"]) {
        for (const login of logins[key]) {
            if (ledger.people.has(accountOf(login) ?? NaN) || hints.has((0,scoring_names/* loginKey */.H$)(login)))
                continue;
            hints.set((0,scoring_names/* loginKey */.H$)(login), { kind: "unknown-login", login, key });
        }
    }
    return [...hints.values()];
}

;// CONCATENATED MODULE: ./src/scoring/achievements.ts

const MILESTONES = {
    merges: [1, 5, 10, 25, 50, 100, 250, 500, 1000],
    reviews: [1, 5, 10, 25, 50, 100, 250, 500, 1000],
    authors: [3, 10, 25, 50, 100, 250, 500, 1000],
};
/** Past the list, every multiple of this is a milestone. */
const LATER_STEP = 1000;
const nextMilestone = (track, count) => MILESTONES[track].find((needed) => needed > count) ?? count - (count % LATER_STEP) + LATER_STEP;
/** `credits` are one player's, oldest first. */
function milestonesOf(credits) {
    const start = (track) => ({ track, count: 0, needed: nextMilestone(track, 0) });
    const [merges, reviews, authors] = [start("merges"), start("reviews"), start("authors")];
    const reached = [];
    const advance = (goal, credit) => {
        goal.count += 1;
        if (goal.count < goal.needed)
            return;
        reached.push({ credit, achievement: { kind: goal.track, count: goal.count, day: (0,calendar/* formatDay */.im)(credit.day) } });
        goal.needed = nextMilestone(goal.track, goal.count);
    };
    const helped = new Set();
    for (const credit of credits) {
        if (credit.type === "pull_requests_merged")
            advance(merges, credit);
        if (credit.type !== "pull_request_reviews_done")
            continue;
        advance(reviews, credit);
        const author = credit.pull?.author ?? null;
        if (author === null || helped.has(author))
            continue;
        helped.add(author);
        advance(authors, credit);
    }
    return { reached, goals: [merges, reviews, authors] };
}
/** The best month, if it beat an earlier one, and the points that it had to beat. `credits` are oldest first. */
function bestMonthOf(credits, pointsIn) {
    let best;
    let record = 0;
    for (const month of new Set(credits.map(({ day }) => (0,calendar/* isoMonthOf */.RW)(day)))) {
        const points = pointsIn(month);
        if (points <= record)
            continue;
        if (record > 0)
            best = { achievement: { kind: "best-month", month, points }, beaten: record };
        record = points;
    }
    return best;
}

;// CONCATENATED MODULE: ./src/scoring/roster.ts

/** Past the year 9999. Infinity would turn the whole numbers beside it into slower fractions. */
const NEVER = 3_000_000;
/** Each login, in lower case, with the account that was last seen to have it. */
function loginOwners(people) {
    const owners = new Map();
    for (const person of people) {
        const key = (0,scoring_names/* loginKey */.H$)(person.login);
        const rival = owners.get(key);
        if (!rival || (person.seenAt - rival.seenAt || person.id - rival.id) > 0)
            owners.set(key, person);
    }
    return owners;
}
/** Everyone who can score. */
class Roster {
    accountOf;
    #byAccount = new Map();
    #byKey = new Map();
    constructor(people, accountOf) {
        this.accountOf = accountOf;
        const owners = loginOwners(people.values());
        for (const { id, login } of people.values()) {
            this.#byAccount.set(id, this.#enrol({ id, login, ownsLogin: owners.get((0,scoring_names/* loginKey */.H$)(login))?.id === id }));
        }
    }
    get everyone() {
        return [...this.#byKey.values()];
    }
    withAccount(id) {
        return this.#byAccount.get(id);
    }
    withKey(key) {
        const contender = this.#byKey.get(key);
        if (!contender)
            throw new Error("The engine holds a player who is not on the roster.");
        return contender;
    }
    /** Whom a login in the config stands for. */
    named(login) {
        return this.withAccount(this.accountOf(login) ?? null) ?? this.#byKey.get(keyOf({ id: null, login }));
    }
    /** An award needs no account, so it can bring in someone new. */
    awardee(login) {
        return this.named(login) ?? this.#enrol({ id: null, login, ownsLogin: true });
    }
    #enrol(player) {
        const key = keyOf(player);
        const contender = { key, player, credits: [], misses: [], firstCreditDay: NEVER, lastDeedAt: 0 };
        this.#byKey.set(key, contender);
        return contender;
    }
}
const keyOf = ({ id, login }) => `${(0,scoring_names/* loginKey */.H$)(login)} ${id ?? ""}`;
const byLogin = (a, b) => (a.key < b.key ? -1 : 1);
/** A total order, so that the result never depends on how the ledger was filled. */
const oldestFirst = (a, b) => a.at - b.at || (a.pull?.repository ?? 0) - (b.pull?.repository ?? 0) || (a.pull?.number ?? 0) - (b.pull?.number ?? 0);

;// CONCATENATED MODULE: ./src/engine/ranking.ts
const SIGNIFICANT_DIGITS = 12;
/** The sum of score × weight, or undefined when no weighted score is there to add. */
function weightedTotal(scores, weights) {
    let total = 0;
    let size = 0;
    for (let column = 0; column < weights.length; column += 1) {
        const part = (scores[column] ?? 0) * (weights[column] ?? 0);
        total += part;
        size += Math.abs(part);
    }
    if (size === 0)
        return undefined;
    if (Number.isInteger(total))
        return total;
    // Without rounding, 3 × 0.1 would beat 0.3. Adding 0 turns -0 into 0.
    const decimals = SIGNIFICANT_DIGITS - Math.ceil(Math.log10(size));
    return Number(total.toFixed(Math.min(100, Math.max(0, decimals)))) + 0;
}
/** The best `top` of `players`, whose totals stand at the same positions in `totals`. */
function rank(players, totals, top) {
    // Sorting bare numbers first is far cheaper than sorting rows that will be cut anyway.
    const lowest = top < totals.length ? (Float64Array.from(totals).sort().at(-top) ?? -Infinity) : -Infinity;
    const placings = [];
    players.forEach((player, index) => {
        const total = totals[index] ?? 0;
        if (total >= lowest)
            placings.push({ rank: 0, player, total });
    });
    const best = placings.sort((a, b) => b.total - a.total || (a.player < b.player ? -1 : 1)).slice(0, top);
    best.forEach((placing, index) => {
        const above = best[index - 1];
        placing.rank = above?.total === placing.total ? above.rank : index + 1;
    });
    return best;
}

;// CONCATENATED MODULE: ./src/engine/saved-game.ts
const SAVED_GAME_VERSION = 1;
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** Checks the shape alone: the engine checks names and points as it takes them in. */
function assertSavedGame(json) {
    if (isObject(json) && typeof json.version === "number" && json.version > SAVED_GAME_VERSION) {
        throw new RangeError(`This game was saved in version ${json.version}, by a newer GameEngine. Upgrade to open it.`);
    }
    if (!isObject(json) || json.version !== SAVED_GAME_VERSION || !Array.isArray(json.players)) {
        throw new TypeError("This is not a saved GameEngine. Pass what JSON.stringify(engine) wrote, parsed.");
    }
    const seen = new Set();
    json.players.forEach((entry, index) => {
        if (!isObject(entry) || typeof entry.player !== "string" || !isObject(entry.scores)) {
            throw new TypeError(`players[${index}] of the saved GameEngine needs a "player" name and a "scores" object.`);
        }
        if (seen.has(entry.player))
            throw new TypeError(`The saved GameEngine lists ${JSON.stringify(entry.player)} twice.`);
        seen.add(entry.player);
    });
}

;// CONCATENATED MODULE: ./src/engine/game-engine.ts


/** Keeps a score for each player and score type, and ranks the players. Any string can be a player. */
class GameEngine {
    scoreTypes;
    #columns = new Map();
    #zeros;
    #blankRow;
    #scores = new Map();
    /** The last weights that cannot change, which spares checking them for every total. */
    #frozen;
    constructor(scoreTypes) {
        const names = scoreTypes;
        if (!Array.isArray(names) || names.length === 0 || names.some((name) => typeof name !== "string")) {
            throw new TypeError('A GameEngine needs a list of score type names, such as ["reads", "shares"].');
        }
        this.scoreTypes = Object.freeze([...scoreTypes]);
        this.#zeros = Object.fromEntries(scoreTypes.map((name) => [name, 0]));
        this.#blankRow = Array.from(scoreTypes, () => 0);
        for (const name of scoreTypes) {
            if (this.#columns.has(name))
                throw new RangeError(`The score type ${JSON.stringify(name)} is listed twice.`);
            this.#columns.set(name, this.#columns.size);
        }
    }
    /**
     * Rebuilds an engine from the parsed result of `JSON.stringify(engine)`. Throws on anything else.
     * Those of `scoreTypes` that the saved game lacks are added to its own.
     */
    static fromJSON(json, scoreTypes = []) {
        assertSavedGame(json);
        const saved = new GameEngine(json.scoreTypes).scoreTypes;
        const engine = new GameEngine([...new Set([...saved, ...scoreTypes])]);
        for (const { player, scores } of json.players) {
            for (const [scoreType, points] of Object.entries(scores))
                engine.addPoints(player, scoreType, points);
        }
        return engine;
    }
    /** Adds to a score, in constant time. Negative points subtract. */
    addPoints(player, scoreType, points) {
        const column = this.#columnOf(scoreType);
        assertFinite(points, "Points");
        const scores = this.#scores.get(player) ?? this.#enrol(player);
        const score = (scores[column] ?? 0) + points;
        if (!Number.isFinite(score))
            throw new RangeError(`Adding ${points} would make the score too large to hold.`);
        scores[column] = score;
    }
    /** Replaces a score, in constant time, as for a personal best. */
    setScore(player, scoreType, score) {
        const column = this.#columnOf(scoreType);
        assertFinite(score, "A score");
        (this.#scores.get(player) ?? this.#enrol(player))[column] = score;
    }
    /** A score, in constant time. It is 0 for anyone unknown. */
    getScore(player, scoreType) {
        const column = this.#columnOf(scoreType);
        return this.#scores.get(player)?.[column] ?? 0;
    }
    /** Every score of one player. */
    getScores(player) {
        const scores = this.#scores.get(player);
        // A copy has every type as a field of its own, even one called __proto__.
        const record = { ...this.#zeros };
        this.scoreTypes.forEach((scoreType, column) => (record[scoreType] = scores?.[column] ?? 0));
        return record;
    }
    /** The total that a leaderboard with these weights shows for one player. */
    getTotal(player, weights) {
        return weightedTotal(this.#scores.get(player) ?? this.#blankRow, this.#weightsByColumn(weights)) ?? 0;
    }
    /** Everyone who was ever given points, in order of arrival. */
    players() {
        return [...this.#scores.keys()];
    }
    /**
     * Ranks by one score type or by a weighted mix, highest first. Equal totals share a rank and are listed by name.
     * A player whose scores in the ranked types are all 0 is left out.
     */
    leaderboard(by, options = {}) {
        const { top = Infinity } = options;
        if (!(top >= 0 && Math.floor(top) === top)) {
            throw new RangeError(`"top" must be a whole number, 0 or more, not ${top}.`);
        }
        const weights = this.#weightsByColumn(typeof by === "string" ? { [by]: 1 } : by);
        const players = [];
        const totals = [];
        this.#scores.forEach((scores, player) => {
            const total = weightedTotal(scores, weights);
            if (total === undefined)
                return;
            players.push(player);
            totals.push(total);
        });
        return rank(players, totals, top).map((placing) => ({ ...placing, scores: this.getScores(placing.player) }));
    }
    toJSON() {
        const players = this.players().map((player) => ({ player, scores: this.getScores(player) }));
        return { version: SAVED_GAME_VERSION, scoreTypes: [...this.scoreTypes], players };
    }
    #enrol(player) {
        if (typeof player !== "string")
            throw new TypeError(`A player must be a string, not ${typeof player}.`);
        const scores = this.#blankRow.slice();
        this.#scores.set(player, scores);
        return scores;
    }
    #columnOf(scoreType) {
        const column = this.#columns.get(scoreType);
        if (column !== undefined)
            return column;
        throw new RangeError(`Unknown score type ${JSON.stringify(scoreType)}. Use one of: ${this.scoreTypes.join(", ")}.`);
    }
    #weightsByColumn(weights) {
        if (weights === this.#frozen?.weights)
            return this.#frozen.byColumn;
        const byColumn = this.#blankRow.slice();
        for (const [scoreType, weight = 0] of Object.entries(weights)) {
            assertFinite(weight, `The weight of "${scoreType}"`);
            byColumn[this.#columnOf(scoreType)] = weight;
        }
        if (Object.isFrozen(weights))
            this.#frozen = { weights, byColumn };
        return byColumn;
    }
}
function assertFinite(value, subject) {
    if (Number.isFinite(value))
        return;
    const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
    throw new TypeError(`${subject} must be a finite number, not ${shown}.`);
}

;// CONCATENATED MODULE: ./src/scoring/table.ts


function leagueOf(rules, roster) {
    const scoreTypes = (0,scoring_rules/* scoreTypesIn */.fh)(rules);
    const weights = Object.freeze(Object.fromEntries(scoreTypes.map((type) => [type, (0,scoring_rules/* weightOf */.mm)(type, rules)])));
    const teams = rules.teams.map(({ name, members }) => ({
        name,
        members: new Set(members.flatMap((login) => roster.named(login) ?? [])),
    }));
    return { rules, roster, scoreTypes, weights, teams };
}
/** A fresh engine, filled with some credits: those of all time, of a period, or of one event. */
class Table {
    league;
    credits;
    #engine;
    constructor(league, credits) {
        this.league = league;
        this.credits = credits;
        const engine = (this.#engine = new GameEngine(league.scoreTypes));
        credits.forEach(({ by, type, amount }) => {
            engine.addPoints(by.key, type, amount);
        });
    }
    get participants() {
        return this.#engine.players().map((key) => this.league.roster.withKey(key));
    }
    totalOf({ key }) {
        return this.#engine.getTotal(key, this.league.weights);
    }
    tallyOf(contender) {
        return { total: this.totalOf(contender), scores: this.#engine.getScores(contender.key) };
    }
    /** Ranks by points, or by one score. Nobody is shown for having 0 or less. */
    rows(by = this.league.weights, top = this.league.rules.top) {
        if (this.league.rules.teamsOnly)
            return [];
        const rows = this.#engine.leaderboard(by, { top }).filter(({ total }) => total > 0);
        return rows.map(({ rank, player, scores }) => this.#row(rank, player, scores));
    }
    #row(rank, key, scores) {
        const contender = this.league.roster.withKey(key);
        const { id, login, ownsLogin } = contender.player;
        return { rank, id, login, ownsLogin, total: this.totalOf(contender), scores };
    }
    /** Everyone who shares first place, however many. Asked of every month, so it spares ranking the rest. */
    winners() {
        if (this.league.rules.teamsOnly)
            return [];
        const keys = this.#engine.players();
        const totals = keys.map((key) => this.#engine.getTotal(key, this.league.weights));
        const best = totals.reduce((a, b) => Math.max(a, b), 0);
        const leaders = keys.filter((_, index) => best > 0 && totals[index] === best);
        return leaders.sort().map((key) => this.#row(1, key, this.#engine.getScores(key)));
    }
    teamRows() {
        const { teams, scoreTypes, weights, rules } = this.league;
        if (teams.length === 0)
            return [];
        const engine = new GameEngine(scoreTypes);
        // The same trick as for logins: the key sorts ties without regard to case.
        const keyed = new Map(teams.map((team) => [`${team.name.toLowerCase()}\0${team.name}`, team]));
        for (const [key, { members }] of keyed) {
            for (const member of members) {
                for (const type of scoreTypes)
                    engine.addPoints(key, type, this.#engine.getScore(member.key, type));
            }
        }
        const rows = engine.leaderboard(weights, { top: rules.top }).filter(({ total }) => total > 0);
        return rows.map(({ rank, player, total, scores }) => ({
            rank,
            team: keyed.get(player)?.name ?? "",
            total,
            scores,
        }));
    }
    sums() {
        const players = this.#engine.players();
        const sumOf = (type) => players.reduce((sum, key) => sum + this.#engine.getScore(key, type), 0);
        return Object.fromEntries(this.league.scoreTypes.map((type) => [type, sumOf(type)]));
    }
}

;// CONCATENATED MODULE: ./src/scoring/periods.ts




const ACTIVITY_WEEKS = 26;
/** More digests at once would flood a channel. */
const MOST_FINISHED_WEEKS = 8;
const periodOf = ({ from, to }) => ({ from: (0,calendar/* parseDay */.Iq)(from), to: (0,calendar/* parseDay */.Iq)(to) });
function pointsBoard(id, table) {
    const participants = table.participants.length;
    return { id, rows: table.rows(), teams: table.teamRows(), sums: table.sums(), participants };
}
/** All credits, filed by month, so that a period's board need not look at the rest of history. */
class Periods {
    league;
    today;
    #byMonth = new Map();
    monthTable = (0,memoize/* memoize */.B)((month) => new Table(this.league, this.#byMonth.get(month) ?? []));
    seasonTable = (0,memoize/* memoize */.B)((season) => this.#table(periodOf(season)));
    constructor(league, credits, today) {
        this.league = league;
        this.today = today;
        for (const credit of credits) {
            const month = (0,calendar/* isoMonthOf */.RW)(credit.day);
            const filed = this.#byMonth.get(month);
            if (filed)
                filed.push(credit);
            else
                this.#byMonth.set(month, [credit]);
        }
    }
    board(id, period, table = this.#table(period)) {
        const board = pointsBoard(id, table);
        const everyone = this.league.rules.teamsOnly ? [] : table.participants.sort(byLogin);
        const isNewcomer = ({ firstCreditDay }) => (0,calendar/* isWithin */.UO)(firstCreditDay, period);
        const ranked = new Set(board.rows.map(({ id, login }) => id ?? login));
        const others = everyone
            .filter(({ player }) => !ranked.has(player.id ?? player.login))
            .map((each) => ({ ...each.player, isNewcomer: isNewcomer(each) }))
            .sort((a, b) => Number(b.isNewcomer) - Number(a.isNewcomer));
        const newcomers = everyone.filter(isNewcomer).map(({ player }) => player);
        return { ...board, from: (0,calendar/* formatDay */.im)(period.from), to: (0,calendar/* formatDay */.im)(period.to), others, newcomers };
    }
    seasonBoard(season) {
        const period = periodOf(season);
        const status = this.today < period.from ? "upcoming" : this.today > period.to ? "finished" : "running";
        return { ...this.board(`season:${season.name}`, period, this.seasonTable(season)), name: season.name, status };
    }
    /** The latest weeks with a credit, after the one that starts on `monday`. */
    finishedWeeks(monday) {
        const credits = this.#within({ from: monday + 7, to: (0,calendar/* weekOf */.gx)(this.today).from - 1 });
        const mondays = new Set([...new Set(credits.map(({ day }) => day))].map((day) => (0,calendar/* weekOf */.gx)(day).from));
        const latest = [...mondays].sort((a, b) => b - a).slice(0, MOST_FINISHED_WEEKS);
        return latest.map((day) => this.board("week", (0,calendar/* weekOf */.gx)(day)));
    }
    monthWinners() {
        const finished = [...this.#byMonth.keys()].filter((month) => month < (0,calendar/* isoMonthOf */.RW)(this.today));
        return finished
            .sort()
            .reverse()
            .map((month) => {
            const table = this.monthTable(month);
            return { month, rows: table.winners(), teams: table.teamRows().filter(({ rank }) => rank === 1) };
        })
            .filter(({ rows, teams }) => rows.length + teams.length > 0);
    }
    activity() {
        const { to } = (0,calendar/* weekOf */.gx)(this.today);
        const from = to + 1 - 7 * ACTIVITY_WEEKS;
        const emptyWeek = (_, index) => ({ from: (0,calendar/* formatDay */.im)(from + 7 * index), merges: 0, reviews: 0 });
        const weeks = Array.from({ length: ACTIVITY_WEEKS }, emptyWeek);
        for (const { type, day } of this.#within({ from, to })) {
            const week = weeks[Math.floor((day - from) / 7)];
            if (week && type === "pull_requests_merged")
                week.merges += 1;
            if (week && type === "pull_request_reviews_done")
                week.reviews += 1;
        }
        return weeks;
    }
    #table(period) {
        return new Table(this.league, this.#within(period));
    }
    #within(period) {
        const [first, last] = [(0,calendar/* isoMonthOf */.RW)(period.from), (0,calendar/* isoMonthOf */.RW)(period.to)];
        const months = [...this.#byMonth].filter(([month]) => first <= month && month <= last);
        return [].concat(...months.map(([, credits]) => credits.filter(({ day }) => (0,calendar/* isWithin */.UO)(day, period))));
    }
}

;// CONCATENATED MODULE: ./src/scoring/statements.ts
// "Where are my points?": one player's credits, misses and achievements.








const ALL_TIME_PAGES = 100;
const RECENT_PAGES = 1000;
const RECENT_DAYS = 90;
/** Git often stores a changed page nearly whole, so its length weighs on every clone. */
const LINES_PER_LIST = 20;
/** These surprise nobody and are many, so they must not crowd the others out. */
const ROUTINE_MISSES = ["own-pull", "already-reviewed", "before-since"];
/** These are what a player comes to ask about, so they are listed even if routine. */
const LATEST_MISSES = 5;
function statementsOf(game, tables, monthWinners) {
    if (game.rules.teamsOnly)
        return [];
    const wins = monthsWon(monthWinners);
    return subjects(game, tables).map((contender) => {
        const { id, login } = contender.player;
        return statementOf(game, tables, contender, wins.get(id ?? login) ?? []);
    });
}
function statementOf(game, tables, contender, monthsWon) {
    const describe = describer(game);
    const limit = game.explain === undefined ? LINES_PER_LIST : Infinity;
    const credits = contender.credits.toSorted(oldestFirst);
    const { reached, goals } = milestonesOf(credits);
    const bestMonth = bestMonthOf(credits, (month) => tables.periods.monthTable(month).totalOf(contender));
    return {
        ...contender.player,
        ...tables.allTime.tallyOf(contender),
        periods: periodTallies(contender, tables),
        credits: credits.slice(-limit).reverse().map(describe.credit),
        creditCount: credits.length,
        misses: tellingMisses(contender.misses, limit).map(describe.miss),
        missCount: contender.misses.length,
        achievements: [
            ...reached.map(({ achievement }) => achievement),
            ...monthsWon.map((month) => ({ kind: "month-won", month })),
            ...(bestMonth ? [bestMonth.achievement] : []),
        ],
        goals,
    };
}
function describer(game) {
    const refer = pullReferrer(game);
    return {
        credit: ({ type, amount, day, pull, note }) => {
            return {
                type,
                points: amount * (0,scoring_rules/* weightOf */.mm)(type, game.rules),
                day: (0,calendar/* formatDay */.im)(day),
                pull: pull && refer(pull),
                note,
            };
        },
        miss: ({ type, miss, day, pull, note }) => {
            return { type, reason: miss ?? "void", day: (0,calendar/* formatDay */.im)(day), pull: pull && refer(pull), note };
        },
    };
}
function subjects({ now, explain }, { league: { roster }, allTime }) {
    const reachable = roster.everyone.filter(({ player }) => player.ownsLogin);
    if (explain !== undefined)
        return reachable.filter(({ player }) => (0,scoring_names/* loginKey */.H$)(player.login) === (0,scoring_names/* loginKey */.H$)(explain));
    const best = new Set(allTime.rows(undefined, ALL_TIME_PAGES).map(({ id, login }) => id ?? login));
    const recent = reachable
        .filter(({ lastDeedAt }) => lastDeedAt >= now - RECENT_DAYS * records/* DAY */.d_)
        .sort((a, b) => b.lastDeedAt - a.lastDeedAt || byLogin(a, b))
        .slice(0, RECENT_PAGES);
    return [...new Set([...reachable.filter(({ player }) => best.has(player.id ?? player.login)), ...recent])];
}
function periodTallies(contender, { league, periods }) {
    // Not simply this month, or each new month would rewrite every page, and weigh on every clone.
    const months = [...new Set(contender.credits.map(({ day }) => (0,calendar/* isoMonthOf */.RW)(day)))].sort();
    const latest = months.filter((month) => month <= (0,calendar/* isoMonthOf */.RW)(periods.today)).slice(-1);
    const seasons = league.rules.seasons.filter((season) => {
        const period = periodOf(season);
        return contender.credits.some(({ day }) => (0,calendar/* isWithin */.UO)(day, period));
    });
    return [
        ...latest.map((name) => ({ kind: "month", name, ...periods.monthTable(name).tallyOf(contender) })),
        ...seasons.map((season) => {
            return { kind: "season", name: season.name, ...periods.seasonTable(season).tallyOf(contender) };
        }),
    ];
}
function tellingMisses(misses, limit) {
    const sorted = misses.toSorted(oldestFirst).reverse();
    const chosen = [...sorted.slice(0, LATEST_MISSES), ...routineLast(sorted.slice(LATEST_MISSES))].slice(0, limit);
    return routineLast(chosen);
}
function routineLast(misses) {
    const isRoutine = ({ miss }) => ROUTINE_MISSES.includes(miss);
    return [...misses.filter((entry) => !isRoutine(entry)), ...misses.filter(isRoutine)];
}
/** Oldest first, by account, or by login for someone known only from an award. */
function monthsWon(winners) {
    const wins = new Map();
    for (const { month, rows } of winners) {
        for (const { id, login } of rows)
            wins.set(id ?? login, [month, ...(wins.get(id ?? login) ?? [])]);
    }
    return wins;
}

;// CONCATENATED MODULE: ./src/scoring/news.ts







function newsOf(game, tables) {
    const { trigger, ledger, rules } = game;
    const pull = trigger && ledger.pull(trigger.repository, trigger.number);
    if (!pull || rules.teamsOnly)
        return [];
    const actor = trigger.deed === "reviewed" ? pull.reviews.find(({ id }) => id === trigger.review) : pull;
    const contender = tables.league.roster.withAccount(actor?.author ?? null);
    if (!contender)
        return [];
    const labels = trigger.deed === "labeled"
        ? pull.labels.filter((label) => (0,scoring_names/* labelKey */.kJ)(label) !== (0,scoring_names/* labelKey */.kJ)(trigger.label ?? ""))
        : pull.labels;
    // The label that lets a pull request into the game earns its author everything on it.
    const isAdmitted = hasRequiredLabel(rules, pull.labels) && !hasRequiredLabel(rules, labels);
    const belongs = (entry) => entry.pull === pull && (isAdmitted || isAbout(trigger, pull, entry));
    const credits = contender.credits.filter(belongs);
    const misses = credits.length > 0 ? [] : contender.misses.filter(belongs).slice(-1);
    if (credits.length + misses.length === 0)
        return [];
    const describe = describer(game);
    const month = (0,calendar/* isoMonthOf */.RW)(tables.periods.today);
    const after = tables.periods.monthTable(month);
    const formerLabel = trigger.deed === "labeled" && !isAdmitted ? labelPicker(rules)(labels) : undefined;
    const replaced = formerLabel ? credits.map((credit) => ({ ...credit, amount: formerLabel.points })) : [];
    const isThisMonth = ({ day }) => (0,calendar/* isoMonthOf */.RW)(day) === month;
    const before = new Table(tables.league, [
        ...after.credits.filter((credit) => !credits.includes(credit)),
        ...replaced.filter(isThisMonth),
    ]);
    const [oldRank, newRank] = [rankIn(before, contender), rankIn(after, contender)];
    return [
        {
            player: contender.player,
            points: new Table(tables.league, credits).totalOf(contender) - new Table(tables.league, replaced).totalOf(contender),
            credits: credits.map(describe.credit),
            misses: misses.map(describe.miss),
            achievements: unlockedBy(credits, contender, before.totalOf(contender), tables),
            climbedTo: newRank < oldRank ? newRank : null,
        },
    ];
}
function isAbout(trigger, pull, { type, review, note, miss }) {
    switch (trigger.deed) {
        case "opened":
            return type === "pull_requests_made";
        case "closed":
            if (pull.mergedAt === null)
                return type === "pull_requests_made" && miss !== null;
            return type === "pull_requests_merged" || type === "label_points";
        case "labeled":
            return note !== null && (0,scoring_names/* labelKey */.kJ)(note) === (0,scoring_names/* labelKey */.kJ)(trigger.label ?? "");
        case "reviewed":
            // Several spare reviews share one miss.
            return review === trigger.review || (review !== null && miss !== null);
        case "other":
            return false;
    }
}
const rankIn = (table, { player }) => table.rows().find(({ id }) => id === player.id)?.rank ?? Infinity;
function unlockedBy(credits, contender, pointsBefore, { periods }) {
    const history = contender.credits.toSorted(oldestFirst);
    const reached = milestonesOf(history).reached.filter(({ credit }) => credits.includes(credit));
    const best = bestMonthOf(history, (month) => periods.monthTable(month).totalOf(contender));
    const isNewBest = best?.achievement.month === (0,calendar/* isoMonthOf */.RW)(periods.today) && pointsBefore <= best.beaten;
    return [...reached.map(({ achievement }) => achievement), ...(isNewBest ? [best.achievement] : [])];
}

;// CONCATENATED MODULE: ./src/scoring/score.ts








/** A pure function of the ledger, the rules and the time. */
function score(game) {
    const { rules } = game;
    const dayOf = (0,calendar/* dayReader */.QO)(rules.timezone);
    const today = dayOf(game.now);
    const roster = new Roster(game.ledger.people, game.accountOf);
    const credits = countDeeds(game, roster, dayOf);
    const league = leagueOf(rules, roster);
    const allTime = new Table(league, credits);
    const periods = new Periods(league, credits, today);
    const tables = { league, allTime, periods };
    const monthBoard = (id, day) => periods.board(id, (0,calendar/* monthOf */.GS)(day), periods.monthTable((0,calendar/* isoMonthOf */.RW)(day)));
    const weekBoard = (id, weeksAgo) => periods.board(id, (0,calendar/* weekOf */.gx)(today - 7 * weeksAgo));
    const monthWinners = periods.monthWinners();
    const lastActive = credits.reduce((last, { day }) => (day > last && day <= today ? day : last), -Infinity);
    return {
        rules,
        scoreTypes: league.scoreTypes,
        repositories: game.repositories.map(({ name }) => name),
        complete: game.complete,
        today: (0,calendar/* formatDay */.im)(today),
        lastActive: lastActive > -Infinity ? (0,calendar/* formatDay */.im)(lastActive) : null,
        players: rules.teamsOnly ? [] : playersOf(allTime),
        allTime: pointsBoard("all-time", allTime),
        month: monthBoard("month", today),
        lastMonth: monthBoard("last-month", (0,calendar/* monthOf */.GS)(today).from - 1),
        week: weekBoard("week", 0),
        lastWeek: weekBoard("last-week", 1),
        finishedWeeks: game.weeksAfter === undefined ? [] : periods.finishedWeeks((0,calendar/* parseDay */.Iq)(game.weeksAfter)),
        seasons: rules.seasons.map((season) => periods.seasonBoard(season)),
        byType: league.scoreTypes.map((id) => ({ id, rows: allTime.rows(id) })),
        monthWinners,
        activity: periods.activity(),
        statements: statementsOf(game, tables, monthWinners),
        news: newsOf(game, tables),
        hints: hintsOf(game),
    };
}
function playersOf(table) {
    return table.participants
        .sort(byLogin)
        .map((contender) => {
        // Spreading objects is several times slower, and there can be 10,000 of these.
        const [{ id, login, ownsLogin }, { total, scores }] = [contender.player, table.tallyOf(contender)];
        return { id, login, ownsLogin, total, scores };
    })
        .sort((a, b) => b.total - a.total);
}

;// CONCATENATED MODULE: ./src/update/pins.ts
// Ties each login in the config to the account that first matched it. Only hashes are stored, so nobody is named.





const hashOf = (0,memoize/* memoize */.B)((login) => (0,external_node_crypto_.createHash)("sha256").update((0,scoring_names/* loginKey */.H$)(login)).digest("hex").slice(0, 24));
const loginsIn = (rules) => [
    ...rules.ignore.players,
    ...Object.values((0,scoring_rules/* loginsByKey */.jb)(rules)).flat(),
];
/** By login in lower case. Later entries are the better evidence. */
function knownAccounts({ ledger, published }, { formerPeople, lookups }) {
    const idsOf = (people) => [...loginOwners(people)].map(([login, { id }]) => [login, id]);
    const all = [...lookups, ...published, ...idsOf(formerPeople), ...idsOf(ledger.people.values())];
    return new Map(all.flatMap(([login, id]) => (id ? [[login, id]] : [])));
}
/** The logins to ask GitHub about: new ones that match nobody, and with `again`, those that it did not know before. */
function unmatchedLogins(data, rules, clues, again) {
    const pins = new Map(data.accounts.pins);
    const isLoose = (login) => (again ? !pins.get(hashOf(login)) : !pins.has(hashOf(login)));
    const loose = [...new Set(loginsIn(rules).filter(isLoose).map(scoring_names/* loginKey */.H$))].filter((login) => /^[\w-]+$/.test(login));
    const known = loose.length > 0 ? knownAccounts(data, clues) : undefined;
    return loose.filter((login) => !known?.has(login));
}
/** The account of each hash, or null if GitHub was asked and has none. */
function pinned(data, hashes, clues) {
    const asked = [...clues.lookups.keys()].map((login) => [hashOf(login), null]);
    const before = new Map([...asked, ...data.accounts.pins]);
    const known = hashes.some((hash) => !before.get(hash)) ? [...knownAccounts(data, clues)] : [];
    const idByHash = new Map(known.map(([login, id]) => [hashOf(login), id]));
    const pins = new Map();
    for (const hash of hashes) {
        const id = before.get(hash) ?? idByHash.get(hash) ?? null;
        if (id !== null || before.has(hash))
            pins.set(hash, id);
    }
    return pins;
}

;// CONCATENATED MODULE: ./src/update/audience.ts


const hashesOf = (logins) => [...new Set(logins.map(hashOf))].sort();
const audience_listsOf = ({ ignore, only }) => ({
    ignored: hashesOf(ignore.players),
    only: hashesOf(only.players),
});
/** Whether someone who was erased may be shown again, so that their history must be read again. */
function letsSomeoneBack(before, { ignored, only }) {
    const pins = new Map(before.pins);
    const [stillIgnored, wasAllowed] = [new Set(ignored), new Set(before.only)];
    if (before.ignored.some((hash) => !stillIgnored.has(hash) && pins.get(hash)))
        return true;
    return wasAllowed.size > 0 && (only.length === 0 || only.some((hash) => !wasAllowed.has(hash)));
}
/** The same, for an account that has just taken a login of `only.players` that nobody had. */
function admitsByRename(before, after) {
    const [was, is] = [new Map(before.pins), new Map(after.pins)];
    return before.only.some((hash) => was.get(hash) === null && is.get(hash));
}
/** Changes `data`. */
function audience_settleAudience(data, rules, lists, clues) {
    const pins = pinned(data, [...loginsIn(rules).map(hashOf), ...lists.ignored, ...lists.only], clues);
    const accountOf = (login) => pins.get(hashOf(login)) ?? undefined;
    const [ignored, only] = [membersOf(lists.ignored, pins), membersOf(lists.only, pins)];
    const isOutside = (login) => lists.only.length > 0 && !only.hasLogin(login);
    const outsiders = lists.only.length > 0 ? [...data.ledger.people.keys()].filter((id) => !only.ids.has(id)) : [];
    data.ledger.erase(new Set([...ignored.ids, ...outsiders]));
    data.accounts = { pins: [...pins].sort(([a], [b]) => (a < b ? -1 : 1)), ignored: lists.ignored, only: lists.only };
    const isHidden = (login) => ignored.hasLogin(login) || isOutside(login);
    const logins = (0,scoring_rules/* loginsByKey */.jb)(rules);
    const unlisted = ["teams", "awards"].filter((key) => logins[key].some((login) => isOutside(login) && !ignored.hasLogin(login)));
    return { rules: without(rules, isHidden), accountOf, isHidden, unlisted };
}
function membersOf(hashes, pins) {
    const [listed, ids] = [new Set(hashes), new Set(hashes.flatMap((hash) => pins.get(hash) ?? []))];
    return { ids, hasLogin: (login) => listed.has(hashOf(login)) || ids.has(pins.get(hashOf(login)) ?? NaN) };
}
function without(rules, isHidden) {
    const shown = (logins) => logins.filter((login) => !isHidden(login));
    return {
        ...rules,
        ignore: { ...rules.ignore, players: [] },
        only: { ...rules.only, players: shown(rules.only.players) },
        teams: rules.teams.map(({ name, members }) => ({ name, members: shown(members) })),
        awards: rules.awards.filter(({ player }) => !isHidden(player)),
    };
}

// EXTERNAL MODULE: ./src/update/publish/edition.ts
var edition = __nccwpck_require__(635);
;// CONCATENATED MODULE: ./src/update/gather/plan.ts


/** GitHub lists some pull requests out of order, so one old entry does not end a scan. */
const OLD_IN_A_ROW = 50;
function addScan({ scans }, scan) {
    const twin = scans.find(({ order, cursor }) => order === scan.order && cursor === scan.cursor);
    if (twin)
        twin.until = Math.min(twin.until, scan.until);
    else
        scans.push({ order: scan.order, cursor: scan.cursor, until: scan.until, read: 0 });
}
function addUnread(repository, numbers) {
    const known = new Set([...repository.unread, ...repository.failed]);
    repository.unread = [...new Set([...numbers.filter((number) => !known.has(number)), ...repository.unread])];
}
/** How many in a row are older than `until` after this page, counting on from `before`. It stops at the limit. */
function oldInARow({ listed }, until, before = 0) {
    return listed.reduce((run, { sortedAt }) => (run >= OLD_IN_A_ROW ? run : sortedAt < until ? run + 1 : 0), before);
}
function plan(repository, glance, ledger, isDeep) {
    if (repository.fullScanAt === null) {
        (0,ledger_state/* restartScans */.qL)(repository);
        repository.fullScanAt = glance.at;
    }
    else
        planChanges(repository, glance, ledger, repository.caughtUpAt - (isDeep ? records/* WEEK */.V8 : records/* MINUTE */.pY));
    if (glance.next === null && !glance.hasGaps && repository.scans.length > 0) {
        // The glance lists everything, and reading by number shares requests with other small repositories.
        repository.scans = [];
        addUnread(repository, glance.listed.map(({ number }) => number));
    }
    addUnread(repository, unconfirmed(ledger, repository.id, glance.at));
    // Also when a racing run got further: what this run has read is only as fresh as its own glance.
    repository.caughtUpAt = glance.at;
}
function planChanges(repository, glance, ledger, until) {
    const stale = glance.listed.filter(({ number, sortedAt }) => {
        const known = ledger.pull(repository.id, number);
        return !known || known.updatedAt < sortedAt || known.authority === records/* WEBHOOK */.UE || sortedAt >= until;
    });
    addUnread(repository, stale.map(({ number }) => number));
    if (glance.hasGaps)
        addScan(repository, { order: "updated", cursor: null, until });
    else if (glance.next !== null && oldInARow(glance, until) < OLD_IN_A_ROW) {
        addScan(repository, { order: "updated", cursor: glance.next, until });
    }
}
/** Records that only a webhook supplied. After a week, the API is taken never to show them. */
function unconfirmed(ledger, repository, now) {
    const numbers = [];
    for (const { authority, updatedAt, number } of ledger.pullsOf(repository)) {
        if (authority === records/* WEBHOOK */.UE && updatedAt > now - records/* WEEK */.V8)
            numbers.push(number);
    }
    return numbers;
}

;// CONCATENATED MODULE: ./src/update/gather/catch-up.ts
// Brings the ledger up to date with GitHub. Wherever it stops, the state says exactly what is still to be read.





/** More than any one request reads by number. */
const KEYS_PER_ASK = 100;
class CatchUp {
    data;
    reader;
    job;
    #repositories = new Map();
    constructor(data, reader, job) {
        this.data = data;
        this.reader = reader;
        this.job = job;
    }
    /** Reads what these glances show to be missing: the latest changes first, and old history last. */
    async take(glances, isDeep) {
        for (const [state, glance] of glances) {
            this.#repositories.set(state, glance.repository);
            this.data.ledger.add(glance.facts);
            this.reader.noteDone(glance.facts);
            plan(state, glance, this.data.ledger, isDeep);
        }
        await this.#readAll("unread");
        for (const order of this.reader.budget.allowsLongScans ? ["updated", "created"] : ["updated"]) {
            for (const [state, { repository }] of glances) {
                for (const scan of state.scans.filter((each) => each.order === order))
                    await this.#scan(state, repository, scan);
            }
        }
        this.#planFormerOwners([...glances.keys()]);
        await this.#readAll("unread");
    }
    /** These have failed before, so failing again is no outage. */
    async retryFailed() {
        try {
            await this.#readAll("failed");
        }
        catch (error) {
            if (!(error instanceof src_errors/* Outage */.ad))
                throw error;
        }
    }
    async #scan(state, repository, scan) {
        for (let old = 0; state.scans.includes(scan);) {
            const { order, cursor, until } = scan;
            const page = await this.reader.page(repository, scan);
            this.data.ledger.add(page.facts);
            addUnread(state, page.listed.map(({ number }) => number));
            old = oldInARow(page, until, old);
            scan.read += page.listed.length;
            scan.cursor = page.next;
            if (page.next === null || old >= OLD_IN_A_ROW)
                state.scans = state.scans.filter((each) => each !== scan);
            if (page.hasGaps) {
                // The scan goes on, and leaves a short one behind for the next run to try this page again.
                const times = page.listed.map(({ sortedAt }) => sortedAt);
                addScan(state, { order, cursor, until: times.length > 0 ? Math.max(until, Math.min(...times)) : until });
            }
            this.job.onProgress?.({
                repository: repository.name,
                read: scan.read,
                total: until === 0 ? page.total : undefined,
            });
            await this.#readAll("unread");
        }
    }
    /** A pull request gets one try on its own as unread, and one more as failed. */
    async #readAll(list) {
        for (;;) {
            this.#sortOut();
            const keys = [...this.#repositories]
                .flatMap(([state, repository]) => state[list].map((number) => ({ repository, number })))
                .filter(({ repository, number }) => this.reader.failuresOf(repository.id, number) < 2);
            if (keys.length === 0)
                return;
            // Failed ones take turns from run to run, in case there is no time for all of them.
            const first = list === "failed" ? Math.floor(Math.random() * keys.length) : 0;
            this.data.ledger.add(await this.reader.pulls([...keys.slice(first), ...keys.slice(0, first)].slice(0, KEYS_PER_ASK)));
        }
    }
    #sortOut() {
        for (const state of this.#repositories.keys()) {
            const isOpen = (number) => !this.reader.isDone(state.id, number);
            const hasFailed = (number) => this.reader.failuresOf(state.id, number) > 0;
            state.failed = [...state.failed, ...state.unread.filter(hasFailed)].filter(isOpen).sort((a, b) => a - b);
            state.unread = state.unread.filter((number) => isOpen(number) && !hasFailed(number));
        }
    }
    /** When a login passes to another account, one pull request of its former owner gives that owner's new name. */
    #planFormerOwners(states) {
        const { ledger } = this.data;
        if (ledger.touched.people.size === 0)
            return;
        const owners = loginOwners(ledger.people.values());
        for (const { id, login } of ledger.people.values()) {
            const owner = owners.get((0,scoring_names/* loginKey */.H$)(login))?.id ?? id;
            if (owner === id || !ledger.touched.people.has(owner))
                continue;
            const former = new Set([id]);
            for (const state of states) {
                const pull = [...ledger.pullsOf(state.id)].find((each) => (0,ledger_ledger/* involves */.h)(each, former));
                if (pull)
                    addUnread(state, [pull.number]);
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/update/gather/coverage.ts




const isPattern = (entry) => entry.includes("*");
const fits = (name, entry) => (0,scoring_names/* fitsPattern */.jF)(name.toLowerCase(), entry.toLowerCase());
const ownerOf = (name) => name.slice(0, name.indexOf("/")).toLowerCase();
const same = (a, b) => a.toLowerCase() === b.toLowerCase();
/** The repository's state, made if it is new, and under its current name. */
function enrol({ repositories }, { id, name }) {
    let state = repositories.find((each) => each.id === id);
    if (!state) {
        state = {
            id,
            name,
            formerNames: [],
            counted: true,
            lost: false,
            fullScanAt: null,
            caughtUpAt: 0,
            scans: [],
            unread: [],
            failed: [],
        };
        repositories.push(state);
        repositories.sort((a, b) => a.id - b.id);
    }
    rename(state, name, state.name);
    return state;
}
function rename(state, name, formerName) {
    state.name = name;
    state.formerNames = [...new Set([...state.formerNames, formerName])].filter((each) => !same(each, name));
}
class Coverage {
    progress;
    home;
    config;
    isPublished;
    coversHome;
    #entries;
    /** The id that each name leads to now, where that is known. */
    #holders = new Map();
    #glances = new Map();
    #missing = [];
    /** The names that are still to be glanced at, once they are known. */
    #ahead;
    constructor(progress, home, config, isPublished) {
        this.progress = progress;
        this.home = home;
        this.config = config;
        this.isPublished = isPublished;
        this.#entries = config.repositories.length > 0 ? config.repositories : [home.name];
        this.#note(home.name, home);
        // When its owner is renamed, the config's patterns are out of date, but are still meant to cover it.
        const state = progress.repositories.find(({ id }) => id === home.id);
        const underFormerOwners = state?.formerNames.filter((name) => ownerOf(name) !== ownerOf(home.name)) ?? [];
        this.coversHome = [home.name, ...underFormerOwners].some((name) => this.#covers(name));
    }
    /** A batch at a time, so that the caller can read each before the next is paid for. */
    async *survey(reader) {
        if (this.coversHome) {
            const state = enrol(this.progress, this.home);
            if (state.fullScanAt === null)
                (0,ledger_state/* restartScans */.qL)(state);
            yield new Map(this.#take(this.home.name, await reader.glanceAtHome()));
        }
        this.#ahead = new Set(await this.#otherNames(reader));
        for await (const batch of reader.glancesAt([...this.#ahead])) {
            yield new Map(batch.flatMap(([name, glance]) => this.#take(name, glance)));
        }
    }
    /** Settles what counts, however far the survey got. Returns what it could not read. */
    conclude(now) {
        const { progress } = this;
        const isOver = this.#ahead?.size === 0;
        for (const state of progress.repositories) {
            state.counted = this.#glances.has(state) || (state.id === this.home.id && this.coversHome) || this.#keeps(state);
            const isMissing = isOver || this.#missing.some((entry) => answersTo(state, entry));
            state.lost = state.counted && !this.#glances.has(state) && (isMissing || state.lost);
        }
        const [start, readAt] = [progress.roundStartedAt ?? Infinity, this.#readTimes()];
        const isRoundOver = this.#ahead !== undefined && [...this.#ahead].every((name) => readAt(name) >= start);
        const firstGlanceAt = Math.min(now, ...[...this.#glances.values()].map(({ at }) => at));
        progress.roundStartedAt = isRoundOver ? null : (progress.roundStartedAt ?? firstGlanceAt);
        const lost = progress.repositories.filter((state) => state.lost);
        const neverFound = this.#missing.filter((entry) => !lost.some((state) => fits(state.name, entry) || answersTo(state, entry)));
        return [...lost.map(({ name }) => name), ...neverFound];
    }
    /** Least recently read first, so that a short budget reaches each in turn. */
    async #otherNames(reader) {
        const names = this.#entries.filter((entry) => !isPattern(entry));
        for (const pattern of this.#entries.filter(isPattern)) {
            const listing = await reader.repositoriesOf(ownerOf(pattern));
            for (const repository of listing)
                this.#note(repository.name, repository);
            const matches = listing.filter(({ name }) => fits(name, pattern));
            for (const repository of matches)
                this.#guardPrivate(repository, `A repository that ${pattern} matches`);
            if (matches.length === 0 && !fits(this.home.name, pattern))
                this.#missing.push(pattern);
            names.push(...matches.map(({ name }) => name));
        }
        const readAt = this.#readTimes();
        const distinct = new Map(names.map((name) => [name.toLowerCase(), name]));
        return [...distinct.values()].filter((name) => !same(name, this.home.name)).sort((a, b) => readAt(a) - readAt(b));
    }
    #readTimes() {
        const times = this.progress.repositories.flatMap(({ name, formerNames, caughtUpAt }) => [name, ...formerNames].map((each) => [each.toLowerCase(), caughtUpAt]));
        const byName = new Map(times);
        return (name) => byName.get(name.toLowerCase()) ?? 0;
    }
    /** Gives nothing for a repository that is missing, or was already taken under another name. */
    #take(name, glance) {
        this.#ahead?.delete(name);
        if (!glance) {
            this.#missing.push(name);
            return [];
        }
        this.#guardPrivate(glance.repository, name);
        const state = enrol(this.progress, glance.repository);
        rename(state, state.name, name);
        this.#note(name, glance.repository);
        if (this.#glances.has(state))
            return [];
        this.#glances.set(state, glance);
        return [[state, glance]];
    }
    #note(askedName, repository) {
        const { id, name } = repository;
        for (const each of [askedName, name])
            this.#holders.set(each.toLowerCase(), id);
        const state = this.progress.repositories.find((each) => each.id === id);
        if (!state || same(state.name, name))
            return;
        // The new name of one that has become private is not for a public branch. Its old name is simply gone.
        if (this.#isSecret(repository))
            this.#holders.set(state.name.toLowerCase(), NaN);
        else
            rename(state, name, state.name);
    }
    #covers(name) {
        return this.#entries.some((entry) => fits(name, entry));
    }
    #isSecret({ id, isPrivate }) {
        return isPrivate && id !== this.home.id && !this.home.isPrivate && this.isPublished && !this.config.publishPrivate;
    }
    /** One that was not read keeps its points for as long as the list names it, and the name is not another's. */
    #keeps({ id, name, formerNames }) {
        const isOwn = (each) => [id, undefined].includes(this.#holders.get(each.toLowerCase()));
        const isListed = (each) => this.#entries.some((entry) => same(entry, each));
        return (this.#covers(name) && isOwn(name)) || formerNames.some((each) => isListed(each) && isOwn(each));
    }
    /** `subject` comes from the public config, so the message gives away no private name. */
    #guardPrivate(repository, subject) {
        if (!this.#isSecret(repository))
            return;
        throw new src_errors/* PodiumError */.dg(`${subject} is private, and ${this.home.name} is public, so nothing was written. Run Podium in a private ` +
            'repository, narrow "repositories", or set "publish-private: true" to publish its name and its people\'s work.');
    }
}

// EXTERNAL MODULE: ./src/batches.ts
var batches = __nccwpck_require__(9423);
;// CONCATENATED MODULE: ./src/update/gather/reader.ts
// The source, within a budget and with a memory: an update that is replayed after a lost race asks nothing twice.


/** Left for the repository's other workflows, with room for one more request. */
const RESERVED_POINTS = 100 + 4;
const GLANCES_PER_REQUEST = 15;
const LOGINS_PER_REQUEST = 100;
/** It is time to save, after which reading can go on. */
class Checkpoint extends Error {
}
const reader_keyOf = (repository, number) => `${repository}#${number}`;
class Reader {
    source;
    budget;
    clock;
    /** What has been read since the last save, glances aside. */
    unsaved = [];
    #done = new Set();
    #failures = new Map();
    #pages = new Map();
    #glances = new Map();
    #listings = new Map();
    #people = new Map();
    #startedAt;
    #savedAt;
    #stop;
    constructor(source, budget, clock) {
        this.source = source;
        this.budget = budget;
        this.clock = clock;
        this.#startedAt = clock.now();
        // The first checkpoint comes early, so that a run that is always cut short still gets somewhere.
        this.#savedAt =
            this.#startedAt - (Number.isFinite(budget.checkpointMilliseconds) ? budget.checkpointMilliseconds * 0.75 : 0);
    }
    /** Whether this run has read a pull request, or has found that it does not exist. */
    isDone(repository, number) {
        return this.#done.has(reader_keyOf(repository, number));
    }
    /** How often this run has found that the fault lies with this pull request. */
    failuresOf(repository, number) {
        return this.#failures.get(reader_keyOf(repository, number)) ?? 0;
    }
    noteDone({ pulls }) {
        for (const { repository, number } of pulls)
            this.#done.add(reader_keyOf(repository, number));
    }
    noteSaved() {
        this.unsaved = [];
        this.#done.clear();
        this.#pages.clear();
        this.#savedAt = this.clock.now();
    }
    /** Needs no budget, since it rides on the run's first request. */
    glanceAtHome() {
        return this.#guarded(() => this.source.glanceAtHome());
    }
    /** In batches, starting with those that this run has already glanced at. */
    async *glancesAt(names) {
        const unseen = names.filter((name) => !this.#glances.has(name));
        yield names.filter((name) => this.#glances.has(name)).map((name) => [name, this.#glances.get(name)]);
        for (const batch of (0,batches/* batches */.X)(unseen, GLANCES_PER_REQUEST)) {
            const glances = await this.#spend(() => this.source.glanceAt(batch));
            for (const name of batch)
                this.#glances.set(name, glances.get(name));
            yield batch.map((name) => [name, glances.get(name)]);
        }
    }
    async repositoriesOf(owner) {
        const listing = this.#listings.get(owner) ?? (await this.#spend(() => this.source.repositoriesOf(owner)));
        this.#listings.set(owner, listing);
        return listing;
    }
    async page(repository, scan) {
        const key = JSON.stringify([repository.id, scan.order, scan.cursor]);
        const page = this.#pages.get(key) ?? (await this.#read(() => this.source.page(repository, scan)));
        this.#pages.set(key, page);
        return page;
    }
    async pulls(keys) {
        const { facts, done, failed } = await this.#read(() => this.source.pulls(keys));
        for (const { repository, number } of done)
            this.#done.add(reader_keyOf(repository.id, number));
        for (const { repository, number } of failed) {
            this.#failures.set(reader_keyOf(repository.id, number), this.failuresOf(repository.id, number) + 1);
        }
        return facts;
    }
    async people(logins) {
        for (const batch of (0,batches/* batches */.X)(logins.filter((login) => !this.#people.has(login)), LOGINS_PER_REQUEST)) {
            const people = await this.#spend(() => this.source.people(batch));
            for (const login of batch)
                this.#people.set(login, people.find((each) => each.login.toLowerCase() === login));
        }
        return logins.flatMap((login) => this.#people.get(login) ?? []);
    }
    async #read(ask) {
        const isDue = this.clock.now() - this.#savedAt >= this.budget.checkpointMilliseconds;
        if (isDue && this.unsaved.length > 0 && !this.#stop)
            throw new Checkpoint();
        const result = await this.#spend(ask);
        this.unsaved.push(result.facts);
        this.noteDone(result.facts);
        return result;
    }
    #spend(ask) {
        this.#stop ??= this.#overrun();
        return this.#stop ? Promise.reject(this.#stop) : this.#guarded(ask);
    }
    /** After one outage, nothing more is asked in this run. */
    async #guarded(ask) {
        try {
            return await ask();
        }
        catch (error) {
            if (error instanceof src_errors/* Outage */.ad)
                this.#stop = error;
            throw error;
        }
    }
    #overrun() {
        const { left, spent } = this.source.points;
        if (left <= RESERVED_POINTS)
            return new src_errors/* Outage */.ad("The rate limit is nearly used up, and the rest is left to other workflows.");
        if (spent >= this.budget.points)
            return new src_errors/* Outage */.ad("A run that cannot save reads only the latest changes.");
        const isLate = this.clock.now() - this.#startedAt >= this.budget.milliseconds;
        return isLate ? new src_errors/* Outage */.ad("This run has used its time for reading history.") : undefined;
    }
}

;// CONCATENATED MODULE: ./src/update/gather/gather.ts








const gather_MOST_NAMED = 30;
const start = ({ ledger }) => ({
    formerPeople: [...ledger.people.values()],
    lookups: new Map(),
    warnings: [],
});
function gatherOffline({ events }, data) {
    const gathered = start(data);
    for (const { repository, facts } of events) {
        // A saved payload may be old, so it renames nothing.
        if (!data.progress.repositories.some(({ id }) => id === repository.id))
            enrol(data.progress, repository);
        data.ledger.add(facts);
    }
    return gathered;
}
async function gather(job, reader, data, home, config) {
    const gathered = start(data);
    const now = Math.floor(job.clock.now() / 1000);
    const isDaily = reader.budget.allowsLongScans && now - data.progress.deepScanAt >= records/* DAY */.d_;
    const coverage = new Coverage(data.progress, home, config, !job.isLocal);
    const catchUp = new CatchUp(data, reader, job);
    for (const { repository, facts } of job.events)
        if (repository.id === home.id && coverage.coversHome)
            data.ledger.add(facts);
    for (const facts of reader.unsaved)
        data.ledger.add(facts);
    try {
        for await (const glances of coverage.survey(reader)) {
            if (isDaily)
                data.progress.deepScanAt = now;
            await catchUp.take(glances, isDaily);
        }
        await lookUp(unmatchedLogins(data, config.rules, gathered, isDaily), reader, data, gathered);
        await catchUp.retryFailed();
    }
    catch (error) {
        if (!(error instanceof src_errors/* Outage */.ad || error instanceof Checkpoint))
            throw error;
        gathered.stop = error;
    }
    gathered.warnings.push(...unreadableRepositories(coverage.conclude(now)), ...unreadablePulls(data));
    return gathered;
}
async function lookUp(logins, reader, { ledger }, { lookups }) {
    const people = await reader.people(logins);
    ledger.add({ pulls: [], people: people.filter(({ id }) => ledger.people.has(id)) });
    for (const login of logins)
        lookups.set(login, null);
    for (const { login, id } of people)
        lookups.set((0,scoring_names/* loginKey */.H$)(login), id);
}
function unreadableRepositories(names) {
    const fix = 'If this lasts, check the name in "repositories", and that the token (in the action, source-token) may read it.';
    return names.length > 0
        ? [`Cannot read ${(0,render_text/* listed */.KE)(names, gather_MOST_NAMED)}. Any points from there are kept, but not updated. ${fix}`]
        : [];
}
function unreadablePulls({ progress }) {
    const counted = progress.repositories.filter(({ counted, lost }) => counted && !lost);
    const names = counted.flatMap(({ name, failed }) => failed.map((number) => `${name}#${number}`));
    return names.length > 0 ? [`GitHub could not return ${(0,render_text/* listed */.KE)(names, gather_MOST_NAMED)}. Each run tries again.`] : [];
}

// EXTERNAL MODULE: ./src/ledger/layout.ts
var layout = __nccwpck_require__(899);
// EXTERNAL MODULE: ./src/ledger/stored-file.ts
var stored_file = __nccwpck_require__(8045);
;// CONCATENATED MODULE: ./src/update/stored.ts
// Opens the stored data. Missing data starts empty, but unreadable data never does.





const { /* ACCOUNTS_PATH */ "N": ACCOUNTS_PATH, /* INDEX_PATH */ "Pm": INDEX_PATH, /* LEADERBOARD_PATH */ "uB": LEADERBOARD_PATH, /* PUBLISHED_PATH */ "L9": PUBLISHED_PATH, /* RULES_PATH */ "MU": RULES_PATH } = format;
async function stored_openStored(store) {
    const snapshot = await store.load();
    return withRecovery(store, async () => {
        const index = await readIndex(snapshot);
        if (!index)
            return { snapshot, index, data: undefined };
        const fileAt = await readAll(snapshot, [ACCOUNTS_PATH, PUBLISHED_PATH, ...index.shards.map(([path]) => path)]);
        return { snapshot, index, data: format/* decodeData */.Hw(index, fileAt) };
    });
}
function stored_storedConfig(store, snapshot) {
    return withRecovery(store, async () => {
        const bytes = Buffer.from((await readOne(snapshot, RULES_PATH)).text.trim());
        const damaged = new stored_file/* DamagedFile */.ck(RULES_PATH, "does not hold what Podium wrote");
        if (!bytes.includes('"weights"'))
            throw damaged;
        // The size limit is for what people type.
        return (0,config_config/* loadConfig */.Z9)({ path: RULES_PATH, size: 0, read: () => Promise.resolve(bytes) }).catch(() => {
            throw damaged;
        });
    });
}
async function readIndex(snapshot) {
    const { files } = snapshot;
    const checkLeaderboard = async () => {
        if (files.has(LEADERBOARD_PATH))
            format/* checkLeaderboard */.E8((await readOne(snapshot, LEADERBOARD_PATH)).text);
    };
    if (!files.has(INDEX_PATH)) {
        const isLedger = (path) => layout/* SHARD_PATH */.VJ.test(path) || path === PUBLISHED_PATH;
        const hasLedger = [...files.keys()].some(isLedger);
        // A newer format may keep no index, and a leaderboard.json that is not Podium's is no damage.
        await checkLeaderboard().catch((error) => {
            if (!(error instanceof stored_file/* DamagedFile */.ck))
                throw error;
        });
        if (hasLedger)
            throw new stored_file/* DamagedFile */.ck(INDEX_PATH, "is missing");
        return undefined;
    }
    const index = format/* decodeIndex */.X1((await readOne(snapshot, INDEX_PATH)).text);
    if ((0,stored_file/* checksum */.cM)(files.get(LEADERBOARD_PATH) ?? "") !== index.checksums.leaderboard)
        await checkLeaderboard();
    const listed = new Set(index.shards.map(([path]) => path));
    const stray = [...files.keys()].find((path) => layout/* SHARD_PATH */.VJ.test(path) && !listed.has(path));
    if (stray)
        throw new stored_file/* DamagedFile */.ck(INDEX_PATH, `does not list ${stray}`);
    return index;
}
async function readAll(snapshot, paths) {
    const files = await snapshot.read(paths.filter((path) => snapshot.files.has(path)));
    return (path) => {
        const file = files.get(path);
        if (!file)
            throw new stored_file/* DamagedFile */.ck(path, "is missing");
        return file;
    };
}
const readOne = async (snapshot, path) => (await readAll(snapshot, [path]))(path);
async function withRecovery(store, open) {
    try {
        return await open();
    }
    catch (error) {
        if (!(error instanceof stored_file/* DamagedFile */.ck))
            throw error;
        throw new src_errors/* PodiumError */.dg(`${error.path} in the ${store.place} ${error.problem}, so nothing was written. ${store.recovery}`);
    }
}

;// CONCATENATED MODULE: ./src/update/inspect.ts
// Scoring what is stored, without changing it.





function gameOf({ ledger, progress }, { rules, accountOf, unlisted }, clock) {
    const repositories = progress.repositories.filter(({ counted }) => counted);
    const [now, complete] = [Math.floor(clock.now() / 1000), (0,ledger_state/* isComplete */.As)(progress)];
    return { ledger, rules, now, repositories, home: progress.home.id, accountOf, unlisted, complete };
}
/** By the stored rules, unless there is a config file. */
async function storedGame(store, configFile, clock) {
    const { snapshot, data } = await openStored(store);
    if (!data)
        throw new PodiumError(`The ${store.place} holds no Podium data. Run "podium sync OWNER/REPO" first, or say where the data is: --dir, or --repo with --branch and --directory.`);
    const { rules } = await (configFile ? loadConfig(configFile) : storedConfig(store, snapshot));
    const audience = settleAudience(data, rules, configFile ? listsOf(rules) : data.accounts, {
        formerPeople: [],
        lookups: new Map(),
    });
    return { game: gameOf(data, audience, clock), server: data.progress.home.server };
}

;// CONCATENATED MODULE: ./src/update/draft.ts
// One attempt at an update, up to the point of saving: load, merge and score.












async function draft(job, setup, stored, reader, rescan) {
    if (!stored.index && stored.snapshot.files.size > 0 && !job.store.isShared) {
        throw new src_errors/* PodiumError */.dg(`The ${job.store.place} holds other files and no Podium data, so nothing was written. ` +
            'Set the "directory" input to use a folder of it, or set "branch" to a new name.');
    }
    const keepsRules = !reader && !setup.configFile && stored.data !== undefined;
    const config = await (keepsRules ? stored_storedConfig(job.store, stored.snapshot) : (0,config_config/* loadConfig */.Z9)(setup.configFile));
    const data = dataFor(job, setup.home, stored.data);
    // The stored rules name nobody who is hidden, but the stored hashes do.
    const lists = keepsRules ? data.accounts : audience_listsOf(config.rules);
    const { accounts, progress } = data;
    // What only webhooks have supplied cannot be scanned without a source.
    const scannable = () => progress.repositories.filter(({ fullScanAt }) => reader !== undefined || fullScanAt !== null);
    if (rescan || letsSomeoneBack(accounts, lists))
        scannable().forEach(ledger_state/* restartScans */.qL);
    const gathered = reader ? await gather(job, reader, data, setup.home, config) : gatherOffline(job, data);
    const audience = audience_settleAudience(data, config.rules, lists, gathered);
    if (admitsByRename(accounts, data.accounts)) {
        scannable().forEach(ledger_state/* restartScans */.qL);
        gathered.stop ??= new Checkpoint();
    }
    const occasion = { trigger: job.events.at(-1)?.trigger, weeksAfter: oldestAnnounced(progress, job.notifiers ?? []) };
    const standings = score({ ...gameOf(data, audience, job.clock), ...occasion });
    const { name: repository, server } = data.progress.home;
    const pageOwners = (0,edition/* pageOwnersOf */.p)(stored, data, standings);
    return { stored, data, standings, audience, site: { ...job.site, server, repository }, pageOwners, gathered };
}
function dataFor(job, { id, name }, stored) {
    const home = { id, name, server: job.site.server };
    if (stored && !job.source)
        return stored;
    if (stored?.progress.home.id === id)
        return { ...stored, progress: { ...stored.progress, home } };
    if (stored) {
        const problem = `The ${job.store.place} holds the data of another repository, ${stored.progress.home.name}.`;
        if (job.isLocal)
            throw new src_errors/* PodiumError */.dg(`${problem} Choose another folder with --dir.`);
        job.log.notice(`${problem} A copy inherits no points, so this board starts from its own history.`);
    }
    // The copy's pages and badges are still Podium's. Given to no account, they are deleted.
    const published = (stored?.published ?? []).map(([login]) => [login, 0]);
    return { ...(0,ledger_state/* newState */.om)(home, Math.floor(job.clock.now() / 1000)), published, ledger: new ledger_ledger/* Ledger */.O(), shards: [] };
}

;// CONCATENATED MODULE: ./src/update/update.ts
// The step that the action and the command share: draft, save, and after a lost race or a checkpoint, do it again.








const MINUTE = 60_000;
const MOST_LOST_RACES = 30;
const LONGEST_PAUSE = 2000;
/** Reads can trail writes by about this long. */
const LONGEST_STALL = 30_000;
function budgetFor({ isGuest, isLocal, dryRun }, { isInstalled }) {
    const unsaved = {
        points: Infinity,
        milliseconds: 2 * MINUTE,
        checkpointMilliseconds: Infinity,
        allowsLongScans: true,
    };
    if (isGuest)
        return { ...unsaved, points: 5, allowsLongScans: false };
    if (dryRun || !isInstalled)
        return unsaved;
    // The smallest runner ends a job after 15 minutes.
    return {
        ...unsaved,
        milliseconds: isLocal ? Infinity : 10 * MINUTE,
        checkpointMilliseconds: (isLocal ? 0.5 : 2) * MINUTE,
    };
}
/** Throws only if there is no board to show. */
async function update(job) {
    const digests = new Digests(job.notifiers ?? []);
    const { draft, result } = await new Updater(job, digests).run();
    const { warnings, stop } = draft.gathered;
    for (const warning of warnings)
        job.log.warning(warning);
    if (stop instanceof src_errors/* Outage */.ad && !(result instanceof src_errors/* Outage */.ad))
        job.log[job.isGuest ? "notice" : "warning"](`${stop.message} The next run reads the rest.`);
    const isSaved = result === "stored";
    const view = (0,edition/* viewOf */.d)(draft, (path) => isSaved || draft.stored.snapshot.files.has(path) ? (0,render_site/* fileUrl */.iw)(draft.site, path) : undefined);
    if (result !== "dry-run" && result !== "preview")
        await digests.post(view, { isSaved, isManual: job.isManual ?? false });
    return { view, result, hasPage: isSaved || draft.stored.index !== undefined };
}
class Updater {
    job;
    digests;
    #reader;
    #hasSaved = false;
    #lostRaces = 0;
    #stall;
    #latest;
    constructor(job, digests) {
        this.job = job;
        this.digests = digests;
    }
    async run() {
        for (;;) {
            try {
                const attempt = await this.#attempt();
                if (attempt)
                    return attempt;
            }
            catch (error) {
                if (!this.#latest || !(error instanceof src_errors/* Outage */.ad || error instanceof src_errors/* PodiumError */.dg))
                    throw error;
                return { draft: this.#latest, result: error };
            }
        }
    }
    /** Returns nothing if another attempt is due. */
    async #attempt() {
        const { job } = this;
        // Asked together, these three share one request. Whether the glance is needed, only the config can tell.
        job.source?.glanceAtHome().catch(() => undefined);
        const [setup, stored] = await Promise.all([job.setup(), stored_openStored(job.store)]);
        this.#reader ??= job.source && new Reader(job.source, budgetFor(job, setup), job.clock);
        const current = await draft(job, setup, stored, this.#reader, job.rescan === true && !this.#hasSaved);
        this.#latest = current;
        if (job.dryRun || !setup.isInstalled)
            return { draft: current, result: job.dryRun ? "dry-run" : "preview" };
        this.digests.claim(current.data.progress, current.standings, !current.gathered.stop);
        // The badge library is slow to load, so this is kept out of the way of the first request.
        const { changesFor } = await Promise.all(/* import() */[__nccwpck_require__.e(833), __nccwpck_require__.e(882)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7882));
        const changes = changesFor(current, job.store);
        if (changes && !(await stored.snapshot.save(changes)))
            return this.#giveWay(stored.snapshot.files.get(format/* INDEX_PATH */.Pm));
        job.log.info(changes ? `Saved to the ${job.store.place}.` : `The ${job.store.place} is up to date.`);
        this.#hasSaved = true;
        this.#reader?.noteSaved();
        return current.gathered.stop instanceof Checkpoint ? undefined : { draft: current, result: "stored" };
    }
    /** `index` is the id of the index that this attempt read. While it stays the same, no other run is getting anywhere. */
    async #giveWay(index) {
        const now = this.job.clock.now();
        this.#lostRaces += 1;
        if (!this.#stall || this.#stall.index !== index)
            this.#stall = { index, since: now };
        if (this.#lostRaces >= MOST_LOST_RACES || now - this.#stall.since > LONGEST_STALL) {
            throw new src_errors/* Outage */.ad(`The ${this.job.store.place} kept changing before this run could save.`);
        }
        this.job.log.info("Another run saved first. Merging with it.");
        await this.job.clock.sleep(Math.random() * Math.min(LONGEST_PAUSE, 150 * 2 ** this.#lostRaces));
    }
}

;// CONCATENATED MODULE: ./src/github/patience.ts
// How long a run bears with a GitHub that is failing. All its clients share one allowance.


/** With one last read and one last write, a run in an outage ends within 45 s. */
const ALLOWANCE = 28_000;
/** GitHub itself ends a query after 10 s. */
const LONGEST_REQUEST = 15_000;
const SHORTEST_REQUEST = 7000;
const ATTEMPTS = 5;
/** One request failed in a way that the next may not. */
class Glitch extends src_errors/* Outage */.ad {
}
class Patience {
    clock;
    #lost = 0;
    /** Requests that fail side by side lose the same time only once. */
    #countedUntil = 0;
    constructor(clock) {
        this.clock = clock;
    }
    get left() {
        return ALLOWANCE - this.#lost;
    }
    /** Whether there is time for only one more slow failure, so that the next request should ask for the least. */
    get isShort() {
        return this.left < LONGEST_REQUEST;
    }
    get requestTimeout() {
        return Math.min(LONGEST_REQUEST, Math.max(SHORTEST_REQUEST, this.left));
    }
    /** For real progress. A mere answer is not enough, since light requests often work while GitHub is struggling. */
    refill() {
        this.#lost = 0;
    }
    /** Waits as GitHub asks, unless that is too long. */
    async wait(milliseconds) {
        if (milliseconds <= this.left + SHORTEST_REQUEST)
            return this.#pause(milliseconds);
        throw new src_errors/* Outage */.ad(`GitHub's rate limit asks for a pause of ${Math.ceil(milliseconds / 1000)} s.`);
    }
    /** Gives the glitch back as a value. */
    async once(attempt) {
        const startedAt = this.clock.now();
        try {
            return await attempt();
        }
        catch (error) {
            if (!(error instanceof Glitch))
                throw error;
            this.#loseTimeSince(startedAt);
            return error;
        }
    }
    /** Tries again after each glitch, with a longer pause each time. `attempt` is told if it is a retry. */
    async persist(attempt) {
        for (let count = 1;; count += 1) {
            const result = await this.once(() => attempt(count > 1));
            if (!(result instanceof Glitch))
                return result;
            const pause = 250 * 2 ** count;
            if (count >= ATTEMPTS || this.left <= pause)
                throw result;
            await this.#pause(pause);
        }
    }
    async #pause(milliseconds) {
        const startedAt = this.clock.now();
        await this.clock.sleep(milliseconds);
        this.#loseTimeSince(startedAt);
    }
    #loseTimeSince(start) {
        const now = this.clock.now();
        this.#lost += Math.max(0, now - Math.max(start, this.#countedUntil));
        this.#countedUntil = now;
    }
}
/** Sends `items` in order, in batches that weigh at most `limit`, and half as much after each glitch. */
async function inShrinkingBatches(patience, items, limit, weigh, send) {
    let [rest, weight] = [items, limit];
    while (rest.length > 0) {
        await patience.persist(async (isRetry) => {
            if (isRetry)
                weight /= 2;
            const [batch = []] = (0,batches/* batches */.X)(rest, weight, weigh);
            await send(batch);
            rest = rest.slice(batch.length);
        });
    }
}

;// CONCATENATED MODULE: ./src/github/client.ts
// Single requests to GitHub, with each kind of failure told apart: a glitch, a limit, or something to fix.


/** What GitHub's docs say to wait when it names no time. */
const DEFAULT_PAUSE = 60;
function endpointsFrom(env) {
    const given = (name) => env[name]?.trim().replace(/\/+$/, "") || undefined;
    const rest = given("GITHUB_API_URL") ?? "https://api.github.com";
    if (!/^https?:\/\/[^/]/.test(rest) || !URL.canParse(rest)) {
        throw new src_errors/* PodiumError */.dg("GITHUB_API_URL is not an address. Set it to one such as https://github.example.com/api/v3.");
    }
    return {
        rest,
        graphql: given("GITHUB_GRAPHQL_URL") ?? `${rest.replace(/\/v3$/, "")}/graphql`,
        server: given("GITHUB_SERVER_URL") ?? (rest.endsWith("/api/v3") ? rest.slice(0, -7) : rest.replace("//api.", "//")),
    };
}
const describeErrors = (errors) => (errors[0]?.message ?? "no data").replace(/\s+/g, " ").trim().replace(/\.$/, "").slice(0, 300);
const glitchFrom = (errors) => new Glitch(`GitHub could not answer (${describeErrors(errors)}).`);
class Client {
    access;
    points = { left: Infinity, spent: 0 };
    #pausedUntil = 0;
    constructor(access) {
        this.access = access;
        if (/^[\x21-\x7e]+$/.test(access.token))
            return;
        throw new src_errors/* PodiumError */.dg(`${access.tokenName} is empty, or holds a space or a line break. Set it to a GitHub token.`);
    }
    async graphql(query, variables) {
        const { clock } = this.access.patience;
        const startedAt = clock.now();
        const reply = await this.#send("POST", this.access.endpoints.graphql, { query, variables });
        const { status, headers, body } = reply;
        if (status !== 200) {
            const cause = `GitHub refused a query with ${status} (${describeErrors([body])}).`;
            throw new src_errors/* PodiumError */.dg(`${cause} Check ${this.access.tokenName} and the API's address.`);
        }
        const errors = errorsIn(reply);
        if (errors.some(({ extensions }) => extensions?.code === "undefinedField")) {
            throw new src_errors/* PodiumError */.dg(`This GitHub is too old for Podium (${describeErrors(errors)}). Upgrade the server.`);
        }
        const answeredAt = Date.parse(headers.get("date") ?? "") || clock.now();
        return { data: body.data ?? null, errors, at: Math.ceil((answeredAt - (clock.now() - startedAt)) / 1000) };
    }
    /** A refusal, with a status of 4xx, comes back as a reply. */
    rest(method, path, body) {
        return this.#send(method, `${this.access.endpoints.rest}/${path}`, body);
    }
    async #send(method, url, body) {
        const { patience, tokenName, endpoints } = this.access;
        for (;;) {
            const pause = this.#pausedUntil - patience.clock.now();
            if (pause > 0)
                await patience.wait(pause);
            const reply = await this.#exchange(method, url, body);
            if (url === endpoints.graphql)
                this.#countPoints(reply.headers);
            if (reply.status === 401) {
                throw new src_errors/* PodiumError */.dg(`GitHub does not accept ${tokenName}: the token is wrong, expired or revoked. Replace it.`);
            }
            if (!isRateLimited(reply))
                return reply;
            if (reply.headers.get("retry-after") !== null)
                continue;
            if (isPrimaryLimit(reply)) {
                if (url === endpoints.graphql)
                    this.points.left = 0;
                throw new src_errors/* Outage */.ad("GitHub's rate limit is used up for this hour.");
            }
            this.#pause(DEFAULT_PAUSE);
        }
    }
    async #exchange(method, url, body) {
        const { transport, token, patience } = this.access;
        const headers = {
            authorization: `Bearer ${token}`,
            accept: "application/vnd.github+json",
            "content-type": "application/json",
            "user-agent": "pr-podium",
        };
        const signal = patience.clock.timeout(patience.requestTimeout);
        const broken = () => {
            // The error's own text may quote the request, and so the token.
            throw new Glitch(signal.aborted ? "GitHub did not answer in time." : "The connection to GitHub failed.");
        };
        const response = await transport(url, { method, headers, signal, body: body && JSON.stringify(body) }).catch(broken);
        const { status } = response;
        const json = parseObject(await response.text().catch(broken));
        const retryAfter = response.headers.get("retry-after");
        if (retryAfter !== null)
            this.#pause(Number(retryAfter) || (Date.parse(retryAfter) - patience.clock.now()) / 1000 || 1);
        if (status >= 500 || status === 408)
            throw new Glitch(`GitHub answered with error ${status}.`);
        if (!json && status !== 429 && status !== 401)
            throw new Glitch(`GitHub's answer (${status}) was not JSON.`);
        return { status, headers: response.headers, body: json ?? {} };
    }
    #pause(seconds) {
        this.#pausedUntil = this.access.patience.clock.now() + Math.max(1, seconds) * 1000;
    }
    #countPoints(headers) {
        const left = Number(headers.get("x-ratelimit-remaining") ?? Infinity);
        const drop = this.points.left - left;
        // Other workflows spend from the same limit, and no query here costs more than 3.
        this.points.spent += drop >= 1 && drop < Infinity ? Math.min(drop, 3) : 1;
        this.points.left = left;
    }
}
function parseObject(text) {
    try {
        const json = JSON.parse(text);
        return typeof json === "object" && json !== null ? json : undefined;
    }
    catch {
        return undefined;
    }
}
const errorsIn = ({ body }) => (Array.isArray(body.errors) ? body.errors : []);
const hasLimitType = ({ type }) => type === "RATE_LIMITED" || type === "RATE_LIMIT";
const complaintsIn = (reply) => [reply.body, ...errorsIn(reply)].map(({ message }) => message).join();
function isRateLimited(reply) {
    const { status, headers } = reply;
    if (status === 429 || (status === 403 && headers.get("retry-after") !== null) || errorsIn(reply).some(hasLimitType))
        return true;
    return (status === 403 || errorsIn(reply).length > 0) && /rate limit|abuse detection/i.test(complaintsIn(reply));
}
const isPrimaryLimit = (reply) => reply.headers.get("x-ratelimit-remaining") === "0" ||
    (errorsIn(reply).some(hasLimitType) && !/secondary/i.test(complaintsIn(reply)));

;// CONCATENATED MODULE: ./src/github/queries.ts
// Fields that are asked for in the same tick go out as one query, which is how a run starts with a single request.


/** Any text as a GraphQL string, whose syntax is JSON's. */
const literal = (text) => JSON.stringify(text);
function repositoryField(fullName, selection) {
    const [owner = "", name = ""] = fullName.split("/");
    return `repository(owner: ${literal(owner)}, name: ${literal(name)}) { ${selection} }`;
}
const isNotFound = ({ type }) => type === "NOT_FOUND";
const isForbidden = ({ type }) => type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES";
/** The errors at or below `path`. */
const errorsAt = (errors, ...path) => errors.filter((error) => path.every((step, index) => error.path?.[index] === step));
const PERMISSIONS = 'Give the job "contents: write" and "pull-requests: read" under "permissions".';
class Queries {
    client;
    patience;
    #waiting = [];
    constructor(client) {
        this.client = client;
        this.patience = client.access.patience;
    }
    /** One attempt at one top-level field. The errors' paths start inside that field. */
    ask(field) {
        return new Promise((resolve, reject) => {
            if (this.#waiting.length === 0)
                setImmediate(() => void this.#flush());
            this.#waiting.push({ field, resolve: resolve, reject });
        });
    }
    /** For an answer about the repository that Podium runs in, where no error may pass for an absence. */
    whole(name, { data, errors }, isHarmless = () => false) {
        const faults = errors.filter((error) => !isHarmless(error));
        if (data !== null && faults.length === 0)
            return data;
        const refusals = faults.filter((error) => isForbidden(error) || (isNotFound(error) && error.path?.length === 0));
        if (refusals.length === 0)
            throw glitchFrom(faults);
        const { tokenName } = this.client.access;
        const fix = tokenName === "token"
            ? PERMISSIONS
            : "Check the name, and that the token may read its contents and pull requests.";
        throw new src_errors/* PodiumError */.dg(`Cannot read ${name} with ${tokenName} (${describeErrors(refusals)}). ${fix}`);
    }
    /** Throws if not even the lightest query is answered. That is an outage, and asking for less will not help. */
    probe() {
        return this.patience.persist(async () => {
            const { errors } = await this.ask("__typename");
            if (errors.length > 0)
                throw glitchFrom(errors);
        });
    }
    async #flush() {
        const waiting = this.#waiting;
        this.#waiting = [];
        try {
            const query = `query {\n${waiting.map(({ field }, index) => `q${index}: ${field}`).join("\n")}\n}`;
            const { data, errors, at } = await this.client.graphql(query);
            const general = errors.filter(({ path }) => !path?.length).map((error) => ({ ...error, path: undefined }));
            if (data === null && errors.length === 0)
                throw glitchFrom(errors);
            waiting.forEach(({ resolve }, index) => {
                const own = errorsAt(errors, `q${index}`).map((error) => ({ ...error, path: error.path?.slice(1) }));
                // Without data, a field that has no error of its own is still unanswered.
                const unanswered = data === null && own.length + general.length === 0 ? [{ message: errors[0]?.message }] : [];
                resolve({ data: data?.[`q${index}`] ?? null, errors: [...own, ...general, ...unanswered], at });
            });
        }
        catch (error) {
            for (const { reject } of waiting)
                reject(error);
        }
    }
}

;// CONCATENATED MODULE: ./src/github/blobs.ts
// Reading files: many at once through GraphQL, or one exactly through REST.






const TEXT = "... on Blob { text }";
/** GitHub ends a query after 10 s. */
const BYTES_PER_QUERY = 4_500_000;
const QUERIES_AT_ONCE = 4;
/** GraphQL cuts a file's text here. */
const LONGEST_TEXT = 512_000;
const sizeOf = ({ size = 0 }) => size;
/** Whether GraphQL's text is the whole file. It cuts a large one short, and garbles one that is not UTF-8. */
const isWholeText = (text, id) => typeof text === "string" && (0,stored_file/* blobId */.zA)(text) === id;
/** A file's exact bytes, whatever its size. */
function readBlob(client, repository, id) {
    return client.access.patience.persist(async () => {
        const { status, body } = await client.rest("GET", `repos/${repository}/git/blobs/${id}`);
        if (status === 403)
            throw new src_errors/* PodiumError */.dg(`Cannot read a file of ${repository} (${describeErrors([body])}). Check the token.`);
        const bytes = Buffer.from(body.content ?? "", "base64");
        if ((0,stored_file/* blobId */.zA)(bytes) !== id)
            throw new Glitch(`GitHub did not return a whole file (${status}).`);
        return bytes;
    });
}
/** By blob id. Files too long for GraphQL are left out. */
async function readTexts(client, repository, blobs) {
    const texts = new Map();
    const shares = (0,batches/* batches */.X)(blobs.filter((blob) => sizeOf(blob) <= LONGEST_TEXT), BYTES_PER_QUERY, sizeOf);
    for (const round of (0,batches/* batches */.X)(shares, QUERIES_AT_ONCE)) {
        // Each has a `Queries` of its own, or they would be joined into one query again.
        await Promise.all(round.map((share) => readShare(new Queries(client), repository, share, texts)));
    }
    return texts;
}
function readShare(queries, repository, share, texts) {
    return inShrinkingBatches(queries.patience, share, BYTES_PER_QUERY, sizeOf, async (batch) => {
        const fields = batch.map(({ oid }, index) => `blob${index}: object(oid: ${literal(oid)}) { ${TEXT} }`);
        const answer = await queries.ask(repositoryField(repository, fields.join(" ")));
        const found = queries.whole(repository, answer);
        batch.forEach(({ oid }, index) => texts.set(oid, found[`blob${index}`]?.text));
    });
}

;// CONCATENATED MODULE: ./src/github/nodes.ts
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
const nextCursor = ({ pageInfo }) => pageInfo.hasNextPage ? pageInfo.endCursor : null;
const REPOSITORY_FIELDS = "databaseId nameWithOwner isPrivate";
const repositoryFrom = ({ databaseId, nameWithOwner, isPrivate }) => {
    return { id: databaseId, name: nameWithOwner, isPrivate };
};
const ACTOR = "{ __typename login ... on User { databaseId } }";
/** The lists that can run past one page, each with its nodes' fields. */
const LONG_LISTS = { reviews: `fullDatabaseId state submittedAt author ${ACTOR}`, labels: "name" };
const longList = (name, after = "") => `${name}(first: 100${after && `, after: ${after}`}) { ${PAGE_INFO} nodes { ${LONG_LISTS[name]} } }`;
/** Three connections, so 80 pull requests cost 2 points. A pull request has at most 10 assignees. */
const PULL_FIELDS = [
    `number createdAt updatedAt closedAt mergedAt baseRefName author ${ACTOR}`,
    `assignees(first: 10) { nodes ${ACTOR} }`,
    longList("labels"),
    longList("reviews"),
].join(" ");
const accountFrom = (actor) => actor && { id: actor.databaseId ?? undefined, login: actor.login, type: actor.__typename };
/** Undefined if a list is missing or has more pages. */
function viewFrom(repository, node) {
    const { labels, reviews } = node;
    if (!labels || !reviews || labels.pageInfo.hasNextPage || reviews.pageInfo.hasNextPage)
        return undefined;
    return {
        ...node,
        repository,
        author: accountFrom(node.author),
        base: node.baseRefName,
        labels: labels.nodes.flatMap((label) => label?.name ?? []),
        assignees: node.assignees.nodes.map(accountFrom),
        reviews: reviews.nodes.flatMap((review) => review?.fullDatabaseId
            ? [{ ...review, id: Number(review.fullDatabaseId), author: accountFrom(review.author) }]
            : []),
    };
}

;// CONCATENATED MODULE: ./src/github/home.ts
// What the default branch says: the config, and whether Podium's workflow is there yet.




async function readHome(queries, { name, configPaths, workflowPath }) {
    const object = (alias, path, fields) => `${alias}: object(expression: ${literal(`HEAD:${path}`)}) { ... on Blob { ${fields} } }`;
    const selection = [
        REPOSITORY_FIELDS,
        ...configPaths.map((path, index) => object(`config${index}`, path, "oid byteSize text")),
        workflowPath === undefined ? "" : object("workflow", workflowPath, "oid"),
    ];
    const node = await queries.patience.persist(async () => {
        return queries.whole(name, await queries.ask(repositoryField(name, selection.join(" "))));
    });
    const home = repositoryFrom(node);
    const [configFile] = configPaths.flatMap((path, index) => {
        const blob = node[`config${index}`];
        if (!blob)
            return [];
        const { oid, byteSize = 0, text } = blob;
        if (oid === undefined)
            throw new src_errors/* PodiumError */.dg(`${path} is a folder. Name the config file itself.`);
        const read = async () => (isWholeText(text, oid) ? Buffer.from(text) : readBlob(queries.client, home.name, oid));
        return [{ path, size: byteSize, read }];
    });
    return { home, configFile, isInstalled: workflowPath === undefined || node.workflow !== null };
}

// EXTERNAL MODULE: ./src/ledger/merge.ts
var merge = __nccwpck_require__(297);
;// CONCATENATED MODULE: ./src/github/mapping.ts
// The one place where a pull request becomes a record, so that webhooks and the API cannot disagree.

const VERDICTS = ["approved", "changes_requested", "commented", "dismissed"];
const toSeconds = (time) => Math.floor(Date.parse(time) / 1000);
const isCopilot = (account) => account?.type === "Bot" && /^copilot(-swe-agent)?(\[bot\])?$/i.test(account.login);
/** `seenAt` is when the accounts had the logins that the view shows. */
function factsFrom(view, authority, seenAt) {
    const people = new Map();
    const idOf = (account) => {
        // REST shows every deleted account as the user "ghost".
        if (account?.type !== "User" || account.id === undefined || account.login === "ghost")
            return null;
        people.set(account.id, { id: account.id, login: account.login, seenAt, authority });
        return account.id;
    };
    const reviews = view.reviews.flatMap(({ id, author, state, submittedAt }) => {
        const verdict = VERDICTS.find((each) => each === state.toLowerCase());
        return verdict && submittedAt ? [{ id, author: idOf(author), verdict, submittedAt: toSeconds(submittedAt) }] : [];
    });
    const operators = isCopilot(view.author) ? view.assignees.flatMap((account) => idOf(account) ?? []) : [];
    const pull = {
        repository: view.repository,
        number: view.number,
        author: idOf(view.author),
        createdAt: toSeconds(view.createdAt),
        updatedAt: toSeconds(view.updatedAt),
        closedAt: view.closedAt === null ? null : toSeconds(view.closedAt),
        mergedAt: view.mergedAt === null ? null : toSeconds(view.mergedAt),
        base: view.base,
        labels: view.labels.toSorted(),
        operators: operators.sort((a, b) => a - b),
        reviews: (0,merge/* uniteReviews */.Zt)(reviews),
        authority,
    };
    return { pulls: [pull], people: [...people.values()] };
}

;// CONCATENATED MODULE: ./src/github/lists.ts
// A repository's list of pull requests: bare, with only numbers and times, or full.




const isAboutOnePull = ({ path }) => typeof path?.[2] === "number";
const isRefusal = (error) => (isNotFound(error) || isForbidden(error)) && !isAboutOnePull(error);
const LATEST = { order: "updated", cursor: null };
function list({ order, cursor }, size, fields) {
    const orderBy = `{ field: ${order.toUpperCase()}_AT, direction: DESC }`;
    const selection = `totalCount ${PAGE_INFO} nodes { ${fields} }`;
    return `pullRequests(first: ${size}, after: ${literal(cursor)}, orderBy: ${orderBy}) { ${selection} }`;
}
const bareList = (place, size) => list(place, size, `number ${place.order}At`);
const fullList = (place, size) => list(place, size, PULL_FIELDS);
function pageFrom(list, { order }, facts) {
    const listed = list.nodes.flatMap((node) => node ? [{ number: node.number, sortedAt: toSeconds(node[`${order}At`]) }] : []);
    return { listed, hasGaps: listed.length < list.nodes.length, next: nextCursor(list), total: list.totalCount, facts };
}
/** The pull requests that came whole. One with an error anywhere in it is left to be read again. */
function factsIn(repository, answer) {
    const authority = (0,records/* nextReading */._i)();
    // An error with no place in the answer could be about any of them.
    const nodes = answer.errors.some(({ path }) => !path) ? [] : (answer.data?.full?.nodes ?? []);
    const views = nodes.flatMap((node, index) => {
        const isSound = node && errorsAt(answer.errors, "full", "nodes", index).length === 0;
        return (isSound ? viewFrom(repository, node) : undefined) ?? [];
    });
    return (0,records/* joinFacts */.gN)(views.map((view) => factsFrom(view, authority, answer.at)));
}

;// CONCATENATED MODULE: ./src/github/glances.ts
// A first look at a repository: its most recently updated pull requests.






const GLANCE = `${REPOSITORY_FIELDS} bare: ${bareList(LATEST, 100)}`;
/** Enough for what changes between two runs, and few enough for the query to cost 1 point. */
const IN_FULL = `full: ${fullList(LATEST, 25)}`;
const SMALL_BATCH = 5;
function glanceAtHome(queries, name) {
    return queries.patience.persist(async (isRetry) => {
        const answer = await queries.ask(repositoryField(name, isRetry ? GLANCE : `${GLANCE} ${IN_FULL}`));
        queries.whole(name, answer, isAboutOnePull);
        return glanceFrom(answer);
    });
}
/** Those that fail are asked for again in smaller batches, so that one repository cannot hold up the others. */
async function glanceAt(queries, names, isLastTry = false) {
    const { patience } = queries;
    if (patience.left <= 0)
        throw new Glitch("GitHub is too slow to list the repositories' pull requests.");
    const glances = new Map();
    const failed = [];
    const ask = async (name) => {
        const result = await patience.once(async () => {
            const answer = await queries.ask(repositoryField(name, GLANCE));
            return answer.errors.some(isRefusal) ? undefined : glanceFrom(answer);
        });
        if (result instanceof Glitch)
            failed.push(name);
        else if (result)
            glances.set(name, result);
    };
    const patienceBefore = patience.left;
    await Promise.all(names.map(ask));
    if (glances.size > 0)
        patience.refill();
    else if (failed.length > 0)
        await queries.probe();
    const size = failed.length > SMALL_BATCH && patience.left > patienceBefore - 5000 ? SMALL_BATCH : 1;
    for (const batch of isLastTry ? [] : (0,batches/* batches */.X)(failed, size)) {
        for (const [name, glance] of await glanceAt(queries, batch, size === 1))
            glances.set(name, glance);
    }
    return glances;
}
function glanceFrom(answer) {
    const { data, errors, at } = answer;
    if (!data?.bare || !errors.every(isAboutOnePull))
        throw glitchFrom(errors);
    const facts = factsIn(data.databaseId, answer);
    return { ...pageFrom(data.bare, LATEST, facts), repository: repositoryFrom(data), at };
}

;// CONCATENATED MODULE: ./src/github/page-size.ts
/** With three connections each, this many pull requests cost 2 points. */
const LARGEST = 80;
const SUCCESSES_TO_GROW = 5;
/** How many pull requests to ask for at once: fewer after a timeout, and more again when all goes well. */
class PageSize {
    value = LARGEST;
    #successes = 0;
    failedAt(size, { isShort }) {
        this.value = isShort ? 1 : Math.max(1, Math.floor(size / 2));
        this.#successes = 0;
    }
    succeeded() {
        this.#successes += 1;
        if (this.#successes % SUCCESSES_TO_GROW === 0)
            this.value = Math.min(LARGEST, this.value * 2);
    }
}

;// CONCATENATED MODULE: ./src/github/pulls.ts
// Reading pull requests by number. This is where one that cannot be read is singled out from the rest.






/** When this many in a row fail, the fault is taken to be GitHub's and not theirs. */
const MOST_FAILURES = 12;
const pullField = ({ repository, number }, selection) => repositoryField(repository.name, `pullRequest(number: ${number}) { ${selection} }`);
const isGone = ({ data, errors }) => data?.pullRequest === null && errors.length > 0 && errors.every(isNotFound);
class PullReader {
    size;
    #failuresInARow = 0;
    constructor(size) {
        this.size = size;
    }
    async read(queries, wanted) {
        if (this.#failuresInARow >= MOST_FAILURES || queries.patience.left <= 0) {
            throw new Glitch("GitHub fails on one pull request after another.");
        }
        const keys = wanted.slice(0, this.size.value);
        const answers = await queries.patience.once(async () => {
            const all = await Promise.all(keys.map((key) => queries.ask(pullField(key, PULL_FIELDS))));
            const unplaced = all.flatMap(({ errors }) => errors).filter(({ path }) => !path);
            if (unplaced.length > 0)
                throw glitchFrom(unplaced);
            return all;
        });
        if (answers instanceof Glitch)
            return this.#afterGlitch(queries, keys);
        this.size.succeeded();
        const parts = [];
        const done = [];
        for (const [index, key] of keys.entries()) {
            const facts = answers[index] && (await this.#factsIn(queries, key, answers[index]));
            if (!facts)
                continue;
            parts.push(facts);
            done.push(key);
        }
        if (done.length > 0)
            queries.patience.refill();
        this.#failuresInARow = done.length > 0 ? 0 : this.#failuresInARow + 1;
        return { facts: (0,records/* joinFacts */.gN)(parts), done, failed: keys.filter((key) => !done.includes(key)) };
    }
    async #afterGlitch(queries, keys) {
        await queries.probe();
        this.size.failedAt(keys.length, queries.patience);
        if (keys.length === 1)
            this.#failuresInARow += 1;
        return { facts: records/* NO_FACTS */.Kj, done: [], failed: keys.length === 1 ? keys : [] };
    }
    async #factsIn(queries, key, answer) {
        if (isGone(answer))
            return records/* NO_FACTS */.Kj;
        const node = answer.data?.pullRequest;
        if (!node || answer.errors.length > 0)
            return undefined;
        const labels = await toTheEnd(queries, key, "labels", node.labels);
        const reviews = await toTheEnd(queries, key, "reviews", node.reviews);
        const view = viewFrom(key.repository.id, { ...node, labels, reviews });
        return view && factsFrom(view, (0,records/* nextReading */._i)(), answer.at);
    }
}
/** Null if a page cannot be read. */
async function toTheEnd(queries, key, name, first) {
    let list = first;
    while (list?.pageInfo.hasNextPage) {
        const field = pullField(key, `list: ${longList(name, literal(nextCursor(list)))}`);
        const answer = await queries.patience.once(() => queries.ask(field));
        const page = answer instanceof Glitch || answer.errors.length > 0 ? null : answer.data?.pullRequest?.list;
        list = page ? { nodes: [...list.nodes, ...page.nodes], pageInfo: page.pageInfo } : null;
    }
    return list;
}

;// CONCATENATED MODULE: ./src/github/source.ts
// GitHub as the source of pull requests.










class GitHubSource {
    home;
    own;
    others;
    #size = new PageSize();
    #pulls = new PullReader(this.#size);
    #homeGlance;
    #homeId;
    /** `own` reads the repository named `home`, and `others` reads the rest. They may be the same. */
    constructor(home, own, others) {
        this.home = home;
        this.own = own;
        this.others = others;
    }
    get points() {
        const all = [...new Set([this.own, this.others])].map(({ client }) => client.points);
        return { left: Math.min(...all.map(({ left }) => left)), spent: all.reduce((sum, { spent }) => sum + spent, 0) };
    }
    glanceAtHome() {
        return (this.#homeGlance ??= glanceAtHome(this.own, this.home).then((glance) => {
            this.#homeId = glance.repository.id;
            return glance;
        }));
    }
    glanceAt(names) {
        return glanceAt(this.others, names);
    }
    async repositoriesOf(owner, cursor = null) {
        const order = "orderBy: { field: CREATED_AT, direction: ASC }";
        const page = `repositories(first: 100, after: ${literal(cursor)}, ownerAffiliations: [OWNER], ${order})`;
        const field = `repositoryOwner(login: ${literal(owner)}) { ${page} { ${PAGE_INFO} nodes { ${REPOSITORY_FIELDS} } } }`;
        const list = (await this.#askOthers(field)).data?.repositories;
        if (!list)
            return [];
        const found = list.nodes.flatMap((node) => (node ? [repositoryFrom(node)] : []));
        const next = nextCursor(list);
        return next === null ? found : [...found, ...(await this.repositoriesOf(owner, next))];
    }
    async page(repository, scan) {
        const queries = this.#queriesFor(repository);
        const size = this.#size.value;
        const ask = (selection) => queries.ask(repositoryField(repository.name, selection));
        const full = await queries.patience.once(async () => {
            const answer = await ask(`full: ${fullList(scan, size)}`);
            const list = answer.data?.full;
            if (!list || !answer.errors.every(isAboutOnePull))
                throw glitchFrom(answer.errors);
            return pageFrom(list, scan, factsIn(repository.id, answer));
        });
        if (full instanceof Glitch)
            this.#size.failedAt(size, queries.patience);
        else {
            this.#size.succeeded();
            queries.patience.refill();
        }
        if (!(full instanceof Glitch) && !full.hasGaps)
            return full;
        // The bare list gives the numbers of those that are missing, which are then read a few at a time.
        const page = await queries.patience.persist(async () => {
            const { data, errors } = await ask(`bare: ${bareList(scan, size)}`);
            if (scan.cursor !== null && errors.some(({ type }) => type === "INVALID_CURSOR_ARGUMENTS"))
                return undefined;
            if (errors.some(isRefusal))
                throw new src_errors/* Outage */.ad(`${repository.name} can no longer be read.`);
            if (!data?.bare || !errors.every(isAboutOnePull))
                throw glitchFrom(errors);
            return pageFrom(data.bare, scan, full instanceof Glitch ? records/* NO_FACTS */.Kj : full.facts);
        });
        return page ?? this.page(repository, { ...scan, cursor: null });
    }
    pulls(keys) {
        const queries = keys[0] ? this.#queriesFor(keys[0].repository) : this.own;
        return this.#pulls.read(queries, keys.filter(({ repository }) => this.#queriesFor(repository) === queries));
    }
    async people(logins) {
        const ask = (login) => this.#askOthers(`user(login: ${literal(login)}) { databaseId login }`);
        const authority = (0,records/* nextReading */._i)();
        const answers = await Promise.all(logins.map(ask));
        return answers.flatMap(({ data, at }) => data ? [{ id: data.databaseId, login: data.login, seenAt: at, authority }] : []);
    }
    /** What does not exist or may not be seen comes back as null. */
    #askOthers(field) {
        return this.others.patience.persist(async () => {
            const answer = await this.others.ask(field);
            if (answer.errors.some((error) => !isNotFound(error) && !isForbidden(error)))
                throw glitchFrom(answer.errors);
            return answer;
        });
    }
    #queriesFor({ id }) {
        return id === this.#homeId ? this.own : this.others;
    }
}

// EXTERNAL MODULE: ./src/github/transport.ts
var transport = __nccwpck_require__(5038);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __nccwpck_require__(1792);
;// CONCATENATED MODULE: ./src/notify/webhook.ts
// Posts to a chat service. The address is a secret, so no message here quotes it or anything that could.

const NAMES = {
    slack: "Slack",
    teams: "Teams",
    discord: "Discord",
    json: "The JSON webhook",
};
const CHAT_SERVICES = Object.keys(NAMES);
const TIMEOUT = 8000;
const webhook_LONGEST_PAUSE = 10;
const webhook_ATTEMPTS = 3;
/** Undefined, after a warning, for an address that cannot be posted to. */
function webhookNotifier(service, address, outside) {
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
        outside.log.warning(`${service}-webhook is not an http or https address, so ${NAMES[service]} gets no digest. Correct the secret.`);
        return undefined;
    }
    let isDead = false;
    const send = async (payload) => {
        const problem = isDead ? undefined : await post(service, new URL(address), payload, outside);
        if (problem === undefined)
            return;
        isDead = true;
        outside.log.warning(`${NAMES[service]} did not take the digest: ${problem}. Check ${service}-webhook, then run the workflow by hand to post again.`);
    };
    return { service, send };
}
/** Returns what went wrong, if anything. */
async function post(service, url, payload, { fetch, clock }) {
    const headers = { "content-type": "application/json", ...takeCredentials(url) };
    // Without this, Discord reports success before it has looked at the message.
    if (service === "discord")
        url.searchParams.set("wait", "true");
    for (let attempt = 1;; attempt += 1) {
        const request = { method: "POST", headers, body: JSON.stringify(payload), redirect: "manual" };
        const response = await fetch(url, { ...request, signal: clock.timeout(TIMEOUT) }).catch(() => undefined);
        if (!response)
            return "it could not be reached in time";
        const text = await response.text().catch(() => "");
        if (response.ok)
            return undefined;
        const pause = Number(response.headers.get("retry-after") ?? /"retry_after":\s*([\d.]+)/.exec(text)?.[1] ?? 1);
        // Only a 429 proves that nothing was posted. Any other retry could post twice.
        const mayRetry = response.status === 429 && attempt < webhook_ATTEMPTS && pause <= webhook_LONGEST_PAUSE;
        if (!mayRetry)
            return `it answered ${response.status}${/^[a-z_]{1,40}$/.test(text) ? ` (${text})` : ""}`;
        await clock.sleep(pause * 1000);
    }
}
/** `fetch` refuses an address with a password in it, so that moves to a header. */
function takeCredentials(url) {
    if (!url.username && !url.password)
        return {};
    const credentials = Buffer.from((0,external_node_querystring_.unescape)(`${url.username}:${url.password}`)).toString("base64");
    url.username = url.password = "";
    return { authorization: `Basic ${credentials}` };
}

;// CONCATENATED MODULE: ./src/store/refusal.ts
// What it means when GitHub refuses a write.


/** GitHub said no. Its status or type does not tell a lost race from a missing permission. */
class Refusal extends Error {
    kind;
    constructor(message, kind) {
        super(message);
        this.kind = kind;
    }
}
/** Reads can trail writes, so the head may look unmoved after a race that was plainly lost. */
const soundsLikeRace = ({ message, kind }) => kind === "STALE_DATA" ||
    /but expected|expected branch to|fast.forward|already exists|cannot be updated|does not exist/i.test(message);
const soundsLikeRule = ({ message }) => /rule|protected branch|protection|signatures|through a pull request|status check/i.test(message);
function explained(refusal, name) {
    const cause = `Cannot save to branch "${name}"`;
    if (soundsLikeRule(refusal)) {
        const fix = `Exclude "${name}" from the ruleset or branch protection, or set "branch" to a name that it does not cover.`;
        return new src_errors/* PodiumError */.dg(`${cause}: a rule forbids it (${refusal.message}). ${fix}`);
    }
    if ([403, 404, "FORBIDDEN", "NOT_FOUND", "INSUFFICIENT_SCOPES"].includes(refusal.kind ?? "")) {
        return new src_errors/* ReadOnlyError */.n8(`${cause}: the token may not write (${refusal.message}). ${PERMISSIONS}`);
    }
    return new src_errors/* PodiumError */.dg(`${cause} (${refusal.message}). Check that the name is free and valid, or set "branch" to another.`);
}

;// CONCATENATED MODULE: ./src/store/commit.ts
// One atomic commit, guarded by the head that was read. It never forces, so any request here is safe to repeat.



const MESSAGE = "chore(podium): update the leaderboard [skip ci]";
/** Larger requests, or ones with more files, are known to time out. */
const REQUEST_BYTES = 1_950_000;
const FILES_PER_REQUEST = 400;
const commit_RESERVED_POINTS = 100;
const MUTATION = "mutation($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }";
const pathIn = ({ directory }, path) => [directory, path].filter(Boolean).join("/");
const refPath = ({ name }) => `heads/${name.split("/").map(encodeURIComponent).join("/")}`;
/** Returns false after a lost race. `head` is undefined for a branch that is still to be made. */
async function commit(client, branch, head, changes) {
    const bytes = [...changes.write].reduce((sum, [path, text]) => sum + path.length + 40 + (Buffer.byteLength(text) * 4) / 3, 0);
    const isSmall = bytes <= REQUEST_BYTES && changes.write.size + changes.remove.length <= FILES_PER_REQUEST;
    try {
        // REST takes three requests or more, but has a rate limit of its own.
        if (head && isSmall && client.points.left > commit_RESERVED_POINTS)
            await commitByGraphql(client, branch, head, changes);
        else
            await commitByRest(client, branch, head, changes);
        client.access.patience.refill();
        return true;
    }
    catch (error) {
        if (!(error instanceof Refusal))
            throw error;
        if ((await currentHead(client, branch)) !== head?.commit || soundsLikeRace(error))
            return false;
        throw explained(error, branch.name);
    }
}
async function commitByGraphql(client, branch, head, { write, remove }) {
    const input = {
        branch: { repositoryNameWithOwner: branch.repository, branchName: branch.name },
        expectedHeadOid: head.commit,
        message: { headline: MESSAGE },
        fileChanges: {
            additions: [...write].map(([path, text]) => ({
                path: pathIn(branch, path),
                contents: Buffer.from(text).toString("base64"),
            })),
            deletions: remove.map((path) => ({ path: pathIn(branch, path) })),
        },
    };
    await client.access.patience.persist(async () => {
        const { data, errors } = await client.graphql(MUTATION, { input });
        if (data?.createCommitOnBranch)
            return;
        const refusal = new Refusal(describeErrors(errors), errors[0]?.type);
        const isPassing = refusal.kind === undefined || /INTERNAL|UNAVAILABLE|TIMEOUT|RESOURCE_LIMITS/.test(String(refusal.kind));
        throw isPassing && !soundsLikeRace(refusal) && !soundsLikeRule(refusal) ? glitchFrom(errors) : refusal;
    });
}
async function commitByRest(client, branch, head, { write, remove }) {
    const { patience } = client.access;
    const send = (method, path, body) => patience.persist(() => commit_post(client, branch, method, path, body));
    const entry = (path, value) => ({
        path: pathIn(branch, path),
        mode: "100644",
        type: "blob",
        ...value,
    });
    const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value)) + 1;
    const entries = remove.map((path) => entry(path, { sha: null }));
    for (const [path, content] of write) {
        const fitsInTree = sizeOf(content) < REQUEST_BYTES;
        entries.push(entry(path, fitsInTree ? { content } : { sha: await send("POST", "blobs", { content, encoding: "utf-8" }) }));
    }
    const weigh = (each) => Math.max(sizeOf(each), REQUEST_BYTES / FILES_PER_REQUEST);
    let tree = head?.tree;
    await inShrinkingBatches(patience, entries, REQUEST_BYTES, weigh, async (part) => {
        tree = await commit_post(client, branch, "POST", "trees", { base_tree: tree, tree: part });
    });
    // Naming no author is what makes GitHub sign the commit.
    const sha = await send("POST", "commits", { message: MESSAGE, tree, parents: head ? [head.commit] : [] });
    if (head)
        await send("PATCH", `refs/${refPath(branch)}`, { sha, force: false });
    else
        await send("POST", "refs", { ref: `refs/heads/${branch.name}`, sha });
}
/** Returns the id of what was made or moved. */
async function commit_post(client, { repository }, method, path, request) {
    const { status, body } = await client.rest(method, `repos/${repository}/git/${path}`, request);
    const sha = body.sha ?? body.object?.sha;
    if (status < 400 && sha !== undefined)
        return sha;
    const refusal = new Refusal(describeErrors([body]), status);
    // A tree that takes GitHub too long is refused with a 422.
    const isPassing = status < 400 || (status === 422 && !path.startsWith("refs") && !soundsLikeRule(refusal));
    throw isPassing ? glitchFrom([body]) : refusal;
}
function currentHead(client, branch) {
    return client.access.patience.persist(async () => {
        const { status, body } = await client.rest("GET", `repos/${branch.repository}/git/ref/${refPath(branch)}`);
        if (status < 400 && !body.object)
            throw new Glitch("GitHub's answer about the branch was incomplete.");
        return body.object?.sha;
    });
}

;// CONCATENATED MODULE: ./src/store/branch.ts
// The data branch, read through the API. Every file of a snapshot is read at one commit.







/** Their files' text comes with the listing, in the run's first request. */
const EAGER_FOLDERS = ["ledger", layout/* FRONT_FOLDER */.BQ];
class BranchStore {
    queries;
    branch;
    place;
    recovery;
    isShared;
    /** The heads that this run has committed on top of. Reads can trail writes. */
    #superseded = new Set();
    constructor(queries, branch) {
        this.queries = queries;
        this.branch = branch;
        const { name, directory } = branch;
        this.isShared = directory !== "";
        this.place = this.isShared ? `folder "${directory}" of branch "${name}"` : `branch "${name}"`;
        this.recovery =
            `Restore the file by reverting the commit that changed it, or delete the ${this.isShared ? "folder" : "branch"}, ` +
                "and the next run rebuilds it from GitHub.";
    }
    async load() {
        const { queries, branch } = this;
        const target = await queries.patience.persist(async (isRetry) => {
            const answer = await queries.ask(this.#listingField(!isRetry));
            const found = queries.whole(branch.repository, answer, (error) => isNotFound(error) && error.path?.length === 3)
                .ref?.target;
            if (this.#superseded.has(found?.oid))
                throw new Glitch("GitHub does not show this run's own commit yet.");
            return found;
        });
        const entries = target ? this.#entriesIn(target) : new Map();
        const head = target && { commit: target.oid, tree: target.tree.oid ?? "" };
        return {
            files: new Map([...entries].map(([path, { oid }]) => [path, oid])),
            read: (paths) => this.#read(paths.flatMap((path) => [entries.get(path)].flatMap((entry) => (entry ? [[path, entry]] : [])))),
            save: async (changes) => {
                const isSaved = await commit(queries.client, branch, head, changes);
                if (isSaved)
                    this.#superseded.add(head?.commit);
                return isSaved;
            },
        };
    }
    /** A retry asks for less, in case the first query was too heavy. */
    #listingField(withText) {
        const { repository, name } = this.branch;
        const folders = format/* FOLDERS */.Yk.map((folder, index) => {
            // The players' folders can hold thousands of files, so their listings ask for the least.
            const details = folder.endsWith("players") ? "" : "type size";
            const entries = `entries { name oid ${details} ${withText && EAGER_FOLDERS.includes(folder) ? `object { ${TEXT} }` : ""} }`;
            const path = pathIn(this.branch, folder);
            return path === ""
                ? `tree { ${entries} }`
                : `folder${index}: file(path: ${literal(path)}) { object { ... on Tree { ${entries} } } }`;
        });
        const target = `target { oid ... on Commit { tree { oid } ${folders.join(" ")} } }`;
        return repositoryField(repository, `ref(qualifiedName: ${literal(`refs/heads/${name}`)}) { ${target} }`);
    }
    #entriesIn(target) {
        if (target.folder0 && !target.folder0.object?.entries) {
            throw new src_errors/* PodiumError */.dg(`"${this.branch.directory}" is a file on branch "${this.branch.name}". Set "directory" to a folder.`);
        }
        const entries = new Map();
        format/* FOLDERS */.Yk.forEach((folder, index) => {
            const listing = pathIn(this.branch, folder) === "" ? target.tree : target[`folder${index}`]?.object;
            for (const entry of listing?.entries ?? []) {
                entries.set(`${folder && `${folder}/`}${entry.name}${entry.type === "tree" ? "/" : ""}`, entry);
            }
        });
        return entries;
    }
    async #read(wanted) {
        const { client } = this.queries;
        const { repository } = this.branch;
        const missing = wanted.map(([, entry]) => entry).filter(({ object }) => object === undefined);
        const texts = await readTexts(client, repository, missing);
        const files = new Map();
        for (const [path, { oid, object }] of wanted) {
            const text = object?.text ?? texts.get(oid);
            files.set(path, {
                id: oid,
                text: isWholeText(text, oid) ? text : String(await readBlob(client, repository, oid)),
            });
        }
        return files;
    }
}

;// CONCATENATED MODULE: ./src/store/location.ts
// The branch and directory that a user names, checked and in one spelling.

const DEFAULT_BRANCH = "podium-data";
/** The rules of `git check-ref-format`. */
const BAD_BRANCH = /[\0- \x7f~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock($|\/)|^[/-]|[/.]$|^(@|HEAD)$/;
function branchNamed(typed) {
    const name = typed.replace(/^refs\/heads\//, "") || DEFAULT_BRANCH;
    if (!BAD_BRANCH.test(name))
        return name;
    throw new src_errors/* PodiumError */.dg(`${JSON.stringify(typed)} is not a valid branch name. Set "branch" to one such as ${DEFAULT_BRANCH}.`);
}
/** A path inside a repository. Empty for its root. */
function innerPath(typed, setting) {
    const steps = typed.split(/[/\\]/).filter((step) => step !== "" && step !== ".");
    if (!steps.some((step) => /^(\.\.|\.git)$|\p{Control}/iu.test(step)))
        return steps.join("/");
    throw new src_errors/* PodiumError */.dg(`${JSON.stringify(typed)} is not a path inside the repository. Correct "${setting}".`);
}

;// CONCATENATED MODULE: ./src/action/inputs.ts



const input = (env, name) => env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";
function flag(env, name) {
    const typed = input(env, name);
    if (/^(true|false|)$/i.test(typed))
        return /^true$/i.test(typed);
    throw new src_errors/* PodiumError */.dg(`The input "${name}" is ${JSON.stringify(typed)}. Set it to true or false.`);
}
const webhooksIn = (env) => CHAT_SERVICES.map((service) => ({ service, address: input(env, `${service}-webhook`) })).filter(({ address }) => address);
/** Unlike `readInputs`, this cannot fail, so secrets are masked before any message. */
const secretsIn = (env) => [input(env, "token"), input(env, "source-token"), ...webhooksIn(env).map(({ address }) => address)].filter(Boolean);
function readInputs(env) {
    return {
        token: input(env, "token"),
        sourceToken: input(env, "source-token"),
        config: innerPath(input(env, "config"), "config"),
        branch: branchNamed(input(env, "branch")),
        directory: innerPath(input(env, "directory"), "directory"),
        dryRun: flag(env, "dry-run"),
        rescan: flag(env, "rescan"),
        webhooks: webhooksIn(env),
    };
}

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __nccwpck_require__(7934);
;// CONCATENATED MODULE: ./src/github/webhooks.ts




const id = dist/* pipe */.FsL(dist/* number */.aig(), dist/* safeInteger */.Y2b(), dist/* minValue */.Wwf(0));
const time = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:?\d\d)$/), dist/* check */.z6Y((text) => Date.parse(text) >= 0));
const account = dist/* nullish */.cl6(dist/* object */.Ikc({ id, login: dist/* string */.YjP(), type: dist/* optional */.lqM(dist/* string */.YjP(), "User") }), null);
const label = dist/* object */.Ikc({ name: dist/* string */.YjP() });
/** Only what Podium reads. */
const PayloadSchema = dist/* object */.Ikc({
    action: dist/* optional */.lqM(dist/* string */.YjP()),
    repository: dist/* object */.Ikc({ id, full_name: dist/* string */.YjP(), private: dist/* optional */.lqM(dist/* boolean */.zMY(), false) }),
    pull_request: dist/* object */.Ikc({
        number: id,
        user: account,
        created_at: time,
        updated_at: time,
        closed_at: dist/* nullish */.cl6(time, null),
        merged_at: dist/* nullish */.cl6(time, null),
        base: dist/* object */.Ikc({ ref: dist/* string */.YjP() }),
        labels: dist/* nullish */.cl6(dist/* array */.YOg(label), []),
        assignees: dist/* nullish */.cl6(dist/* array */.YOg(account), []),
    }),
    review: dist/* nullish */.cl6(dist/* object */.Ikc({ id, user: account, state: dist/* string */.YjP(), submitted_at: dist/* nullish */.cl6(time, null) })),
    label: dist/* nullish */.cl6(label),
});
const DEEDS = {
    opened: "opened",
    reopened: "opened",
    closed: "closed",
    labeled: "labeled",
    submitted: "reviewed",
};
/** Undefined for a payload that holds no pull request. `source` names the payload in an error. */
function mapWebhook(json, source) {
    if (!dist.is(dist/* object */.Ikc({ pull_request: dist/* object */.Ikc({}) }), json))
        return undefined;
    const result = dist/* safeParse */.xLC(PayloadSchema, json, { abortEarly: true });
    if (result.success)
        return eventFrom(result.output);
    const place = dist/* getDotPath */.BuJ(result.issues[0]) ?? "pull_request";
    throw new src_errors/* PodiumError */.dg(`${source} lacks a valid ${place}. A whole pull_request or pull_request_review payload is needed.`);
}
function eventFrom(payload) {
    const { repository, pull_request: pull, action = "" } = payload;
    const view = {
        repository: repository.id,
        number: pull.number,
        author: pull.user,
        createdAt: pull.created_at,
        updatedAt: pull.updated_at,
        closedAt: pull.closed_at,
        mergedAt: pull.merged_at,
        base: pull.base.ref,
        labels: pull.labels.map(({ name }) => name),
        assignees: pull.assignees,
        reviews: reviewsIn(payload),
    };
    const deed = (Object.hasOwn(DEEDS, action) ? DEEDS[action] : undefined) ?? "other";
    return {
        repository: { id: repository.id, name: repository.full_name, isPrivate: repository.private },
        // A re-run delivers an old payload, so its logins are only as fresh as its pull request.
        facts: factsFrom(view, records/* WEBHOOK */.UE, toSeconds(pull.updated_at)),
        trigger: {
            repository: repository.id,
            number: pull.number,
            deed,
            review: payload.review?.id,
            label: payload.label?.name,
        },
    };
}
function reviewsIn({ review, action, pull_request: pull }) {
    if (!review)
        return [];
    const state = action === "dismissed" ? action : review.state;
    // A dismissal must be recorded even without its time. The review's earliest known time wins in a merge.
    const submittedAt = review.submitted_at ?? (/^dismissed$/i.test(state) ? pull.updated_at : null);
    return [{ id: review.id, author: review.user, state, submittedAt }];
}
/** Whether the run for this payload gets a read-only token: it is for a fork, perhaps a deleted one. */
function isFromFork(json) {
    const repository = dist/* object */.Ikc({ id: dist/* number */.aig() });
    const head = dist/* object */.Ikc({ repo: dist/* nullable */.mee(repository) });
    if (!dist.is(dist/* object */.Ikc({ repository, pull_request: dist/* object */.Ikc({ head }) }), json))
        return false;
    return json.pull_request.head.repo?.id !== json.repository.id;
}

;// CONCATENATED MODULE: ./src/action/occasion.ts
// What started this run.



/** A failure here would put a red cross on someone's work, or hold up its merge. */
const isForPullRequest = ({ GITHUB_EVENT_NAME: name = "" }) => name.startsWith("pull_request") || name === "merge_group";
function readOccasion(env, log) {
    const { GITHUB_REPOSITORY: repository, GITHUB_EVENT_NAME: name = "", GITHUB_WORKFLOW_REF: workflow = "" } = env;
    if (!repository)
        throw new src_errors/* PodiumError */.dg("GITHUB_REPOSITORY is not set. Outside GitHub Actions, use the podium command.");
    const { payload, event } = readPayload(env.GITHUB_EVENT_PATH, log);
    const isMergeRef = name.startsWith("pull_request") && name !== "pull_request_target";
    // A payload with no pull request, which GitHub documents for forks, cannot show that the token may write.
    const isForFork = isMergeRef && (isFromFork(payload) || !event);
    const isDependabot = env.GITHUB_ACTOR === "dependabot[bot]" && (isForPullRequest(env) || name === "push");
    const isOwnWorkflow = workflow.toLowerCase().startsWith(`${repository.toLowerCase()}/`);
    return {
        repository,
        events: event ? [event] : [],
        isManual: name === "workflow_dispatch",
        isGuest: isForFork || isDependabot,
        workflowPath: isForPullRequest(env) && isOwnWorkflow
            ? /^.+?\.ya?ml(?=@)/.exec(workflow.slice(repository.length + 1))?.[0]
            : undefined,
    };
}
/** The API knows all that a payload does, so a bad one stops nothing. */
function readPayload(path, log) {
    try {
        const payload = path ? JSON.parse((0,external_node_fs_namespaceObject.readFileSync)(path, "utf8")) : {};
        return { payload, event: mapWebhook(payload, "The event") };
    }
    catch (error) {
        const cause = error instanceof src_errors/* PodiumError */.dg ? (0,src_errors/* messageOf */.bD)(error) : "The event's payload cannot be read.";
        log.notice(`${cause} This run relies on the API alone.`);
        return {};
    }
}

;// CONCATENATED MODULE: ./src/action/job.ts
// Wires the action's inputs to the parts of an update.













const PULLS_PER_LOG_LINE = 500;
async function jobFrom(env, log, clock) {
    const { token, sourceToken, config, branch, directory, dryRun, rescan, webhooks } = readInputs(env);
    const occasion = readOccasion(env, log);
    const { repository, events, isManual, isGuest } = occasion;
    const { github, chat } = await fetchersFor(env);
    const access = { endpoints: endpointsFrom(env), patience: new Patience(clock), transport: github };
    const own = new Queries(new Client({ ...access, token, tokenName: "token" }));
    const others = [token, ""].includes(sourceToken)
        ? own
        : new Queries(new Client({ ...access, token: sourceToken, tokenName: "source-token" }));
    return {
        store: new BranchStore(own, { repository, name: branch, directory }),
        source: new GitHubSource(repository, own, others),
        setup: () => readSetup(own, occasion, config),
        site: { server: access.endpoints.server, branch, directory },
        notifiers: webhooks.flatMap(({ service, address }) => webhookNotifier(service, address, { fetch: chat, clock, log }) ?? []),
        onProgress: progressLogger(log),
        ...{ events, clock, log, dryRun, rescan, isManual, isGuest },
    };
}
async function readSetup(queries, { repository, workflowPath }, config) {
    const setup = await readHome(queries, {
        name: repository,
        configPaths: config ? [config] : config_config/* CONFIG_PATHS */.iE,
        workflowPath,
    });
    // The pull request that installs Podium may be adding the config too.
    if (!config || setup.configFile || !setup.isInstalled)
        return setup;
    throw new src_errors/* PodiumError */.dg(`The config ${config} is not on the default branch. Add it there, or correct the "config" input.`);
}
/** The toolkit's requests go through a proxy, but it is slow to load, so it is used only where there is one. */
async function fetchersFor(env) {
    const hasProxy = Object.keys(env).some((name) => /^https?_proxy$/i.test(name) && env[name]);
    return hasProxy ? Promise.all(/* import() */[__nccwpck_require__.e(942), __nccwpck_require__.e(413), __nccwpck_require__.e(930)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3930)) : { github: transport/* direct */.ob, chat: fetch };
}
function progressLogger(log) {
    const logged = new Map();
    return ({ repository, read, total }) => {
        const step = Math.floor(read / PULLS_PER_LOG_LINE);
        if (logged.get(repository) === step && read !== total)
            return;
        logged.set(repository, step);
        log.info(`Read ${(0,render_text/* number */.ai)(read)}${total === undefined ? "" : ` of ${(0,render_text/* number */.ai)(total)}`} pull requests of ${repository}.`);
    };
}

// EXTERNAL MODULE: ./src/render/markdown/boards.ts
var markdown_boards = __nccwpck_require__(9759);
// EXTERNAL MODULE: ./src/render/markdown/parts.ts
var parts = __nccwpck_require__(4502);
// EXTERNAL MODULE: ./src/render/markdown/rules.ts
var rules = __nccwpck_require__(107);
;// CONCATENATED MODULE: ./src/render/markdown/summary.ts





const MOST_HINTS = 20;
function summaryMarkdown(view, { boards, time, hasPage, note }) {
    const { standings, site } = view;
    const footer = [
        `Data as of ${(0,wording/* dayName */.Ot)(time.slice(0, 10))}, ${time.slice(11, 16)} UTC`,
        hasPage && (0,parts/* link */.nf)("The lasting page, with badges", (0,render_site/* pageUrl */.fi)(site)),
    ];
    return (0,parts/* blocks */.Bv)(`## 🏆 ${(0,render_text/* escapeMarkdown */.FV)(standings.rules.title)}`, ...standings.news.map((news) => newsLine(view, news)), note !== undefined && (0,parts/* alert */.xE)("NOTE", (0,render_text/* escapeMarkdown */.FV)(note)), !standings.complete && (0,parts/* alert */.xE)("WARNING", wording/* INCOMPLETE */.j5), boards, hints(view), (0,rules/* rulesMarkdown */.x)(standings.rules), `<sub>${footer.filter(Boolean).join(" · ")}</sub>\n`);
}
/** For a run that has no board to show. */
const troubleMarkdown = (message) => (0,parts/* blocks */.Bv)("## 🏆 Podium", (0,parts/* alert */.xE)("WARNING", message.split("\n").map(render_text/* escapeMarkdown */.FV).join("<br>")), "");
function newsLine(view, { player, points, credits, misses, achievements, climbedTo }) {
    const name = (0,parts/* playerLink */.uY)(view.site, player);
    const [entry] = [...credits, ...misses];
    const pull = entry?.pull ? (0,parts/* pullLink */._n)(view, entry.pull) : "";
    const [miss] = misses;
    if (miss)
        return `No points for ${name} on ${pull} this time: ${(0,render_text/* escapeMarkdown */.FV)((0,wording/* missReason */.LV)(miss))}.`;
    const feats = [...achievements.map(wording/* achievementName */.$6), ...(climbedTo ? [`now ${(0,render_text/* ordinal */.IE)(climbedTo)} this month`] : [])];
    const deeds = credits.map((credit) => (0,render_text/* escapeMarkdown */.FV)((0,wording/* deedName */.qC)(credit))).join(", ");
    return `🎉 ${[`**${points === 0 ? name : `${name} ${(0,render_text/* signed */.x8)(points)}`}**`, ...feats].join(", ")}<br><sub>${pull}: ${deeds}</sub>`;
}
function hints(view) {
    const all = view.standings.hints;
    const lines = all.slice(0, MOST_HINTS).map((hint) => `- ${hintLine(view, hint)}`);
    const rest = all.length > MOST_HINTS ? [`- And ${(0,render_text/* counted */.hS)(all.length - MOST_HINTS, "more", "more")}.`] : [];
    return all.length > 0 && (0,parts/* blocks */.Bv)("### Worth a look", [...lines, ...rest].join("\n"));
}
function hintLine(view, hint) {
    if (hint.kind === "near-label") {
        const pulls = (0,render_text/* listed */.KE)(hint.pulls.map((pull) => (0,parts/* pullLink */._n)(view, pull)), 5);
        return `The label “${(0,render_text/* escapeMarkdown */.FV)(hint.label)}” on ${pulls} earns nothing. Was “${(0,render_text/* escapeMarkdown */.FV)(hint.meant)}” meant?`;
    }
    if (hint.kind === "unlisted-login") {
        return `A login under \`${hint.key}\` in the config is not in \`only.players\`, so it counts for nobody. Check the spelling.`;
    }
    const who = view.standings.rules.teamsOnly ? "A login" : `“${(0,render_text/* escapeMarkdown */.FV)(hint.login)}”`;
    return `${who} under \`${hint.key}\` in the config matches nobody with a pull request or review. Check the spelling.`;
}

;// CONCATENATED MODULE: ./src/action/reporter.ts
// What a run tells people and later steps. It fails only for what a person must fix.






const NOTES = {
    "dry-run": "This is a dry run, so nothing was saved.",
    preview: "This is a preview. Podium starts saving once its workflow is on the default branch.",
    guest: "This run has a read-only token, as runs for forks and Dependabot do. The next run that can write saves these points.",
};
class Reporter {
    env;
    runner;
    #secrets;
    constructor(env, runner) {
        this.env = env;
        this.runner = runner;
        this.#secrets = secretsIn(env);
        for (const secret of this.#secrets)
            runner.mask(secret);
    }
    info(message) {
        this.runner.info(this.#redact(message));
    }
    notice(message) {
        this.runner.notice(this.#redact(message));
    }
    warning(message) {
        this.runner.warning(this.#redact(message));
    }
    show({ view, result, hasPage }, isGuest, time) {
        const note = result === "stored" ? undefined : this.#explain(result, isGuest);
        const boards = (0,markdown_boards/* boardsMarkdown */.f)(view);
        this.runner.summary(summaryMarkdown(view, { boards, time, hasPage, note }));
        const { standings } = view;
        this.#outputs({
            markdown: boards,
            json: (0,json/* jsonOutput */.W3)(standings),
            saved: result === "stored",
            complete: standings.complete,
        });
    }
    showTrouble(error) {
        this.runner.summary(troubleMarkdown(this.#complain(error)));
        this.#outputs({ markdown: "", json: '{"complete":false,"boards":[]}', saved: false, complete: false });
    }
    #outputs(values) {
        for (const [name, value] of Object.entries(values))
            this.runner.output(name, String(value));
    }
    /** Returns the message that it logged. */
    #complain(error) {
        const isExpected = error instanceof src_errors/* PodiumError */.dg || error instanceof src_errors/* Outage */.ad;
        if (!isExpected && error instanceof Error)
            this.runner.debug(this.#redact(error.stack ?? ""));
        const advice = error instanceof src_errors/* Outage */.ad ? " Nothing is lost: the next run catches up." : "";
        const message = this.#redact(isExpected ? error.message + advice : `Podium has a bug (${(0,src_errors/* messageOf */.bD)(error)}). Please report it.`);
        if (error instanceof src_errors/* Outage */.ad || isForPullRequest(this.env))
            this.runner.warning(message);
        else
            this.runner.fail(message);
        return message;
    }
    #explain(result, isGuest) {
        if (result instanceof Error && !(isGuest && result instanceof src_errors/* ReadOnlyError */.n8))
            return `Not saved. ${this.#complain(result)}`;
        const note = NOTES[result instanceof Error ? "guest" : result];
        this.notice(note);
        return note;
    }
    /** GitHub's own messages are passed on, and could quote a request. */
    #redact(message) {
        return this.#secrets
            .filter(({ length }) => length >= 8)
            .reduce((text, secret) => text.replaceAll(secret, "***"), message);
    }
}

;// CONCATENATED MODULE: ./src/action/run.ts



async function runAction(env, runner, clock) {
    const reporter = new Reporter(env, runner);
    try {
        const job = await jobFrom(env, reporter, clock);
        const outcome = await update(job);
        reporter.show(outcome, job.isGuest ?? false, new Date(clock.now()).toISOString());
    }
    catch (error) {
        reporter.showTrouble(error);
    }
}


/***/ }),

/***/ 5242:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ ToolkitRunner)
/* harmony export */ });
/** The runner obeys `::` at the start of a line and `##[` anywhere in one. */
const harmless = (message) => message.replaceAll("##[", "## [").replace(/^(\s*):(?=:)/gm, "$1: ");
/** The toolkit is slow to load, so calls wait for it, in order, until the first `flush`. */
class ToolkitRunner {
    #waiting = [];
    #flushed;
    #later(call) {
        this.#waiting.push(call);
        if (this.#flushed)
            void this.flush();
    }
    async #makeCalls() {
        const core = await Promise.all(/* import() */[__nccwpck_require__.e(942), __nccwpck_require__.e(143)]).then(__nccwpck_require__.bind(__nccwpck_require__, 143));
        for (const call of this.#waiting.splice(0)) {
            try {
                await call(core);
            }
            catch {
                core.warning("The runner did not take the job summary or an output. The stored data is not affected.");
            }
        }
    }
    #say(level) {
        return (message) => {
            this.#later((core) => {
                core[level](harmless(message));
            });
        };
    }
    info = this.#say("info");
    notice = this.#say("notice");
    warning = this.#say("warning");
    debug = this.#say("debug");
    fail = this.#say("setFailed");
    mask(secret) {
        this.#later((core) => {
            core.setSecret(secret);
        });
    }
    output(name, value) {
        this.#later((core) => {
            core.setOutput(name, value);
        });
    }
    summary(markdown) {
        this.#later((core) => core.summary.addRaw(markdown).write());
    }
    flush() {
        return (this.#flushed = (this.#flushed ?? Promise.resolve()).then(() => this.#makeCalls()));
    }
}


/***/ }),

/***/ 9423:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ batches)
/* harmony export */ });
/** Splits `items`, in order, into batches that weigh at most `limit`. A heavier item gets a batch to itself. */
function batches(items, limit, weigh = () => 1) {
    const result = [];
    let weight = Infinity;
    for (const item of items) {
        const own = weigh(item);
        if (weight + own > limit) {
            result.push([]);
            weight = 0;
        }
        result.at(-1)?.push(item);
        weight += own;
    }
    return result;
}


/***/ }),

/***/ 9373:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
const systemClock = {
    now: () => Date.now(),
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    timeout: (milliseconds) => AbortSignal.timeout(milliseconds),
};


/***/ }),

/***/ 1122:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hv: () => (/* binding */ formatRules),
/* harmony export */   Z9: () => (/* binding */ loadConfig),
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7934);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3916);
/* harmony import */ var _json_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1287);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(131);




const CONFIG_PATHS = [".github/podium.yml", ".github/podium.yaml"];
const MAX_CONFIG_BYTES = 1024 * 1024;
/** Without a file, every key has its default. */
async function loadConfig(file) {
    if (!file)
        return configFrom(valibot__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qgA(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigSchema */ .S, {}));
    if (file.size > MAX_CONFIG_BYTES) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .PodiumError */ .dg(`${file.path} is too large: ${file.size} bytes, and the limit is 1 MB. Shorten it.`);
    }
    // The YAML parser is slow to load, and many repositories have no config.
    const [{ parseSettings }, bytes] = await Promise.all([Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(592)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8592)), file.read()]);
    return configFrom(parseSettings(file.path, bytes));
}
function configFrom(settings) {
    const { repositories, "publish-private": publishPrivate, "teams-only": teamsOnly, ...rest } = settings;
    const rules = {
        ...rest,
        teamsOnly,
        since: rest.since ?? null,
        labels: [...rest.labels].map(([name, points]) => ({ name, points })),
        teams: [...rest.teams].map(([name, members]) => ({ name, members })),
        awards: rest.awards.map((award) => ({ ...award, reason: award.reason ?? "" })),
    };
    return { rules, repositories, publishPrivate };
}
/** A config file that gives these rules back. */
function formatRules({ teamsOnly, since, ...rules }) {
    return (0,_json_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonByLine */ .o)({
        ...rules,
        ...(since !== null && { since }),
        "teams-only": teamsOnly,
        labels: Object.fromEntries(rules.labels.map(({ name, points }) => [name, points])),
        teams: Object.fromEntries(rules.teams.map(({ name, members }) => [name, members])),
        void: rules.void.map(({ repository, number }) => `${repository ?? ""}#${number}`),
    });
}


/***/ }),

/***/ 131:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ ConfigSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7934);
/* harmony import */ var _scoring_names_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6517);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3750);
// Every key of the config, with its default. The validator and podium.schema.json both come from here.



const section = (entries) => valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(entries, (issue) => issue.expected === "Object"
    ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .mustBe */ .Jq(`a section with ${Object.keys(entries).join(", ")}`)(issue)
    : "is missing.");
const list = (item) => valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(item, _values_js__WEBPACK_IMPORTED_MODULE_1__/* .mustBe */ .Jq("a list"));
const key = (schema, fallback, description) => valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_2__/* .description */ .h_(description)), fallback);
/** Runs even when something else is wrong with the value, so that every mistake is reported at once. */
const distinct = (namesIn, keyOf) => valibot__WEBPACK_IMPORTED_MODULE_2__/* .rawCheck */ .H0v(({ dataset, addIssue }) => {
    const seen = new Map();
    for (const name of namesIn(dataset.value).filter((each) => typeof each === "string")) {
        const twin = seen.get(keyOf(name));
        if (twin === undefined)
            seen.set(keyOf(name), name);
        else
            addIssue({ message: `has ${_values_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL(twin)} and ${_values_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL(name)}, which are one name. Keep one.` });
    }
});
const named = (each, example, keyOf) => valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .map */ .TjK(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, each, _values_js__WEBPACK_IMPORTED_MODULE_1__/* .mustBe */ .Jq(`a section such as ${example}`)), distinct((input) => (input instanceof Map ? [...input.keys()] : []), keyOf));
const lowerCase = (name) => name.toLowerCase();
const isDay = (day) => /^\d{4}-\d\d-\d\d$/.test(day);
const Season = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(section({ name: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, from: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6, to: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6 }), valibot__WEBPACK_IMPORTED_MODULE_2__/* .partialCheck */ .qTj([["from"], ["to"]], ({ from, to }) => !isDay(from) || !isDay(to) || from <= to, ({ input }) => `ends on ${input.to}, before it starts on ${input.from}. Swap or correct the dates.`));
const seasonNames = (input) => Array.isArray(input) ? input.map((season) => season?.name) : [];
const Award = section({
    player: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .player */ .OC,
    points: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR,
    date: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6,
    reason: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq),
});
const Weights = section({
    pull_requests_made: key(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR, 1, "For opening a pull request."),
    pull_requests_merged: key(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR, 3, "For having a pull request merged."),
    pull_request_reviews_done: key(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR, 3, "For reviewing someone else's pull request."),
    acceptance_reviews_done: key(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR, 0, "For approving someone else's pull request."),
});
const Ignore = section({
    labels: key(list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), ["spam", "invalid"], "Nothing counts on a pull request with one of these labels."),
    players: key(list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .login */ .iD), [], "These people are erased from every file and output."),
});
const Only = section({
    labels: key(list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), [], "A pull request counts only with one of these labels."),
    players: key(list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .player */ .OC), [], "Everyone else is erased from every file and output."),
    branches: key(list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq), [], "A pull request counts only if made against one of these. * is any text."),
});
const ConfigSchema = section({
    title: key(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, "Leaderboard", "The heading of the summary, the page and the digests."),
    timezone: key(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .timezone */ .sg, "UTC", "Weeks, months and seasons turn at midnight in this IANA time zone."),
    top: key(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9, 10, "The most rows on a board."),
    since: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6, valibot__WEBPACK_IMPORTED_MODULE_2__/* .description */ .h_("Nothing earlier counts."))),
    weights: key(Weights, {}, "The points for each deed."),
    labels: key(named(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR, "{ level 1: 10 }", _scoring_names_js__WEBPACK_IMPORTED_MODULE_0__/* .labelKey */ .kJ), new Map(), "Extra points for a merged pull request. The highest label wins."),
    ignore: key(Ignore, {}, "What never counts. A list replaces its default."),
    only: key(Only, {}, "Restricts the game. An empty list restricts nothing."),
    seasons: key(valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(list(Season), distinct(seasonNames, lowerCase)), [], "Named periods, each with a board. Both days are included."),
    teams: key(named(list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .player */ .OC), "{ Platform: [ada, bo] }", lowerCase), new Map(), "Each team's members."),
    "teams-only": key(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, false, "Shows teams, and no individual."),
    awards: key(list(Award), [], "Points given by hand, to anyone. They may be negative."),
    void: key(list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .pull */ .a$), [], "Pull requests on which nothing counts: 123, or acme/api#45."),
    repositories: key(list(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .repository */ .Jk), [], "OWNER/NAME, where NAME may hold *. The default is this repository."),
    "publish-private": key(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, false, "Lets a public repository publish a private one's data."),
});


/***/ }),

/***/ 3750:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Jk: () => (/* binding */ repository),
/* harmony export */   Jq: () => (/* binding */ mustBe),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   OC: () => (/* binding */ player),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   a$: () => (/* binding */ pull),
/* harmony export */   iD: () => (/* binding */ login),
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   sg: () => (/* binding */ timezone)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7934);
/* harmony import */ var _scoring_calendar_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7331);
/* harmony import */ var _scoring_names_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6517);
// The kinds of value in a config. Each message follows the key's name: "top must be a number, not …".



const MAX_POINTS = 1_000_000_000;
const MAX_TEXT = 500;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
/** Intl takes other abbreviations too, but IST or CST could each be three places. */
const SHORT_ZONES = /^(UTC|UCT|GMT|CET|EET|WET|MET|EST|MST|HST|PRC|ROC|ROK)$/i;
function quoted(value) {
    if (value === undefined || value === "")
        return "empty";
    if (typeof value === "object")
        return Array.isArray(value) ? "a list" : "a section";
    const text = JSON.stringify(value);
    return text.length > 80 ? `${text.slice(0, 78)}…"` : text;
}
const mustBe = (wanted, advice = "") => ({ input }) => `must be ${wanted}, not ${quoted(input)}.${advice && ` ${advice}`}`;
function nearest(word, choices) {
    const slips = (choice) => {
        const [typed, meant] = [word.slice(0, 80).toLowerCase(), choice.toLowerCase()];
        return (0,_scoring_names_js__WEBPACK_IMPORTED_MODULE_1__/* .slipsBetween */ .E$)(typed, meant) / (typed.length > 3 && meant.includes(typed) ? 100 : 1);
    };
    return choices.reduce((best, choice) => (slips(choice) < slips(best) ? choice : best));
}
const text = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(mustBe("text", "Put it in quotes if it holds a colon or brackets.")), valibot__WEBPACK_IMPORTED_MODULE_2__/* .minLength */ .BpQ(1, 'is empty. Remove it, or put it in quotes if it starts with "#".'), valibot__WEBPACK_IMPORTED_MODULE_2__/* .maxLength */ .Ru6(MAX_TEXT, `is longer than ${MAX_TEXT} characters. Shorten it.`), valibot__WEBPACK_IMPORTED_MODULE_2__/* .metadata */ .yuE({ isName: true }));
const withoutAt = valibot__WEBPACK_IMPORTED_MODULE_2__/* .transform */ .pdi((login) => login.replace(/^@(?=.)/, ""));
/** Any name will do, since an award needs no account. One that matches nobody is pointed out in the summary. */
const player = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(text, valibot__WEBPACK_IMPORTED_MODULE_2__/* .metadata */ .yuE({ isLogin: true }), withoutAt);
const login = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(mustBe("a GitHub login")), valibot__WEBPACK_IMPORTED_MODULE_2__/* .regex */ .yGV(/^@?[\w.-]+(\[bot\])?$/, mustBe("a GitHub login")), valibot__WEBPACK_IMPORTED_MODULE_2__/* .metadata */ .yuE({ isName: true, isLogin: true }), withoutAt);
const points = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(mustBe("a number such as 3 or 0.5")), valibot__WEBPACK_IMPORTED_MODULE_2__/* .minValue */ .Wwf(-MAX_POINTS, mustBe(`-${MAX_POINTS} or more`)), valibot__WEBPACK_IMPORTED_MODULE_2__/* .maxValue */ .cGV(MAX_POINTS, mustBe(`${MAX_POINTS} or less`)));
const notACount = mustBe("a whole number, 1 or more");
const count = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(notACount), valibot__WEBPACK_IMPORTED_MODULE_2__/* .integer */ .ndf(notACount), valibot__WEBPACK_IMPORTED_MODULE_2__/* .minValue */ .Wwf(1, notACount));
const flag = valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(mustBe("true or false"));
function isoDay(typed) {
    const [, year = "", month = "", day = ""] = YEAR_FIRST.exec(typed) ?? [];
    return `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
}
function isRealDay(typed) {
    const day = (0,_scoring_calendar_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDay */ .Iq)(isoDay(typed));
    return !YEAR_FIRST.test(typed) || (!Number.isNaN(day) && (0,_scoring_calendar_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDay */ .im)(day) === isoDay(typed));
}
const notADate = mustBe("a date written as YYYY-MM-DD");
const date = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(notADate), valibot__WEBPACK_IMPORTED_MODULE_2__/* .regex */ .yGV(YEAR_FIRST, notADate), valibot__WEBPACK_IMPORTED_MODULE_2__/* .check */ .z6Y(isRealDay, mustBe("a day that exists, written as YYYY-MM-DD")), valibot__WEBPACK_IMPORTED_MODULE_2__/* .transform */ .pdi(isoDay));
function zoneNamed(name) {
    // The first use of Intl is slow, and most configs have no need of it.
    if (/^utc$/i.test(name))
        return "UTC";
    if (/^[a-z]{3}$/i.test(name) && !SHORT_ZONES.test(name))
        return undefined;
    try {
        return new Intl.DateTimeFormat("en-US", { timeZone: name }).resolvedOptions().timeZone;
    }
    catch {
        return undefined;
    }
}
function notAZone({ input }) {
    const near = nearest(input, Intl.supportedValuesOf("timeZone"));
    const isClose = (0,_scoring_names_js__WEBPACK_IMPORTED_MODULE_1__/* .slipsBetween */ .E$)(near, input) <= 3 || near.toLowerCase().endsWith(`/${input.toLowerCase()}`);
    return mustBe("an IANA time zone such as Europe/Berlin", isClose ? `Did you mean "${near}"?` : "")({ input });
}
const timezone = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(mustBe("an IANA time zone such as Europe/Berlin")), valibot__WEBPACK_IMPORTED_MODULE_2__/* .check */ .z6Y((name) => zoneNamed(name) !== undefined, notAZone), 
// Intl may answer with an old name, such as Calcutta for Kolkata, so it is trusted only for the capitals.
valibot__WEBPACK_IMPORTED_MODULE_2__/* .transform */ .pdi((name) => [zoneNamed(name)].find((known) => known?.toLowerCase() === name.toLowerCase()) ?? name));
const PULL = /^(?:#?|([\w.-]+\/[\w.-]+)#|https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/pull\/)(\d{1,9})\/?$/;
const notAPull = mustBe('a pull request such as 123, "#123" or acme/api#45');
const pull = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(notAPull), valibot__WEBPACK_IMPORTED_MODULE_2__/* .regex */ .yGV(PULL, notAPull), valibot__WEBPACK_IMPORTED_MODULE_2__/* .transform */ .pdi((typed) => {
    const [, named, linked, number] = PULL.exec(typed) ?? [];
    return { repository: named ?? linked ?? null, number: Number(number) };
}));
const notARepository = mustBe("OWNER/NAME, such as acme/api or acme/web-*");
const repository = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(notARepository), valibot__WEBPACK_IMPORTED_MODULE_2__/* .regex */ .yGV(/^[\w.-]+\/[\w.*-]+$/, notARepository));


/***/ }),

/***/ 3916:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ad: () => (/* binding */ Outage),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   dg: () => (/* binding */ PodiumError),
/* harmony export */   n8: () => (/* binding */ ReadOnlyError)
/* harmony export */ });
/** A problem that a person must fix. The message names the cause and the fix, and is shown without a stack trace. */
class PodiumError extends Error {
}
/** The token may read but not write, as on a pull request from a fork. */
class ReadOnlyError extends PodiumError {
}
/** A problem that passes by itself, such as an outage or a rate limit. The next run catches up. */
class Outage extends Error {
}
const messageOf = (error) => (error instanceof Error ? error.message : String(error));


/***/ }),

/***/ 5038:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Xt: () => (/* binding */ REQUEST_SENT),
/* harmony export */   YL: () => (/* binding */ requestSent),
/* harmony export */   ob: () => (/* binding */ direct)
/* harmony export */ });
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3053);
/* harmony import */ var node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__);
// The part of `fetch` that the client uses, on node:http. Node's own fetch takes as long to start as an update to run.

/** Told each time that a request has gone out, and the wait for its answer begins. */
const REQUEST_SENT = "podium:request-sent";
const requestSent = (0,node_diagnostics_channel__WEBPACK_IMPORTED_MODULE_0__.channel)(REQUEST_SENT);
const MOST_REDIRECTS = 3;
async function direct(url, outgoing, redirects = 0) {
    const response = await send(url, outgoing);
    const { statusCode: status = 0, headers } = response;
    const target = status >= 300 && status < 400 && headers.location ? new URL(headers.location, url) : undefined;
    // A renamed repository redirects. The token goes to no other host.
    if (target?.origin === new URL(url).origin && redirects < MOST_REDIRECTS) {
        response.resume();
        return direct(target.href, outgoing, redirects + 1);
    }
    return { status, headers: { get: (name) => headers[name]?.toString() ?? null }, text: () => textOf(response) };
}
async function send(url, { method, headers, body, signal }) {
    const { request } = await (url.startsWith("https:") ? Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 4708, 23)) : Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 7067, 23)));
    return new Promise((resolve, reject) => {
        request(url, { method, signal, headers: { ...headers, "accept-encoding": "gzip" } }, resolve)
            .on("error", reject)
            .end(body, () => {
            requestSent.publish(url);
        });
    });
}
async function textOf(response) {
    const bytes = Buffer.concat((await response.toArray()));
    return String(response.headers["content-encoding"] === "gzip" ? (await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 8522, 23))).gunzipSync(bytes) : bytes);
}


/***/ }),

/***/ 1287:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ joinLines),
/* harmony export */   o: () => (/* binding */ jsonByLine)
/* harmony export */ });
// JSON with one item a line, so that a change is a small diff and git stores it in few bytes.
const joinLines = (lines) => lines.length === 0 ? "[]" : `[\n${lines.join(",\n")}\n]`;
const valueText = (value) => Array.isArray(value) ? joinLines(value.map((item) => JSON.stringify(item))) : JSON.stringify(value);
/** A list, or an object whose fields may be lists. */
function jsonByLine(value) {
    if (Array.isArray(value))
        return `${valueText(value)}\n`;
    const fields = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${valueText(field)}`);
    return `{\n${fields.join(",\n")}\n}\n`;
}


/***/ }),

/***/ 79:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  N: () => (/* binding */ ACCOUNTS_PATH),
  Yk: () => (/* binding */ FOLDERS),
  Hp: () => (/* binding */ FORMAT_VERSION),
  Pm: () => (/* binding */ INDEX_PATH),
  uB: () => (/* binding */ LEADERBOARD_PATH),
  L9: () => (/* binding */ PUBLISHED_PATH),
  MU: () => (/* binding */ RULES_PATH),
  E8: () => (/* binding */ checkLeaderboard),
  Hw: () => (/* binding */ decodeData),
  X1: () => (/* binding */ decodeIndex),
  Rt: () => (/* binding */ encodeData),
  wt: () => (/* binding */ isBareMark)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __nccwpck_require__(7934);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __nccwpck_require__(3916);
// EXTERNAL MODULE: ./src/ledger/layout.ts
var layout = __nccwpck_require__(899);
// EXTERNAL MODULE: ./src/ledger/rows.ts
var ledger_rows = __nccwpck_require__(2800);
// EXTERNAL MODULE: ./src/ledger/shards.ts
var ledger_shards = __nccwpck_require__(100);
// EXTERNAL MODULE: ./src/ledger/state.ts
var state = __nccwpck_require__(3824);
// EXTERNAL MODULE: ./src/ledger/stored-file.ts
var stored_file = __nccwpck_require__(8045);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger_ledger = __nccwpck_require__(2420);
;// CONCATENATED MODULE: ./src/ledger/stored-shards.ts
// From the stored shards back to a ledger.






/** A shard's path, checksum and number of records, so that a missing file or line is noticed. */
const ShardEntrySchema = dist/* tuple */.PVZ([dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(layout/* SHARD_PATH */.VJ)), dist/* string */.YjP(), state/* whole */.WQ]);
/** Restarts the scans in `progress` that can mend a shard. `shards` is empty unless all are as Podium wrote them. */
function decodeShards(entries, progress, fileAt) {
    const people = [];
    const shards = entries.map((entry) => {
        const [path, , records] = entry;
        const [, group = "", digits, part = 1] = layout/* SHARD_PATH */.VJ.exec(path) ?? [];
        const [name, repository] = [{ group, part: Number(part) }, Number(digits)];
        const file = fileAt(path);
        const suspects = progress.repositories.filter(({ id }) => digits === undefined || id === repository);
        const rows = (schema) => rowsIn(entry, file, schema, suspects);
        if (digits === undefined)
            people.push(...rows(ledger_rows/* PersonRowSchema */.j_).map(ledger_rows/* personFromRow */.MP));
        const pulls = digits === undefined ? [] : rows(ledger_rows/* PullRowSchema */.DN).map((row) => (0,ledger_rows/* pullFromRow */.Mk)(repository, row));
        return { ...name, file, bytes: Buffer.byteLength(file.text), records, pulls };
    });
    const facts = { pulls: [].concat(...shards.map(({ pulls }) => pulls)), people };
    const isUntouched = shards.every(({ file }, position) => (0,stored_file/* checksum */.cM)(file.id) === entries[position]?.[1]);
    if (isUntouched)
        return { ledger: new ledger_ledger/* Ledger */.O(facts), shards };
    // Something else has edited a shard, so all of them are laid out afresh.
    const ledger = new ledger_ledger/* Ledger */.O();
    ledger.add(facts);
    return { ledger, shards: [] };
}
/** `suspects` are the repositories whose records it may hold. */
function rowsIn([path, sum, records], file, schema, suspects) {
    const json = (0,stored_file/* parseJson */.qF)(path, file.text);
    if ((0,stored_file/* checksum */.cM)(file.id) === sum)
        return json;
    const rows = (0,stored_file/* validate */.tf)(path, dist/* array */.YOg(schema), json);
    if (rows.length < records)
        throw new stored_file/* DamagedFile */.ck(path, `has ${rows.length} of its ${records} records`);
    // Valid but different, such as an older copy. GitHub can say what it lacks.
    if ((0,stored_file/* checksumOf */.lf)(rows) !== sum)
        suspects.forEach(state/* restartScans */.qL);
    return rows;
}

;// CONCATENATED MODULE: ./src/ledger/format.ts
// The stored format as a whole: files in, ledger and state out, and back. docs/stored-data.md describes it.








const FORMAT_VERSION = 1;
const LEADERBOARD_PATH = "leaderboard.json";
const INDEX_PATH = "ledger/index.json";
const ACCOUNTS_PATH = "ledger/accounts.json";
const PUBLISHED_PATH = "ledger/published.json";
/** The rules that the files were scored by, so that they can be inspected without the config. */
const RULES_PATH = "ledger/rules.json";
/** A legend for other tools. It also makes its folder's tree long enough for a delta, which saves 0.1 KB an event. */
const COLUMNS_PATH = "ledger/columns.json";
/** Every folder that Podium writes to. */
const FOLDERS = ["", "ledger", layout/* FRONT_FOLDER */.BQ, layout/* BACK_FOLDER */.b0, layout/* PACK_FOLDER */.hS, "players", "badges", "badges/players"];
const IndexSchema = dist/* object */.Ikc({
    version: dist/* literal */.euz(FORMAT_VERSION),
    ...state/* ProgressSchema */.$L.entries,
    /** That of leaderboard.json spares reading it. */
    checksums: dist/* object */.Ikc({
        leaderboard: dist/* string */.YjP(),
        accounts: dist/* string */.YjP(),
        published: dist/* string */.YjP(),
        packs: dist/* optional */.lqM(dist/* string */.YjP()),
    }),
    /** Always written empty, since format 1 requires the key. */
    seals: dist/* array */.YOg(dist/* string */.YjP()),
    shards: dist/* array */.YOg(ShardEntrySchema),
});
const LeaderboardSchema = dist/* object */.Ikc({ version: dist/* literal */.euz(FORMAT_VERSION), players: dist/* array */.YOg(dist/* unknown */.L5J()) });
const decodeIndex = (text) => decodeVersioned(INDEX_PATH, IndexSchema, text);
function checkLeaderboard(text) {
    decodeVersioned(LEADERBOARD_PATH, LeaderboardSchema, text);
}
function decodeVersioned(path, schema, text) {
    const json = (0,stored_file/* parseJson */.qF)(path, text);
    if (dist.is(dist/* object */.Ikc({ version: dist/* number */.aig() }), json) && json.version > FORMAT_VERSION) {
        throw new errors/* PodiumError */.dg(`${path} is in format ${json.version}, written by a newer Podium, and this one reads format ${FORMAT_VERSION}. ` +
            "Upgrade Podium wherever it runs. Nothing was changed.");
    }
    return (0,stored_file/* validate */.tf)(path, schema, json);
}
/** `fileAt` gives each file that the index names. */
function decodeData(index, fileAt) {
    const decode = (path, schema, sum) => {
        const json = (0,stored_file/* validate */.tf)(path, schema, (0,stored_file/* parseJson */.qF)(path, fileAt(path).text));
        if ((0,stored_file/* checksumOf */.lf)(json) !== sum)
            throw new stored_file/* DamagedFile */.ck(path, "does not hold what Podium wrote");
        return json;
    };
    const progress = dist/* parse */.qgA(state/* ProgressSchema */.$L, index);
    return {
        progress,
        ...decodeShards(index.shards, progress, fileAt),
        accounts: decode(ACCOUNTS_PATH, state/* AccountsSchema */.ax, index.checksums.accounts),
        published: decode(PUBLISHED_PATH, state/* PublishedSchema */.qT, index.checksums.published),
    };
}
/** Every file under ledger/. The index vouches for `leaderboard` too. */
function encodeData(data, leaderboard) {
    const shards = (0,layout/* layOut */.v8)((0,ledger_shards/* shardsOf */.$b)(data.ledger, data.shards));
    const [accounts, published] = [(0,stored_file/* jsonFile */.d_)(data.accounts), (0,stored_file/* jsonFile */.d_)(data.published)];
    const index = {
        version: FORMAT_VERSION,
        ...data.progress,
        checksums: {
            leaderboard: (0,stored_file/* checksum */.cM)(leaderboard.id),
            accounts: (0,stored_file/* checksum */.cM)(accounts.id),
            published: (0,stored_file/* checksum */.cM)(published.id),
        },
        seals: [],
        shards: [...shards].map(([path, { file, records }]) => [path, (0,stored_file/* checksum */.cM)(file.id), records]),
    };
    return new Map([
        [INDEX_PATH, (0,stored_file/* jsonFile */.d_)(index)],
        [ACCOUNTS_PATH, accounts],
        [PUBLISHED_PATH, published],
        [COLUMNS_PATH, (0,stored_file/* jsonFile */.d_)(ledger_rows/* COLUMNS */.cZ)],
        ...[...shards].map(([path, { file }]) => [path, file]),
    ]);
}
/** Whether `after` says no more than that time has passed without news, which is not worth a commit. */
function isBareMark(before, after) {
    const unmarked = (progress) => {
        const repositories = progress.repositories.map((repository) => ({ ...repository, caughtUpAt: 0 }));
        return JSON.stringify(dist/* parse */.qgA(state/* ProgressSchema */.$L, { ...progress, repositories }));
    };
    return after.roundStartedAt === null && unmarked(before) === unmarked(after);
}


/***/ }),

/***/ 899:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ FRONT_FOLDER),
/* harmony export */   VJ: () => (/* binding */ SHARD_PATH),
/* harmony export */   b0: () => (/* binding */ BACK_FOLDER),
/* harmony export */   hS: () => (/* binding */ PACK_FOLDER),
/* harmony export */   rg: () => (/* binding */ PACK_PATHS),
/* harmony export */   v8: () => (/* binding */ layOut)
/* harmony export */ });
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(100);
// Which folder the shards are in.

/** A run's first request downloads all of it. */
const FRONT_FOLDER = "ledger/1";
const BACK_FOLDER = "ledger/2";
const SHARD_PATH = /^ledger\/[12]\/((?:people|pulls-(\d+))-\d+)(?:\.(\d+))?\.json$/;
/** Format 1 allowed packed copies of shards here. They would keep erased people, so a save deletes them. */
const PACK_FOLDER = "ledger/packed";
const PACK_PATHS = Array.from({ length: 32 }, (_, index) => `${PACK_FOLDER}/${index}.json`);
/** GitHub takes about a second for each 500 KB of text, and ends a query after 10 s. */
const FIRST_REQUEST_BYTES = 1_000_000;
/** By path. */
function layOut(shards) {
    const folder = shards.reduce((sum, { bytes }) => sum + bytes, 0) <= FIRST_REQUEST_BYTES ? FRONT_FOLDER : BACK_FOLDER;
    return new Map(shards.map((shard) => [`${folder}/${(0,_shards_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(shard)}.json`, shard]));
}


/***/ }),

/***/ 2420:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Ledger),
/* harmony export */   h: () => (/* binding */ involves)
/* harmony export */ });
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(297);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9791);


/** Everything that is known to have happened. Points are derived from it and never stored in it. */
class Ledger {
    #pulls = new Map();
    #people = new Map();
    /** What may differ from the stored files, so that a save need not look at the rest. */
    touched = { pulls: [], people: new Set() };
    constructor(stored = _records_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj) {
        for (const pull of stored.pulls)
            this.#merge(pull);
        for (const person of stored.people)
            this.#people.set(person.id, person);
    }
    get people() {
        return this.#people;
    }
    get repositories() {
        return [...this.#pulls.keys()];
    }
    pull(repository, number) {
        return this.#pulls.get(repository)?.get(number);
    }
    pullsOf(repository) {
        return this.#pulls.get(repository)?.values() ?? [];
    }
    add({ pulls, people }) {
        for (const pull of pulls) {
            this.#merge(pull);
            this.touched.pulls.push(pull);
        }
        for (const person of people) {
            const known = this.#people.get(person.id);
            const fresh = known ? (0,_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .freshest */ .VA)(known, person) : person;
            this.#people.set(person.id, fresh);
            // Seeing the same login again is no reason for a commit.
            if (fresh.login !== known?.login)
                this.touched.people.add(person.id);
        }
    }
    /** Removes every trace of these accounts. What others did on their pull requests stays. */
    erase(accounts) {
        if (accounts.size === 0)
            return;
        for (const id of accounts)
            if (this.#people.delete(id))
                this.touched.people.add(id);
        for (const pulls of this.#pulls.values()) {
            for (const pull of pulls.values()) {
                if (!involves(pull, accounts))
                    continue;
                pulls.set(pull.number, without(pull, accounts));
                this.touched.pulls.push(pull);
            }
        }
    }
    #merge(pull) {
        let pulls = this.#pulls.get(pull.repository);
        if (!pulls)
            this.#pulls.set(pull.repository, (pulls = new Map()));
        const known = pulls.get(pull.number);
        pulls.set(pull.number, known ? (0,_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .mergePulls */ .$D)(known, pull) : pull);
    }
}
function involves(pull, accounts) {
    return (accounts.has(pull.author) ||
        pull.reviews.some(({ author }) => accounts.has(author)) ||
        pull.operators.some((id) => accounts.has(id)));
}
function without(pull, accounts) {
    const unless = (author) => (accounts.has(author) ? null : author);
    return {
        ...pull,
        author: unless(pull.author),
        operators: pull.operators.filter((id) => !accounts.has(id)),
        reviews: (0,_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .uniteReviews */ .Zt)(pull.reviews.map((review) => ({ ...review, author: unless(review.author) }))),
    };
}


/***/ }),

/***/ 297:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ mergePulls),
/* harmony export */   VA: () => (/* binding */ freshest),
/* harmony export */   Zt: () => (/* binding */ uniteReviews)
/* harmony export */ });
/** One record from two views of the same pull request. */
function mergePulls(a, b) {
    const [newer, older] = comparePulls(a, b) >= 0 ? [a, b] : [b, a];
    // Field by field, in the order of a stored record: a second shape would slow the scoring of all of them.
    return {
        repository: newer.repository,
        number: newer.number,
        author: newer.author ?? older.author,
        createdAt: newer.createdAt,
        updatedAt: newer.updatedAt,
        closedAt: newer.closedAt,
        mergedAt: newer.mergedAt,
        base: newer.base,
        labels: newer.labels,
        operators: newer.operators,
        authority: newer.authority,
        reviews: uniteReviews([...a.reviews, ...b.reviews]),
    };
}
/** Sorted by id, with each id once. A review by nobody known matters only if it dismisses one. */
function uniteReviews(reviews) {
    const byId = new Map();
    for (const review of reviews) {
        if (review.author === null && review.verdict !== "dismissed")
            continue;
        const twin = byId.get(review.id);
        byId.set(review.id, twin ? mergeReviews(twin, review) : review);
    }
    return [...byId.values()].sort((a, b) => a.id - b.id);
}
function freshest(a, b) {
    return (a.seenAt - b.seenAt || a.authority - b.authority || compareText(a.login, b.login)) >= 0 ? a : b;
}
function comparePulls(a, b) {
    return (a.updatedAt - b.updatedAt ||
        a.authority - b.authority ||
        // Two webhooks of one second cannot be ordered. Any fixed rule will do until the API is read.
        (a.mergedAt ?? 0) - (b.mergedAt ?? 0) ||
        (a.closedAt ?? 0) - (b.closedAt ?? 0) ||
        compareText(details(a), details(b)));
}
const details = (pull) => JSON.stringify([pull.labels, pull.base, pull.operators, pull.createdAt]);
const compareText = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const VERDICTS_BY_FINALITY = ["commented", "changes_requested", "approved", "dismissed"];
function mergeReviews(a, b) {
    const isFinal = VERDICTS_BY_FINALITY.indexOf(a.verdict) >= VERDICTS_BY_FINALITY.indexOf(b.verdict);
    return {
        id: a.id,
        author: a.author ?? b.author,
        verdict: isFinal ? a.verdict : b.verdict,
        submittedAt: Math.min(a.submittedAt, b.submittedAt),
    };
}


/***/ }),

/***/ 9791:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ NO_FACTS),
/* harmony export */   SD: () => (/* binding */ STORED),
/* harmony export */   UE: () => (/* binding */ WEBHOOK),
/* harmony export */   V8: () => (/* binding */ WEEK),
/* harmony export */   _i: () => (/* binding */ nextReading),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   gN: () => (/* binding */ joinFacts),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
const MINUTE = 60;
const DAY = 86_400;
const WEEK = 7 * DAY;
const WEBHOOK = 0;
const STORED = 1;
let latestReading = STORED;
/** For what the API has just said, which beats all that it said before. */
const nextReading = () => (latestReading += 1);
const NO_FACTS = { pulls: [], people: [] };
const joinFacts = (parts) => ({
    pulls: parts.flatMap(({ pulls }) => pulls),
    people: parts.flatMap(({ people }) => people),
});


/***/ }),

/***/ 2800:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ PullRowSchema),
/* harmony export */   MP: () => (/* binding */ personFromRow),
/* harmony export */   Mk: () => (/* binding */ pullFromRow),
/* harmony export */   Vj: () => (/* binding */ personToRow),
/* harmony export */   Xp: () => (/* binding */ pullToRow),
/* harmony export */   cZ: () => (/* binding */ COLUMNS),
/* harmony export */   j_: () => (/* binding */ PersonRowSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7934);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9791);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(3824);
// A record as it stands on one line of a shard. Lists in place of objects halve what every run downloads.



const LETTERS = { approved: "A", changes_requested: "R", commented: "C", dismissed: "D" };
const VERDICTS = { A: "approved", R: "changes_requested", C: "commented", D: "dismissed" };
const orNull = valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_state_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ);
const ReviewRowSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .strictTuple */ .CxQ([_state_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ, orNull, valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(Object.values(LETTERS)), _state_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ]);
const PullRowSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .strictTuple */ .CxQ([
    _state_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ,
    orNull,
    _state_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ,
    _state_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ,
    orNull,
    orNull,
    valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_state_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ),
    valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(["api", "webhook"]),
    valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(ReviewRowSchema),
]);
const PersonRowSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .strictTuple */ .CxQ([_state_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ, valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), _state_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .WQ]);
/** What each place in a row holds. */
const COLUMNS = {
    pull: [
        "number",
        "author",
        "createdAt",
        "updatedAt",
        "closedAt",
        "mergedAt",
        "base",
        "labels",
        "operators",
        "source",
        "reviews",
    ],
    review: ["id", "author", "verdict", "submittedAt"],
    person: ["id", "login", "seenAt"],
};
const pullToRow = (pull) => [
    pull.number,
    pull.author,
    pull.createdAt,
    pull.updatedAt,
    pull.closedAt,
    pull.mergedAt,
    pull.base,
    [...pull.labels],
    [...pull.operators],
    pull.authority === _records_js__WEBPACK_IMPORTED_MODULE_0__/* .WEBHOOK */ .UE ? "webhook" : "api",
    pull.reviews.map(({ id, author, verdict, submittedAt }) => [id, author, LETTERS[verdict], submittedAt]),
];
// Indexing, because destructuring a list is several times slower before the code is warm.
const pullFromRow = (repository, row) => ({
    repository,
    number: row[0],
    author: row[1],
    createdAt: row[2],
    updatedAt: row[3],
    closedAt: row[4],
    mergedAt: row[5],
    base: row[6],
    labels: row[7],
    operators: row[8],
    authority: row[9] === "webhook" ? _records_js__WEBPACK_IMPORTED_MODULE_0__/* .WEBHOOK */ .UE : _records_js__WEBPACK_IMPORTED_MODULE_0__/* .STORED */ .SD,
    reviews: row[10].map((each) => ({ id: each[0], author: each[1], verdict: VERDICTS[each[2]], submittedAt: each[3] })),
});
const personToRow = ({ id, login, seenAt }) => [id, login, seenAt];
const personFromRow = (row) => ({
    id: row[0],
    login: row[1],
    seenAt: row[2],
    authority: _records_js__WEBPACK_IMPORTED_MODULE_0__/* .STORED */ .SD,
});


/***/ }),

/***/ 100:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ shardsOf),
/* harmony export */   Vb: () => (/* binding */ nameOf)
/* harmony export */ });
/* unused harmony export NUMBERS_PER_GROUP */
/* harmony import */ var _batches_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9423);
/* harmony import */ var _json_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1287);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(2800);
/* harmony import */ var _stored_file_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8045);
// How records are spread over shards. That depends on the records alone, never on the order in which they came.




/** Small, because an event uploads its whole shard. */
const SHARD_BYTES = 48_000;
const NUMBERS_PER_GROUP = 200;
const PEOPLE_GROUPS = 8;
const nameOf = ({ group, part }) => (part === 1 ? group : `${group}.${part}`);
const textOf = (lines) => `${(0,_json_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .joinLines */ .c)(lines)}\n`;
const lineOf = (pull) => JSON.stringify((0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .pullToRow */ .Xp)(pull));
/** The shards that hold `ledger`, by name. Those of `stored` are reused where nothing was touched. */
function shardsOf(ledger, stored) {
    const touched = touchedGroups(ledger);
    const remade = [...touched.values()].flat();
    const shards = [...stored.filter(({ group }) => !touched.has(group)), ...remade];
    return shards.sort((a, b) => (a.group === b.group ? a.part - b.part : a.group < b.group ? -1 : 1));
}
function touchedGroups(ledger) {
    const groups = new Map();
    for (const { repository, number } of ledger.touched.pulls) {
        const first = number - (number % NUMBERS_PER_GROUP);
        const group = `pulls-${repository}-${String(first).padStart(6, "0")}`;
        if (groups.has(group))
            continue;
        const pulls = pullsFrom(ledger, repository, first);
        groups.set(group, split(group, pulls.map(lineOf), pulls));
    }
    for (const share of new Set([...ledger.touched.people].map((id) => id % PEOPLE_GROUPS))) {
        const people = [...ledger.people.values()].filter(({ id }) => id % PEOPLE_GROUPS === share);
        const lines = people.sort((a, b) => a.id - b.id).map((person) => JSON.stringify((0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .personToRow */ .Vj)(person)));
        groups.set(`people-${share}`, split(`people-${share}`, lines, []));
    }
    return groups;
}
function pullsFrom(ledger, repository, first) {
    const slots = Array.from({ length: NUMBERS_PER_GROUP }, (_, offset) => ledger.pull(repository, first + offset));
    return slots.filter((pull) => pull !== undefined);
}
function split(group, lines, pulls) {
    const rest = [...pulls];
    return (0,_batches_js__WEBPACK_IMPORTED_MODULE_3__/* .batches */ .X)(lines, SHARD_BYTES, ({ length }) => length).map((part, index) => {
        const file = (0,_stored_file_js__WEBPACK_IMPORTED_MODULE_1__/* .storedFile */ .Oy)(textOf(part));
        const [bytes, records] = [Buffer.byteLength(file.text), part.length];
        return { group, part: index + 1, file, bytes, records, pulls: rest.splice(0, records) };
    });
}


/***/ }),

/***/ 3824:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ ProgressSchema),
/* harmony export */   As: () => (/* binding */ isComplete),
/* harmony export */   TL: () => (/* binding */ FILE_LOGIN),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   ax: () => (/* binding */ AccountsSchema),
/* harmony export */   om: () => (/* binding */ newState),
/* harmony export */   qL: () => (/* binding */ restartScans),
/* harmony export */   qT: () => (/* binding */ PublishedSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7934);
// What Podium remembers beside the records. The schemas are the stored format: see docs/stored-data.md.

const whole = valibot__WEBPACK_IMPORTED_MODULE_0__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_0__/* .safeInteger */ .Y2b());
/** A walk down a repository's pull requests that has not reached its end. */
const ScanSchema = valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    order: valibot__WEBPACK_IMPORTED_MODULE_0__/* .picklist */ .KIO(["created", "updated"]),
    cursor: valibot__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** The scan ends when the list gets older than this. */
    until: whole,
    /** How many pull requests it has passed. */
    read: whole,
});
const RepositorySchema = valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: whole,
    name: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** So that a config can go on using a name after a rename. */
    formerNames: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    counted: valibot__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** It could not be read at the last try. */
    lost: valibot__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** When the latest reading of all history began. Null while only webhooks are known. */
    fullScanAt: valibot__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(whole),
    /** Every change before this is in the ledger, but for what the next three still hold. */
    caughtUpAt: whole,
    scans: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(ScanSchema),
    /** Pull request numbers that must be read. */
    unread: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(whole),
    /** Those that GitHub could not return. They are tried last, so that they hold up no others. */
    failed: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(whole),
});
const ProgressSchema = valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The repository that this data belongs to. */
    home: valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: whole, name: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), server: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    installedAt: whole,
    deepScanAt: whole,
    /** Set while runs end before they have reached every repository: each is due until it is caught up to this. */
    roundStartedAt: valibot__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(whole),
    /** For each chat service, the Monday of the last week that is dealt with, and the run that took it on. */
    announced: valibot__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ week: valibot__WEBPACK_IMPORTED_MODULE_0__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_0__/* .isoDate */ ._$n()), run: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() })),
    repositories: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(RepositorySchema),
});
/** The logins in the config, as hashes, so that nobody who opted out is named. */
const AccountsSchema = valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Each login with the account that first matched it, or null if GitHub was asked and none did. */
    pins: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(whole)])),
    ignored: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    only: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
});
/** A login that is safe as a file name. */
const FILE_LOGIN = /^[a-z0-9_][a-z0-9_-]*$/;
/** The logins under which Podium wrote a badge and perhaps a page, each with its account. */
const PublishedSchema = valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([valibot__WEBPACK_IMPORTED_MODULE_0__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_0__/* .regex */ .yGV(FILE_LOGIN)), valibot__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(whole)]));
function newState(home, now) {
    return {
        progress: { home, installedAt: now, deepScanAt: now, roundStartedAt: null, announced: {}, repositories: [] },
        accounts: { pins: [], ignored: [], only: [] },
        published: [],
    };
}
function isComplete({ repositories, roundStartedAt }) {
    const isRead = ({ scans, unread, failed }) => scans.length + unread.length + failed.length === 0;
    return roundStartedAt === null && repositories.every((each) => !each.counted || each.lost || isRead(each));
}
function restartScans(repository) {
    repository.fullScanAt = null;
    // By creation, because that order holds still however many runs the scan takes.
    repository.scans = [{ order: "created", cursor: null, until: 0, read: 0 }];
    repository.unread = [];
}


/***/ }),

/***/ 8045:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Oy: () => (/* binding */ storedFile),
/* harmony export */   cM: () => (/* binding */ checksum),
/* harmony export */   ck: () => (/* binding */ DamagedFile),
/* harmony export */   d_: () => (/* binding */ jsonFile),
/* harmony export */   lf: () => (/* binding */ checksumOf),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   zA: () => (/* binding */ blobId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7934);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3916);
/* harmony import */ var _json_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1287);




function blobId(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha1")
        .update(`blob ${Buffer.byteLength(content)}\0`)
        .update(content)
        .digest("hex");
}
const storedFile = (text) => ({ text, id: blobId(text) });
const jsonFile = (json) => storedFile((0,_json_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonByLine */ .o)(json));
const checksum = (id) => id.slice(0, 12);
/** Of JSON as Podium would have written it, so that whitespace makes no difference. */
const checksumOf = (json) => checksum(jsonFile(json).id);
/** A stored file cannot be trusted. The caller knows where the data lives, and so adds how to recover. */
class DamagedFile extends _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .PodiumError */ .dg {
    path;
    problem;
    constructor(path, problem) {
        super(`${path} ${problem}.`);
        this.path = path;
        this.problem = problem;
    }
}
function parseJson(path, text) {
    try {
        return JSON.parse(text.replace(/^\uFEFF/, ""));
    }
    catch (error) {
        // The parser's message may quote the file, so only the position is passed on.
        const position = /position \d+/.exec((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))?.[0];
        throw new DamagedFile(path, `is not valid JSON${position ? ` (at ${position})` : ""}`);
    }
}
function validate(path, schema, json) {
    const result = valibot__WEBPACK_IMPORTED_MODULE_3__/* .safeParse */ .xLC(schema, json, { abortEarly: true });
    if (result.success)
        return result.output;
    const place = valibot__WEBPACK_IMPORTED_MODULE_3__/* .getDotPath */ .BuJ(result.issues[0]);
    throw new DamagedFile(path, `does not hold what Podium wrote${place ? ` (at ${place})` : ""}`);
}


/***/ }),

/***/ 7931:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize)
/* harmony export */ });
/** Wraps a pure function, so that it runs once for each argument. */
function memoize(compute) {
    const results = new Map();
    return (key) => {
        const known = results.get(key);
        if (known !== undefined || results.has(key))
            return known;
        const result = compute(key);
        results.set(key, result);
        return result;
    };
}


/***/ }),

/***/ 4751:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ef: () => (/* binding */ listBoards),
/* harmony export */   ZC: () => (/* binding */ nameIn),
/* harmony export */   _A: () => (/* binding */ leadersOn),
/* harmony export */   z0: () => (/* binding */ contendersOn)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3112);

const nameIn = (row) => ("team" in row ? row.team : row.login);
/** The players, or where the config shows teams only, the teams. */
function contendersOn(board) {
    return board.rows.length > 0 ? board.rows : (board.teams ?? []);
}
const leadersOn = (rows) => rows.filter(({ rank }) => rank === 1);
function listBoards(standings) {
    const { allTime, month, lastMonth, week, lastWeek, seasons, byType, rules } = standings;
    const period = ({ id, from, to, rows, teams }, title) => {
        return { id, title, from, to, rows, ...(rules.teams.length > 0 && { teams }) };
    };
    return [
        { id: allTime.id, title: "All time", rows: allTime.rows },
        period(month, (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .monthName */ .g6)(month.from)),
        period(lastMonth, (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .monthName */ .g6)(lastMonth.from)),
        period(week, `This week, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .periodName */ .dN)(week)}`),
        period(lastWeek, `Last week, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .periodName */ .dN)(lastWeek)}`),
        ...seasons.map((season) => period(season, `${season.name}, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .periodName */ .dN)(season)}`)),
        ...byType.map(({ id, rows }) => ({ id, title: _wording_js__WEBPACK_IMPORTED_MODULE_0__/* .TYPE_WORDS */ .FV[id].most, rows })),
        { id: "teams", title: "Teams", rows: allTime.teams },
    ];
}


/***/ }),

/***/ 5104:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   T9: () => (/* binding */ rowJson),
/* harmony export */   UI: () => (/* binding */ leaderboardJson),
/* harmony export */   W3: () => (/* binding */ jsonOutput)
/* harmony export */ });
/* unused harmony export boardsJson */
/* harmony import */ var _json_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1287);
/* harmony import */ var _boards_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4751);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(893);



/** An output holds 1 MB, which the runner counts in UTF-16. */
const OUTPUT_BYTES = 480_000;
function rowJson(row) {
    const { rank, total, scores } = row;
    return { rank, ...("team" in row ? { team: row.team } : { id: row.id, login: row.login }), total, scores };
}
function boardsJson(standings, boards = (0,_boards_js__WEBPACK_IMPORTED_MODULE_0__/* .listBoards */ .Ef)(standings), limit = Infinity) {
    const boardJson = ({ rows, teams, ...board }) => ({
        ...board,
        rows: rows.slice(0, limit).map(rowJson),
        ...(teams && { teams: teams.slice(0, limit).map(rowJson) }),
        ...(Math.max(rows.length, teams?.length ?? 0) > limit && { truncated: true }),
    });
    return { title: standings.rules.title, complete: standings.complete, boards: boards.map(boardJson) };
}
function jsonOutput(standings) {
    const boards = (0,_boards_js__WEBPACK_IMPORTED_MODULE_0__/* .listBoards */ .Ef)(standings);
    const longest = Math.max(...boards.map(({ rows, teams = [] }) => Math.max(rows.length, teams.length)));
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(OUTPUT_BYTES, longest, (limit) => JSON.stringify(boardsJson(standings, boards, limit)));
}
function leaderboardJson({ players, allTime, complete }, version) {
    return (0,_json_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonByLine */ .o)({
        version,
        complete,
        players: players.map(({ id, login, total, scores }) => ({ id, login, total, scores })),
        teams: allTime.teams.map(rowJson),
    });
}


/***/ }),

/***/ 9759:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ boardsMarkdown),
/* harmony export */   m: () => (/* binding */ winnerNames)
/* harmony export */ });
/* harmony import */ var _boards_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4751);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(893);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3112);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4502);




/** GitHub shows only the first 500 KiB of a README, and drops a summary of over 1 MiB. */
const BOARD_BYTES = 300_000;
const MOST_ROWS = 1000;
const MOST_THANKED = 200;
const THANKED_UNFOLDED = 20;
const MOST_SEASONS = 12;
const BAR_LENGTH = 8;
const boardsMarkdown = (view) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(BOARD_BYTES, MOST_ROWS, (limit) => allBoards(view, limit));
function allBoards(view, limit) {
    const { allTime, month, lastMonth, week, lastWeek, seasons } = view.standings;
    const hasRows = ({ board }) => (0,_boards_js__WEBPACK_IMPORTED_MODULE_0__/* .contendersOn */ .z0)(board).length > 0;
    const months = [month, lastMonth].map((board) => ({ title: (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .monthName */ .g6)(board.from), board }));
    const [lead, ...rest] = [...months, { title: "All time", board: allTime }].filter(hasRows);
    const weeks = [
        { title: `This week, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .periodName */ .dN)(week)}`, board: week },
        { title: `Last week, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .periodName */ .dN)(lastWeek)}`, board: lastWeek },
    ];
    const inStatus = (wanted) => seasons
        .filter(({ status }) => status === wanted)
        .slice(-MOST_SEASONS)
        .map((board) => ({ title: `${board.name}, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .periodName */ .dN)(board)}`, board }));
    const open = ({ title, board }) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(`### ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(title)}`, body(view, board, limit));
    const others = [...weeks, ...rest, ...inStatus("finished")].filter(hasRows);
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(lead ? open(lead) : `${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_DATA */ .V5} yet. Open or review a pull request to be the first.`, lead && lead.board !== month && `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .monthName */ .g6)(month.from)} is wide open: the first points take the lead.`, ...inStatus("running").map(open), typeLeaders(view), ...inStatus("upcoming").map(({ title }) => `Coming up: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(title)}.`), others.length > 0 && "### More boards", ...others.map(({ title, board }) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)(title, body(view, board, limit))));
}
function body(view, board, limit) {
    if ((0,_boards_js__WEBPACK_IMPORTED_MODULE_0__/* .contendersOn */ .z0)(board).length === 0)
        return `${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_DATA */ .V5} yet.`;
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .effort */ .xb)(board)}.`, board.rows.length > 0 && ranking(view, "Player", board.rows, limit), "others" in board && thanks(view, board, limit), board.teams.length > 0 && ranking(view, "Team", board.teams, limit));
}
function ranking(view, who, rows, limit) {
    const { scoreTypes } = view.standings;
    const best = rows[0]?.total ?? 1;
    const cells = (row) => {
        const page = "team" in row ? undefined : view.pageOf(row);
        return [
            (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .medal */ .C0)(row.rank),
            "team" in row ? (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(row.team) : (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .avatar */ .my)(view.site, row) + (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .playerLink */ .uY)(view.site, row),
            (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)(`**${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(row.total)}**`, page),
            // A link is the only way to colour text on GitHub.
            (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)("▬".repeat(Math.max(1, Math.round((row.total / best) * BAR_LENGTH))), page),
            ...scoreTypes.map((type) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(row.scores[type] ?? 0)),
        ];
    };
    const header = ["#", (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .widened */ ["do"])(who), "Points", "", ...scoreTypes.map((type) => _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPE_WORDS */ .FV[type].column)];
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)((0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(header, "clrl", rows.slice(0, limit).map(cells)), rows.length > limit && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(rows.length - limit)} more rows do not fit here.`);
}
function thanks({ site }, { others }, limit) {
    const sentence = (start, isNew) => {
        const names = others.filter(({ isNewcomer }) => isNewcomer === isNew).map((player) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .playerLink */ .uY)(site, player));
        return names.length > 0 && `${start} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, Math.min(limit, MOST_THANKED))}.`;
    };
    const text = (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)(sentence("🌱 Welcome and thanks to", true), sentence("Thanks also to", false));
    const newcomers = others.filter(({ isNewcomer }) => isNewcomer).length;
    const title = `Thanks also to ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(others.length)} more people${newcomers > 0 ? `, ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(newcomers)} of them new 🌱` : ""}`;
    return others.length > THANKED_UNFOLDED ? (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)(title, text) : text;
}
function winnerNames({ site }, rows) {
    const name = (row) => ("team" in row ? (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(row.team) : (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .playerLink */ .uY)(site, row));
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)((0,_boards_js__WEBPACK_IMPORTED_MODULE_0__/* .leadersOn */ ._A)(rows).map(name), 5);
}
function typeLeaders(view) {
    const rows = view.standings.byType
        .filter(({ rows }) => rows.length > 0)
        .map(({ id, rows }) => [_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .TYPE_WORDS */ .FV[id].most, winnerNames(view, rows), (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .number */ .ai)(rows[0]?.scores[id] ?? 0)]);
    return (rows.length > 0 && (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)("### All-time leaders", (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(["Record", (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .widened */ ["do"])("Held by", 12), "Count"], "ll", rows)));
}


/***/ }),

/***/ 4502:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   _n: () => (/* binding */ pullLink),
/* harmony export */   "do": () => (/* binding */ widened),
/* harmony export */   my: () => (/* binding */ avatar),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uY: () => (/* binding */ playerLink),
/* harmony export */   xE: () => (/* binding */ alert)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9150);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(893);


const blocks = (...parts) => parts.filter(Boolean).join("\n\n");
const link = (markdown, url) => (url ? `[${markdown}](${url})` : markdown);
const alert = (kind, markdown) => `> [!${kind}]\n${markdown.replace(/^/gm, "> ")}`;
const folded = (title, markdown) => `<details>\n<summary>${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeXml */ .X)(title)}</summary>\n\n${markdown}\n\n</details>`;
/** For a header. On a phone, its column would otherwise shrink until every name breaks. */
const widened = (header, spaces = 22) => header + "&nbsp;".repeat(spaces);
const RULES = { l: ":--", c: ":-:", r: "--:" };
/** `alignments` has an "l", "c" or "r" for each column, and the rest are "r". */
function table(header, alignments, rows) {
    const rule = header.map((_, column) => RULES[alignments[column] ?? "r"] ?? "");
    return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
const playerLink = (site, player) => link((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(player.login), (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .profileUrl */ .DW)(site, player));
function avatar(site, player, size = 20) {
    const url = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .avatarUrl */ .nF)(site, player);
    return url ? `<img src="${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeXml */ .X)(url)}" width="${size}" height="${size}" alt="" align="top">&nbsp;` : "";
}
/** Names the repository unless it is the only one, and the one that the reader is in. */
function pullLink({ site, standings }, pull) {
    const isObvious = standings.repositories.length === 1 && pull.repository === site.repository;
    return `[${isObvious ? "" : (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(pull.repository)}#${pull.number}](${(0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pullUrl */ .XA)(site, pull)})`;
}


/***/ }),

/***/ 107:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ rulesMarkdown)
/* harmony export */ });
/* harmony import */ var _scoring_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9554);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(893);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(3112);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(4502);




const MOST_NAMES = 20;
const DEEDS = {
    pull_requests_made: "for opening a pull request, unless it is closed without merging",
    pull_requests_merged: "when your pull request is merged",
    pull_request_reviews_done: "for reviewing someone else’s pull request before it closes, whatever your verdict",
    acceptance_reviews_done: "for approving it",
};
const inQuotes = (name) => `“${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(name)}”`;
const anyOf = (names) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names.map(inQuotes), MOST_NAMES, "or");
/** How points are earned under this config. */
function rulesMarkdown(rules) {
    const { weights, labels, awards, since, ignore, only } = rules;
    const worth = labels.map(({ name, points }) => `${inQuotes(name)} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .signed */ .x8)(points)}`);
    const earnings = [
        ..._scoring_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .DEED_TYPES */ .FC.filter((type) => weights[type] !== 0).map((type) => `**${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .signed */ .x8)(weights[type])}** ${DEEDS[type]}`),
        labels.length > 0 && `**Extra** for the highest label on a merged pull request: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(worth, MOST_NAMES)}`,
        awards.length > 0 && "**Awards** from the organisers, each with its reason on the player’s page",
    ];
    const limits = [
        "One review counts per person and pull request, and bots earn nothing.",
        ignore.labels.length > 0 && `Nothing counts on a pull request labelled ${anyOf(ignore.labels)}.`,
        only.labels.length > 0 && `A pull request needs the label ${anyOf(only.labels)}.`,
        only.branches.length > 0 && `A pull request must be made against ${anyOf(only.branches)}.`,
        only.players.length > 0 && "Only listed players take part.",
        rules.void.length > 0 && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(rules.void.length, "pull request is", "pull requests are")} void.`,
        since !== null && `The game began on ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .dayName */ .Ot)(since)}.`,
        `Weeks start on Monday, and days turn at midnight in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(rules.timezone)}.`,
    ];
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)("### How points are earned", earnings.flatMap((line) => (line ? [`- ${line}`] : [])).join("\n"), limits.filter(Boolean).join(" "));
}


/***/ }),

/***/ 9150:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DW: () => (/* binding */ profileUrl),
/* harmony export */   IU: () => (/* binding */ rawUrl),
/* harmony export */   Wg: () => (/* binding */ playerBadgePath),
/* harmony export */   XA: () => (/* binding */ pullUrl),
/* harmony export */   fi: () => (/* binding */ pageUrl),
/* harmony export */   iw: () => (/* binding */ fileUrl),
/* harmony export */   nF: () => (/* binding */ avatarUrl),
/* harmony export */   sB: () => (/* binding */ playerPagePath)
/* harmony export */ });
/* harmony import */ var _scoring_names_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6517);
// Where the data lives, and the addresses that follow from that.

/** Brackets would end a Markdown link, and a comma would end a srcset. */
function encodePath(...parts) {
    const path = parts.filter(Boolean).join("/");
    if (/^[\w./-]*$/.test(path))
        return path;
    const encoded = encodeURIComponent(path).replaceAll("%2F", "/");
    return encoded.replace(/[()'*!]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}
const inBranch = (view) => (site, path) => `${site.server}/${encodePath(site.repository, view, site.branch, site.directory, path)}`;
const fileUrl = inBranch("blob");
/** Unlike raw.githubusercontent.com, this works in private repositories and on Enterprise Server. */
const rawUrl = inBranch("raw");
const pageUrl = (site) => fileUrl(site, "README.md");
const pullUrl = ({ server }, { repository, number }) => `${server}/${encodePath(repository)}/pull/${number}`;
/** Undefined where no account is known to have the login. */
const profileUrl = ({ server }, { id, login, ownsLogin }) => id !== null && ownsLogin ? `${server}/${encodePath(login)}` : undefined;
function avatarUrl(site, player) {
    if (player.id !== null && site.server === "https://github.com") {
        return `https://avatars.githubusercontent.com/u/${player.id}?s=64`;
    }
    const profile = profileUrl(site, player);
    return profile && `${profile}.png?size=64`;
}
const playerPagePath = (login) => `players/${(0,_scoring_names_js__WEBPACK_IMPORTED_MODULE_0__/* .loginKey */ .H$)(login)}.md`;
const playerBadgePath = (login) => `badges/players/${(0,_scoring_names_js__WEBPACK_IMPORTED_MODULE_0__/* .loginKey */ .H$)(login)}.svg`;


/***/ }),

/***/ 893:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   FV: () => (/* binding */ escapeMarkdown),
/* harmony export */   IE: () => (/* binding */ ordinal),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   X: () => (/* binding */ escapeXml),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   hH: () => (/* binding */ escapeTags),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   l2: () => (/* binding */ capitalized),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   x8: () => (/* binding */ signed)
/* harmony export */ });
// Making outside text safe to show, and numbers easy to read.
// eslint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]+|\p{Surrogate}/gu;
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/** Without line breaks, terminal escapes, direction overrides, or anything else that XML forbids. */
const oneLine = (text) => text.replace(UNPRINTABLE, " ").trim();
const escapeXml = (text) => oneLine(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);
const escapeTags = (text) => oneLine(text).replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark);
/** Safe in a line or a table cell, but not as the very start of a line. An underscore inside a word means nothing. */
function escapeMarkdown(text) {
    return escapeTags(text).replace(/[\\`*[\]|~#$]|(?<![a-z0-9])_|_(?![a-z0-9])|:(?=\S)|(?<=www)\./gi, "\\$&");
}
/** At most `length` code units, never cut inside a character. */
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
function number(value) {
    if (Number.isInteger(value) && Math.abs(value) < 1000)
        return String(value);
    const [whole = "", fraction] = String(Number(value.toFixed(6))).split(".");
    return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction === undefined ? "" : `.${fraction}`);
}
const signed = (value) => (value < 0 ? number(value) : `+${number(value)}`);
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
function ordinal(place) {
    const isTeen = Math.floor(place / 10) % 10 === 1;
    return `${number(place)}${(isTeen ? undefined : ["th", "st", "nd", "rd"][place % 10]) ?? "th"}`;
}
/** "a, b and c", or past `most` names, "a, b and 3 more". */
function listed(names, most = Infinity, conjunction = "and") {
    const shown = names.length > most ? [...names.slice(0, most), `${number(names.length - most)} more`] : names;
    return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1) ?? ""}`;
}
const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** The result for the highest limit, halving from `most`, that stays within `bytes`. */
function within(bytes, most, render) {
    const text = render(most);
    return most < 1 || Buffer.byteLength(text) <= bytes ? text : within(bytes, Math.floor(most / 2), render);
}


/***/ }),

/***/ 3112:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ achievementName),
/* harmony export */   C0: () => (/* binding */ medal),
/* harmony export */   FV: () => (/* binding */ TYPE_WORDS),
/* harmony export */   LV: () => (/* binding */ missReason),
/* harmony export */   Ot: () => (/* binding */ dayName),
/* harmony export */   V5: () => (/* binding */ NO_DATA),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   Wp: () => (/* binding */ TRACK_WORDS),
/* harmony export */   bD: () => (/* binding */ shortMonth),
/* harmony export */   dN: () => (/* binding */ periodName),
/* harmony export */   g6: () => (/* binding */ monthName),
/* harmony export */   j5: () => (/* binding */ INCOMPLETE),
/* harmony export */   qC: () => (/* binding */ deedName),
/* harmony export */   xb: () => (/* binding */ effort)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(893);

const NO_DATA = "No ranking data";
const INCOMPLETE = "This board is incomplete: some history is still unread. The next run goes on with it.";
const TYPE_WORDS = {
    pull_requests_made: { column: "Opened", deed: "Opened", most: "Most opened" },
    pull_requests_merged: { column: "Merged", deed: "Merged", most: "Most merged" },
    pull_request_reviews_done: { column: "Reviews", deed: "Reviewed", most: "Most reviews" },
    acceptance_reviews_done: { column: "Approvals", deed: "Approved", most: "Most approvals" },
    label_points: { column: "Labels", deed: "Label", most: "Most label points" },
    award_points: { column: "Awards", deed: "Award", most: "Most award points" },
};
const medal = (rank) => ["🥇", "🥈", "🥉"][rank - 1] ?? String(rank);
const points = (total) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(total, "point");
const MONTHS = "January February March April May June July August September October November December".split(" ");
const nameOfMonth = (day) => MONTHS[Number(day.slice(5, 7)) - 1] ?? "";
const shortMonth = (day) => nameOfMonth(day).slice(0, 3);
const monthName = (day) => `${nameOfMonth(day)} ${day.slice(0, 4)}`;
const dayAndMonth = (day) => `${Number(day.slice(8))} ${shortMonth(day)}`;
const dayName = (day) => `${dayAndMonth(day)} ${day.slice(0, 4)}`;
function periodName({ from, to }) {
    if (from === to)
        return dayName(to);
    if (from.slice(0, 7) === to.slice(0, 7))
        return `${Number(from.slice(8))}–${dayName(to)}`;
    return `${from.slice(0, 4) === to.slice(0, 4) ? dayAndMonth(from) : dayName(from)} – ${dayName(to)}`;
}
/** "3 merges and 5 reviews by 4 people" */
function effort({ sums, participants }) {
    const deeds = [
        [sums.pull_requests_made, "new pull request"],
        [sums.pull_requests_merged, "merge"],
        [sums.pull_request_reviews_done, "review"],
    ];
    const done = deeds.flatMap(([count, noun]) => (count ? [(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, noun)] : []));
    const people = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(participants, "person", "people");
    return done.length > 0 ? `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(done)} by ${people}` : `${people} took part`;
}
const TRACK_WORDS = {
    merges: "Merges",
    reviews: "Reviews",
    authors: "People reviewed",
};
function achievementName(achievement) {
    switch (achievement.kind) {
        case "merges":
            return `${achievement.count === 1 ? "first" : (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ordinal */ .IE)(achievement.count)} merge`;
        case "reviews":
            return `${achievement.count === 1 ? "first" : (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .ordinal */ .IE)(achievement.count)} review`;
        case "authors":
            return `reviewed for ${achievement.count} different people`;
        case "month-won":
            return `won ${monthName(achievement.month)}`;
        case "best-month":
            return `personal best month (${points(achievement.points)} in ${monthName(achievement.month)})`;
    }
}
const REASONS = {
    "closed-unmerged": () => "it was closed without merging",
    "ignored-label": (label) => `it is labelled “${label}”`,
    "missing-label": () => "it has none of the labels that this game requires",
    "other-branch": (branch) => `it was made against “${branch}”, a branch that does not count`,
    void: () => "the config declares it void",
    "before-since": () => "it was before this game began",
    "own-pull": () => "it is the reviewer’s own pull request",
    "own-copilot-pull": () => "it is a Copilot pull request assigned to the reviewer",
    "after-close": () => "the review came after the merge or close",
    dismissed: () => "the review was dismissed, so it counts as a review but not as an approval",
    "already-reviewed": () => "only one review counts per pull request",
};
const missReason = ({ reason, note }) => REASONS[reason](note ?? "");
/** "Merged", or "Award: Ran the workshop". */
function deedName({ type, note }) {
    const hasNote = note && (type === "label_points" || type === "award_points");
    return hasNote ? `${TYPE_WORDS[type].deed}: ${note}` : TYPE_WORDS[type].deed;
}


/***/ }),

/***/ 7331:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ monthOf),
/* harmony export */   Iq: () => (/* binding */ parseDay),
/* harmony export */   QO: () => (/* binding */ dayReader),
/* harmony export */   RW: () => (/* binding */ isoMonthOf),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   gx: () => (/* binding */ weekOf),
/* harmony export */   im: () => (/* binding */ formatDay)
/* harmony export */ });
/* harmony import */ var _ledger_records_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9791);
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7931);


const DAY_MS = _ledger_records_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ * 1000;
const parseDay = (day) => Date.parse(`${day}T00:00:00Z`) / DAY_MS;
const formatDay = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((day) => new Date(day * DAY_MS).toISOString().slice(0, 10));
const isWithin = (day, { from, to }) => from <= day && day <= to;
/** Not through `formatDay`, which is slow, since this is asked of every day in history. */
const isoMonthOf = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((day) => {
    const date = new Date(day * DAY_MS);
    return [String(date.getUTCFullYear()).padStart(4, "0"), String(date.getUTCMonth() + 1).padStart(2, "0")].join("-");
});
function weekOf(day) {
    const monday = day - ((new Date(day * DAY_MS).getUTCDay() + 6) % 7);
    return { from: monday, to: monday + 6 };
}
function monthOf(day) {
    const from = parseDay(`${isoMonthOf(day)}-01`);
    return { from, to: parseDay(`${isoMonthOf(from + 31)}-01`) - 1 };
}
/** Returns the function that gives the calendar day of a moment in `timezone`. */
function dayReader(timezone) {
    if (timezone === "UTC")
        return (at) => Math.floor(at / _ledger_records_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
    const offsetAt = offsetReader(timezone);
    // Intl is too slow to ask about every record, so it is asked once a week, and more only around a clock change.
    const offsetInWeek = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((week) => offsetAt(week * _ledger_records_js__WEBPACK_IMPORTED_MODULE_0__/* .WEEK */ .V8));
    const offsetOnDay = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((day) => offsetAt(day * _ledger_records_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_));
    const steadyOffset = (offsetIn, step) => offsetIn(step) === offsetIn(step + 1) ? offsetIn(step) : undefined;
    return (at) => {
        const offset = steadyOffset(offsetInWeek, Math.floor(at / _ledger_records_js__WEBPACK_IMPORTED_MODULE_0__/* .WEEK */ .V8)) ??
            steadyOffset(offsetOnDay, Math.floor(at / _ledger_records_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_)) ??
            offsetAt(at);
        return Math.floor((at + offset) / _ledger_records_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
    };
}
function offsetReader(timeZone) {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    return (at) => {
        const [, sign, hours = 0, minutes = 0] = /GMT([+\u2212-])(\d+):(\d+)/.exec(format.format(at * 1000)) ?? [];
        return (sign === "+" ? 60 : -60) * (Number(hours) * 60 + Number(minutes));
    };
}


/***/ }),

/***/ 6517:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ slipsBetween),
/* harmony export */   H$: () => (/* binding */ loginKey),
/* harmony export */   jF: () => (/* binding */ fitsPattern),
/* harmony export */   kJ: () => (/* binding */ labelKey)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1916);
// How the names in a config are matched with GitHub's.

const labelKey = (label) => label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "") || label;
const loginKey = (login) => login.replace(/^@/, "").toLowerCase();
/** Whether `name` fits `pattern`, in which `*` stands for any text. */
function fitsPattern(name, pattern) {
    const [head = "", ...middle] = pattern.split("*");
    const tail = middle.pop();
    if (tail === undefined)
        return name === pattern;
    let position = head.length;
    for (const part of middle) {
        const found = name.indexOf(part, position);
        if (found < 0)
            return false;
        position = found + part.length;
    }
    return name.startsWith(head) && name.endsWith(tail) && position <= name.length - tail.length;
}
/** How many typing slips turn one word into the other. Two swapped letters are one slip. */
function slipsBetween(a, b) {
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b);
    const sorted = (word) => word.split("").sort().join("");
    return edits === 2 && sorted(a) === sorted(b) ? 1 : edits;
}


/***/ }),

/***/ 9554:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ DEED_TYPES),
/* harmony export */   fh: () => (/* binding */ scoreTypesIn),
/* harmony export */   jb: () => (/* binding */ loginsByKey),
/* harmony export */   mm: () => (/* binding */ weightOf),
/* harmony export */   vO: () => (/* binding */ SCORE_TYPES)
/* harmony export */ });
/** The score types that count deeds. Each has a weight. */
const DEED_TYPES = [
    "pull_requests_made",
    "pull_requests_merged",
    "pull_request_reviews_done",
    "acceptance_reviews_done",
];
/** The last two hold points, not counts, and are in play only when the config has labels or awards. */
const SCORE_TYPES = [...DEED_TYPES, "label_points", "award_points"];
function scoreTypesIn({ labels, awards }) {
    const types = [...DEED_TYPES];
    if (labels.length > 0)
        types.push("label_points");
    if (awards.length > 0)
        types.push("award_points");
    return types;
}
/** The logins under each key of the config that names players who take part. */
const loginsByKey = ({ only, teams, awards }) => ({
    "only.players": only.players,
    teams: teams.flatMap(({ members }) => members),
    awards: awards.map(({ player }) => player),
});
const weightOf = (type, { weights }) => type === "label_points" || type === "award_points" ? 1 : weights[type];


/***/ }),

/***/ 635:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ viewOf),
/* harmony export */   p: () => (/* binding */ pageOwnersOf)
/* harmony export */ });
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3824);
/* harmony import */ var _render_site_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9150);
/* harmony import */ var _scoring_names_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6517);



/** Longer than any login, and short enough for any file system. */
const MAX_FILE_LOGIN = 100;
/** Those who get a page, by file name. A name that someone else's file already has is left alone. */
function pageOwnersOf(stored, data, standings) {
    const { files } = stored.snapshot;
    const own = new Set(data.published.map(([login]) => login));
    const isFree = (login) => own.has(login) || !(files.has((0,_render_site_js__WEBPACK_IMPORTED_MODULE_1__/* .playerPagePath */ .sB)(login)) || files.has((0,_render_site_js__WEBPACK_IMPORTED_MODULE_1__/* .playerBadgePath */ .Wg)(login)));
    const named = standings.statements.map((statement) => [(0,_scoring_names_js__WEBPACK_IMPORTED_MODULE_2__/* .loginKey */ .H$)(statement.login), statement]);
    return new Map(named.filter(([login]) => _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .FILE_LOGIN */ .TL.test(login) && login.length <= MAX_FILE_LOGIN && isFree(login)));
}
/** `addressOf` turns a stored file's path into a link, if the reader can reach it. */
function viewOf(edition, addressOf) {
    const pageOf = ({ id, login }) => edition.pageOwners.get((0,_scoring_names_js__WEBPACK_IMPORTED_MODULE_2__/* .loginKey */ .H$)(login))?.id === id ? addressOf((0,_render_site_js__WEBPACK_IMPORTED_MODULE_1__/* .playerPagePath */ .sB)(login)) : undefined;
    return { standings: edition.standings, site: edition.site, pageOf };
}


/***/ }),

/***/ 2613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 5317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 6982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 8611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 5692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 9278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 4589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 6698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 7540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 2467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 4708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 1692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 3136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 3429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 5919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 3193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 3557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 4756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 9023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 7934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BpQ: () => (/* binding */ minLength),
/* harmony export */   BuJ: () => (/* binding */ getDotPath),
/* harmony export */   CxQ: () => (/* binding */ strictTuple),
/* harmony export */   FsL: () => (/* binding */ pipe),
/* harmony export */   H0v: () => (/* binding */ rawCheck),
/* harmony export */   Ikc: () => (/* binding */ object),
/* harmony export */   KIO: () => (/* binding */ picklist),
/* harmony export */   L5J: () => (/* binding */ unknown),
/* harmony export */   PVZ: () => (/* binding */ tuple),
/* harmony export */   Ru6: () => (/* binding */ maxLength),
/* harmony export */   TjK: () => (/* binding */ map),
/* harmony export */   Wwf: () => (/* binding */ minValue),
/* harmony export */   Y2b: () => (/* binding */ safeInteger),
/* harmony export */   YOg: () => (/* binding */ array),
/* harmony export */   YjP: () => (/* binding */ string),
/* harmony export */   _$n: () => (/* binding */ isoDate),
/* harmony export */   aig: () => (/* binding */ number),
/* harmony export */   cGV: () => (/* binding */ maxValue),
/* harmony export */   cl6: () => (/* binding */ nullish),
/* harmony export */   euz: () => (/* binding */ literal),
/* harmony export */   g1P: () => (/* binding */ record),
/* harmony export */   h_: () => (/* binding */ description),
/* harmony export */   is: () => (/* binding */ is),
/* harmony export */   lqM: () => (/* binding */ optional),
/* harmony export */   mee: () => (/* binding */ nullable),
/* harmony export */   ndf: () => (/* binding */ integer),
/* harmony export */   pdi: () => (/* binding */ transform),
/* harmony export */   qTj: () => (/* binding */ partialCheck),
/* harmony export */   qgA: () => (/* binding */ parse),
/* harmony export */   xLC: () => (/* binding */ safeParse),
/* harmony export */   yGV: () => (/* binding */ regex),
/* harmony export */   yb2: () => (/* binding */ getMetadata),
/* harmony export */   yuE: () => (/* binding */ metadata),
/* harmony export */   z6Y: () => (/* binding */ check),
/* harmony export */   zMY: () => (/* binding */ boolean)
/* harmony export */ });
/* unused harmony exports BASE64_REGEX, BIC_REGEX, CUID2_REGEX, DECIMAL_REGEX, DIGITS_REGEX, DOMAIN_REGEX, EMAIL_REGEX, EMOJI_REGEX, HEXADECIMAL_REGEX, HEX_COLOR_REGEX, IMEI_REGEX, IPV4_REGEX, IPV6_REGEX, IP_REGEX, ISO_DATE_REGEX, ISO_DATE_TIME_REGEX, ISO_DATE_TIME_SECOND_REGEX, ISO_TIMESTAMP_REGEX, ISO_TIME_REGEX, ISO_TIME_SECOND_REGEX, ISO_WEEK_REGEX, ISRC_REGEX, JWS_COMPACT_REGEX, KSUID_REGEX, MAC48_REGEX, MAC64_REGEX, MAC_REGEX, NANO_ID_REGEX, OCTAL_REGEX, RFC_EMAIL_REGEX, SLUG_REGEX, ULID_REGEX, UUID_REGEX, ValiError, _addIssue, _cloneDataset, _formatCase, _getByteCount, _getCodePointCount, _getGraphemeCount, _getLastMetadata, _getWordCount, _isLuhnAlgo, _isSameValueZero, _isValidObjectKey, _isValueMatch, _joinExpects, _standardSchema, _stringify, any, args, argsAsync, arrayAsync, assert, awaitAsync, base64, bic, bigint, blob, brand, bytes, cache, cacheAsync, checkAsync, checkItems, checkItemsAsync, codePoints, config, creditCard, cuid2, custom, customAsync, date, decimal, deleteGlobalConfig, deleteGlobalMessage, deleteSchemaMessage, deleteSpecificMessage, digits, domain, email, emoji, empty, endsWith, entries, entriesFromList, entriesFromObjects, enum, enum_, everyItem, exactOptional, exactOptionalAsync, examples, excludes, fallback, fallbackAsync, file, filterItems, findItem, finite, flatten, flavor, forward, forwardAsync, function, function_, getDefault, getDefaults, getDefaultsAsync, getDescription, getExamples, getFallback, getFallbacks, getFallbacksAsync, getGlobalConfig, getGlobalMessage, getSchemaMessage, getSpecificMessage, getTitle, graphemes, gtValue, guard, hash, hexColor, hexadecimal, imei, includes, instance, intersect, intersectAsync, ip, ipv4, ipv6, isOfKind, isOfType, isValiError, isbn, isoDateTime, isoDateTimeSecond, isoTime, isoTimeSecond, isoTimestamp, isoWeek, isrc, jwsCompact, keyof, ksuid, lazy, lazyAsync, length, looseObject, looseObjectAsync, looseTuple, looseTupleAsync, ltValue, mac, mac48, mac64, mapAsync, mapItems, maxBytes, maxCodePoints, maxEntries, maxGraphemes, maxSize, maxWords, message, mimeType, minBytes, minCodePoints, minEntries, minGraphemes, minSize, minWords, multipleOf, nan, nanoid, never, nonEmpty, nonNullable, nonNullableAsync, nonNullish, nonNullishAsync, nonOptional, nonOptionalAsync, nonTrimmed, normalize, notBytes, notCodePoints, notEntries, notGraphemes, notLength, notSize, notValue, notValues, notWords, null, null_, nullableAsync, nullishAsync, objectAsync, objectWithRest, objectWithRestAsync, octal, omit, optionalAsync, parseAsync, parseBoolean, parseJson, parser, parserAsync, partial, partialAsync, partialCheckAsync, pick, pipeAsync, promise, rawCheckAsync, rawTransform, rawTransformAsync, readonly, recordAsync, reduceItems, required, requiredAsync, returns, returnsAsync, rfcEmail, safeParseAsync, safeParser, safeParserAsync, set, setAsync, setGlobalConfig, setGlobalMessage, setSchemaMessage, setSpecificMessage, size, slug, someItem, sortItems, startsWith, strictObject, strictObjectAsync, strictTupleAsync, stringifyJson, summarize, symbol, title, toBigint, toBoolean, toCamelCase, toDate, toKebabCase, toLowerCase, toMaxValue, toMinValue, toNumber, toPascalCase, toSnakeCase, toString, toUpperCase, transformAsync, trim, trimEnd, trimStart, trimmed, tupleAsync, tupleWithRest, tupleWithRestAsync, ulid, undefined, undefined_, undefinedable, undefinedableAsync, union, unionAsync, unwrap, url, uuid, value, values, variant, variantAsync, void, void_, words */
//#region src/storages/globalConfig/globalConfig.ts
let store$4;
const DEFAULT_CONFIG = {
	lang: void 0,
	message: void 0,
	abortEarly: void 0,
	abortPipeEarly: void 0
};
/**
* Sets the global configuration.
*
* @param config The configuration.
*/
function setGlobalConfig(config$1) {
	store$4 = {
		...store$4,
		...config$1
	};
}
/**
* Returns the global configuration.
*
* @param config The config to merge.
*
* @returns The configuration.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalConfig(config$1) {
	if (!config$1 && !store$4) return DEFAULT_CONFIG;
	return {
		lang: config$1?.lang ?? store$4?.lang,
		message: config$1?.message,
		abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
		abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
	};
}
/**
* Deletes the global configuration.
*/
function deleteGlobalConfig() {
	store$4 = void 0;
}

//#endregion
//#region src/storages/globalMessage/globalMessage.ts
let store$3;
/**
* Sets a global error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setGlobalMessage(message$1, lang) {
	if (!store$3) store$3 = /* @__PURE__ */ new Map();
	store$3.set(lang, message$1);
}
/**
* Returns a global error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalMessage(lang) {
	return store$3?.get(lang);
}
/**
* Deletes a global error message.
*
* @param lang The language of the message.
*/
function deleteGlobalMessage(lang) {
	store$3?.delete(lang);
}

//#endregion
//#region src/storages/schemaMessage/schemaMessage.ts
let store$2;
/**
* Sets a schema error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setSchemaMessage(message$1, lang) {
	if (!store$2) store$2 = /* @__PURE__ */ new Map();
	store$2.set(lang, message$1);
}
/**
* Returns a schema error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSchemaMessage(lang) {
	return store$2?.get(lang);
}
/**
* Deletes a schema error message.
*
* @param lang The language of the message.
*/
function deleteSchemaMessage(lang) {
	store$2?.delete(lang);
}

//#endregion
//#region src/storages/specificMessage/specificMessage.ts
let store$1;
/**
* Sets a specific error message.
*
* @param reference The identifier reference.
* @param message The error message.
* @param lang The language of the message.
*/
function setSpecificMessage(reference, message$1, lang) {
	if (!store$1) store$1 = /* @__PURE__ */ new Map();
	if (!store$1.get(reference)) store$1.set(reference, /* @__PURE__ */ new Map());
	store$1.get(reference).set(lang, message$1);
}
/**
* Returns a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSpecificMessage(reference, lang) {
	return store$1?.get(reference)?.get(lang);
}
/**
* Deletes a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*/
function deleteSpecificMessage(reference, lang) {
	store$1?.get(reference)?.delete(lang);
}

//#endregion
//#region src/utils/_stringify/_stringify.ts
/**
* Stringifies an unknown input to a literal or type string.
*
* @param input The unknown input.
*
* @returns A literal or type string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _stringify(input) {
	const type = typeof input;
	if (type === "string") return `"${input}"`;
	if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
	if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
	return type;
}

//#endregion
//#region src/utils/_addIssue/_addIssue.ts
/**
* Adds an issue to the dataset.
*
* @param context The issue context.
* @param label The issue label.
* @param dataset The input dataset.
* @param config The configuration.
* @param other The optional props.
*
* @internal
*/
function _addIssue(context, label, dataset, config$1, other) {
	const input = other && "input" in other ? other.input : dataset.value;
	const expected = other?.expected ?? context.expects ?? null;
	const received = other?.received ?? /* @__PURE__ */ _stringify(input);
	const issue = {
		kind: context.kind,
		type: context.type,
		input,
		expected,
		received,
		message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
		requirement: context.requirement,
		path: other?.path,
		issues: other?.issues,
		lang: config$1.lang,
		abortEarly: config$1.abortEarly,
		abortPipeEarly: config$1.abortPipeEarly
	};
	const isSchema = context.kind === "schema";
	const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
	if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
	if (isSchema) dataset.typed = false;
	if (dataset.issues) dataset.issues.push(issue);
	else dataset.issues = [issue];
}

//#endregion
//#region src/utils/_cloneDataset/_cloneDataset.ts
/**
* Creates a shallow copy of a dataset.
*
* Hint: The `value` is copied by reference, but the `issues` array, its issues
* and their `path` arrays are cloned to avoid reusing mutable dataset state
* across multiple runs. Mutating a returned object or array value can
* therefore affect later cache hits that reuse the same cached output.
*
* @param dataset The output dataset.
*
* @returns The copied output dataset.
*/
/* @__NO_SIDE_EFFECTS__ */
function _cloneDataset(dataset) {
	return {
		typed: dataset.typed,
		value: dataset.value,
		issues: dataset.issues?.map((issue) => ({
			...issue,
			path: issue.path && [...issue.path]
		}))
	};
}

//#endregion
//#region src/utils/_formatCase/_formatCase.ts
/**
* Splits a string into lowercase words and rejoins them with the given
* separator and capitalization rules.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries. Whether the first or subsequent words are
* capitalized is controlled by `capFirst` and `capRest`.
*
* Hint: Implemented in a single pass that emits directly to the result
* string to avoid an intermediate `string[]` allocation. ASCII chars are
* classified via char codes to skip `.toLowerCase()` and `.toUpperCase()`
* method calls in the common case.
*
* Hint: Digits are treated as a separate character class, so `item2Name`
* yields `item2` and `name` rather than `item`, `2` and `name`.
*
* @param input The input string.
* @param separator The string inserted between words.
* @param capFirst Whether to capitalize the first word.
* @param capRest Whether to capitalize subsequent words.
*
* @returns The formatted string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _formatCase(input, separator, capFirst, capRest) {
	let result = "";
	let firstWord = true;
	let start = 0;
	let prev = 0;
	let prevPrev = 0;
	let prevStart = 0;
	const flush = (end) => {
		if (end > start) {
			let word = input.slice(start, end).toLowerCase();
			if (firstWord ? capFirst : capRest) {
				const firstCode = word.charCodeAt(0);
				if (firstCode >= 97 && firstCode <= 122) word = String.fromCharCode(firstCode - 32) + word.slice(1);
				else {
					const charLen = firstCode >= 55296 && firstCode <= 56319 ? 2 : 1;
					word = word.slice(0, charLen).toUpperCase() + word.slice(charLen);
				}
			}
			result += firstWord ? word : separator + word;
			firstWord = false;
		}
	};
	for (let index = 0; index < input.length; index++) {
		const code = input.charCodeAt(index);
		let type;
		let charLen = 1;
		if (code === 32 || code === 9 || code === 10 || code === 11 || code === 12 || code === 13 || code === 45 || code === 95) {
			flush(index);
			start = index + 1;
			type = 0;
		} else if (code < 128) type = code >= 65 && code <= 90 ? 1 : code >= 97 && code <= 122 ? 2 : 3;
		else {
			const char = String.fromCodePoint(input.codePointAt(index));
			charLen = char.length;
			const charLower = char.toLowerCase();
			type = charLower === char.toUpperCase() ? 3 : char === charLower ? 2 : 1;
		}
		if (type === 1 && (prev === 2 || prev === 3) && index > start) {
			flush(index);
			start = index;
		} else if (type === 2 && prev === 1 && prevPrev === 1 && prevStart > start) {
			flush(prevStart);
			start = prevStart;
		}
		prevPrev = prev;
		prev = type;
		prevStart = index;
		index += charLen - 1;
	}
	flush(input.length);
	return result;
}

//#endregion
//#region src/utils/_getByteCount/_getByteCount.ts
let textEncoder;
/**
* Returns the byte count of the input.
*
* @param input The input to be measured.
*
* @returns The byte count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getByteCount(input) {
	if (!textEncoder) textEncoder = new TextEncoder();
	return textEncoder.encode(input).length;
}

//#endregion
//#region src/utils/_getCodePointCount/_getCodePointCount.ts
/**
* Returns the code point count of the input.
*
* @param input The input to be measured.
*
* @returns The code point count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getCodePointCount(input) {
	let count = input.length;
	const lengthMinus1 = input.length - 1;
	for (let i = 0; i < lengthMinus1;) if (input.codePointAt(i) <= 65535) i++;
	else {
		i += 2;
		count--;
	}
	return count;
}

//#endregion
//#region src/utils/_getGraphemeCount/_getGraphemeCount.ts
let segmenter;
/**
* Returns the grapheme count of the input.
*
* @param input The input to be measured.
*
* @returns The grapheme count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getGraphemeCount(input) {
	if (!segmenter) segmenter = new Intl.Segmenter();
	const segments = segmenter.segment(input);
	let count = 0;
	for (const _ of segments) count++;
	return count;
}

//#endregion
//#region src/utils/_getLastMetadata/_getLastMetadata.ts
/**
* Returns the last top-level value of a given metadata type from a schema
* using a breadth-first search that starts with the last item in the pipeline.
*
* @param schema The schema to search.
* @param type The metadata type.
*
* @returns The value, if any.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getLastMetadata(schema, type) {
	if ("pipe" in schema) {
		const nestedSchemas = [];
		for (let index = schema.pipe.length - 1; index >= 0; index--) {
			const item = schema.pipe[index];
			if (item.kind === "schema" && "pipe" in item) nestedSchemas.push(item);
			else if (item.kind === "metadata" && item.type === type) return item[type];
		}
		for (const nestedSchema of nestedSchemas) {
			const result = /* @__PURE__ */ _getLastMetadata(nestedSchema, type);
			if (result !== void 0) return result;
		}
	}
}

//#endregion
//#region src/utils/_getWordCount/_getWordCount.ts
let store;
/**
* Returns the word count of the input.
*
* @param locales The locales to be used.
* @param input The input to be measured.
*
* @returns The word count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getWordCount(locales, input) {
	if (!store) store = /* @__PURE__ */ new Map();
	const key = String(locales);
	let segmenter$1 = store.get(key);
	if (!segmenter$1) {
		segmenter$1 = new Intl.Segmenter(locales, { granularity: "word" });
		store.set(key, segmenter$1);
	}
	const segments = segmenter$1.segment(input);
	let count = 0;
	for (const segment of segments) if (segment.isWordLike) count++;
	return count;
}

//#endregion
//#region src/utils/_isLuhnAlgo/_isLuhnAlgo.ts
/**
* Checks whether a string with numbers corresponds to the luhn algorithm.
*
* @param input The input to be checked.
*
* @returns Whether input is valid.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isLuhnAlgo(input) {
	let index = input.length;
	let bit = 1;
	let sum = 0;
	while (index) {
		const charCode = input.charCodeAt(--index);
		if (charCode >= 48 && charCode <= 57) {
			const value$1 = charCode - 48;
			bit ^= 1;
			sum += bit ? value$1 > 4 ? value$1 * 2 - 9 : value$1 * 2 : value$1;
		}
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/utils/_isSameValueZero/_isSameValueZero.ts
/**
* Compares two values using the SameValueZero algorithm, which treats `NaN`
* as equal to itself unlike `===`.
*
* @param value1 The first value.
* @param value2 The second value.
*
* @returns Whether the values are equal.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isSameValueZero(value1, value2) {
	return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}

//#endregion
//#region src/utils/_isValidObjectKey/_isValidObjectKey.ts
/**
* Disallows inherited object properties and prevents object prototype
* pollution by disallowing certain keys.
*
* @param object The object to check.
* @param key The key to check.
*
* @returns Whether the key is allowed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValidObjectKey(object$1, key) {
	return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}

//#endregion
//#region src/utils/_isValueMatch/_isValueMatch.ts
/**
* Checks whether a value matches a value action requirement.
*
* @param requirement The value action requirement.
* @param value The value to check.
*
* @returns Whether the value matches the requirement.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValueMatch(requirement, value$1) {
	return Number.isNaN(requirement) && Number.isNaN(value$1) || requirement <= value$1 && requirement >= value$1;
}

//#endregion
//#region src/utils/_joinExpects/_joinExpects.ts
/**
* Joins multiple `expects` values with the given separator.
*
* @param values The `expects` values.
* @param separator The separator.
*
* @returns The joined `expects` property.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _joinExpects(values$1, separator) {
	const list = [...new Set(values$1)];
	if (list.length > 1) return `(${list.join(` ${separator} `)})`;
	return list[0] ?? "never";
}

//#endregion
//#region src/utils/_standardSchema/_standardSchema.ts
/**
* Eagerly creates and attaches the Standard Schema properties of a schema.
*
* Hint: The contextual `this` type includes the standard properties that are
* attached before the schema is returned.
*
* @param schema The schema to attach standard properties to.
*
* @returns The schema with standard properties attached.
*
* @internal
*/
function _standardSchema(schema) {
	schema["~standard"] = {
		version: 1,
		vendor: "valibot",
		validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
	};
	return schema;
}

//#endregion
//#region src/utils/entriesFromList/entriesFromList.ts
/**
* Creates an object entries definition from a list of keys and a schema.
*
* @param list A list of keys.
* @param schema The schema of the keys.
*
* @returns The object entries.
*/
/* @__NO_SIDE_EFFECTS__ */
function entriesFromList(list, schema) {
	const entries$1 = {};
	for (const key of list) entries$1[key] = schema;
	return entries$1;
}

//#endregion
//#region src/utils/entriesFromObjects/entriesFromObjects.ts
/* @__NO_SIDE_EFFECTS__ */
function entriesFromObjects(schemas) {
	const entries$1 = {};
	for (const schema of schemas) Object.assign(entries$1, schema.entries);
	return entries$1;
}

//#endregion
//#region src/utils/getDotPath/getDotPath.ts
/* @__NO_SIDE_EFFECTS__ */
function getDotPath(issue) {
	if (issue.path) {
		let key = "";
		let separator = "";
		for (const item of issue.path) if (typeof item.key === "string" || typeof item.key === "number") {
			key += `${separator}${item.key}`;
			separator = ".";
		} else return null;
		return key;
	}
	return null;
}

//#endregion
//#region src/utils/isOfKind/isOfKind.ts
/**
* A generic type guard to check the kind of an object.
*
* @param kind The kind to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfKind(kind, object$1) {
	return object$1.kind === kind;
}

//#endregion
//#region src/utils/isOfType/isOfType.ts
/**
* A generic type guard to check the type of an object.
*
* @param type The type to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfType(type, object$1) {
	return object$1.type === type;
}

//#endregion
//#region src/utils/ValiError/ValiError.ts
/**
* A Valibot error with useful information.
*/
var ValiError = class extends Error {
	/**
	* Creates a Valibot error with useful information.
	*
	* @param issues The error issues.
	*/
	constructor(issues) {
		super(issues[0].message);
		this.name = "ValiError";
		this.issues = issues;
	}
};

//#endregion
//#region src/utils/isValiError/isValiError.ts
/**
* A type guard to check if an error is a ValiError.
*
* @param error The error to check.
*
* @returns Whether its a ValiError.
*/
/* @__NO_SIDE_EFFECTS__ */
function isValiError(error) {
	return error instanceof ValiError;
}

//#endregion
//#region src/actions/args/args.ts
/* @__NO_SIDE_EFFECTS__ */
function args(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: args,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const argsDataset = this.schema["~run"]({ value: args_ }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/args/argsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function argsAsync(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: argsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args$1) => {
				const argsDataset = await schema["~run"]({ value: args$1 }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/await/awaitAsync.ts
/**
* Creates an await transformation action.
*
* @returns An await action.
*/
/* @__NO_SIDE_EFFECTS__ */
function awaitAsync() {
	return {
		kind: "transformation",
		type: "await",
		reference: awaitAsync,
		async: true,
		async "~run"(dataset) {
			dataset.value = await dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/regex.ts
/**
* [Base64](https://en.wikipedia.org/wiki/Base64) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
* The group is written out instead of using `{4}` because V8 otherwise throws a
* `RangeError` for inputs longer than a few megabytes.
*/
const BASE64_REGEX = /^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u;
/**
* [BIC](https://en.wikipedia.org/wiki/ISO_9362) regex.
*/
const BIC_REGEX = /^[A-Z]{6}(?!00)[\dA-Z]{2}(?:[\dA-Z]{3})?$/u;
/**
* [Cuid2](https://github.com/paralleldrive/cuid2) regex.
*/
const CUID2_REGEX = /^[a-z][\da-z]*$/u;
/**
* [Decimal](https://en.wikipedia.org/wiki/Decimal) regex.
*/
const DECIMAL_REGEX = /^[+-]?(?:\d*\.)?\d+$/u;
/**
* [Digits](https://en.wikipedia.org/wiki/Numerical_digit) regex.
*/
const DIGITS_REGEX = /^\d+$/u;
/**
* [Domain name](https://en.wikipedia.org/wiki/Domain_name) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* ASCII-only validation. Internationalized domain names (IDNs) are not
* supported, including Punycode-encoded labels.
*/
const DOMAIN_REGEX = /^(?=.{1,253}$)(?:(?![Xx][Nn]--)[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z]{2,63}$/u;
/**
* [Email address](https://en.wikipedia.org/wiki/Email_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const EMAIL_REGEX = /^[\w+-]+(?:\.[\w+-]+)*@[\da-zA-Z]+(?:[.-][\da-zA-Z]+)*\.[a-zA-Z]{2,}$/u;
/**
* Emoji regex from [emoji-regex-xs](https://github.com/slevithan/emoji-regex-xs) v1.0.0 (MIT license).
*
* Hint: We decided against the newer `/^\p{RGI_Emoji}+$/v` regex because it is
* not supported in older runtimes and does not match all emoji.
*/
const EMOJI_REGEX = /^(?:[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation}))*)+$/u;
/**
* [Hexadecimal](https://en.wikipedia.org/wiki/Hexadecimal) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
/**
* [Hex color](https://en.wikipedia.org/wiki/Web_colors#Hex_triplet) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEX_COLOR_REGEX = /^#(?:[\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$/u;
/**
* [IMEI](https://en.wikipedia.org/wiki/International_Mobile_Equipment_Identity) regex.
*/
const IMEI_REGEX = /^\d{15}$|^\d{2}-\d{6}-\d{6}-\d$/u;
/**
* [IPv4](https://en.wikipedia.org/wiki/IPv4) regex.
*/
const IPV4_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$/u;
/**
* [IPv6](https://en.wikipedia.org/wiki/IPv6) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IPV6_REGEX = /^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [IP](https://en.wikipedia.org/wiki/IP_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IP_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$|^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date regex.
*/
const ISO_DATE_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time regex.
*/
const ISO_DATE_TIME_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time with seconds regex.
*/
const ISO_DATE_TIME_SECOND_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time regex.
*/
const ISO_TIME_REGEX = /^(?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time with seconds regex.
*/
const ISO_TIME_SECOND_REGEX = /^(?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) timestamp regex. Allows a
* space as a date/time separator and an optional space before the UTC offset.
*/
const ISO_TIMESTAMP_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) week regex.
*/
const ISO_WEEK_REGEX = /^\d{4}-W(?:0[1-9]|[1-4]\d|5[0-3])$/u;
/**
* [JWS compact serialization](https://datatracker.ietf.org/doc/html/rfc7515#section-3.1)
* regex.
*
* Hint: Empty payload and signature segments are allowed because the
* Base64URL-encoded representation of an empty octet sequence is an empty
* string. The groups are written out instead of using `{4}` because V8
* otherwise throws a `RangeError` for inputs longer than a few megabytes.
*/
const JWS_COMPACT_REGEX = /^(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?$/u;
/**
* [ISRC](https://en.wikipedia.org/wiki/International_Standard_Recording_Code) regex.
*/
const ISRC_REGEX = /^(?:[A-Z]{2}[A-Z\d]{3}\d{7}|[A-Z]{2}-[A-Z\d]{3}-\d{2}-\d{5})$/u;
/**
* [KSUID](https://github.com/segmentio/ksuid) regex.
*/
const KSUID_REGEX = /^[a-zA-Z0-9]{27}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 48 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC48_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 64 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC64_REGEX = /^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$|^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [Nano ID](https://github.com/ai/nanoid) regex.
*/
const NANO_ID_REGEX = /^[\w-]+$/u;
/**
* [Octal](https://en.wikipedia.org/wiki/Octal) regex.
*/
const OCTAL_REGEX = /^(?:0[oO])?[0-7]+$/u;
/**
* [RFC 5322 email address](https://datatracker.ietf.org/doc/html/rfc5322#section-3.4.1) regex.
*
* Hint: This regex was taken from the [HTML Living Standard Specification](https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address) and does not perfectly represent RFC 5322.
*/
const RFC_EMAIL_REGEX = /^[a-zA-Z0-9.!#$%&'*+\/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/**
* [Slug](https://en.wikipedia.org/wiki/Clean_URL#Slug) regex.
*/
const SLUG_REGEX = /^[\da-z]+(?:[-_][\da-z]+)*$/u;
/**
* [ULID](https://github.com/ulid/spec) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* Hint: The first character is restricted to `[0-7]` because the 48-bit
* timestamp cannot exceed 2^48-1, making the maximum valid ULID
* `7ZZZZZZZZZZZZZZZZZZZZZZZZZ` in Crockford's Base32 encoding.
*/
const ULID_REGEX = /^[0-7][\da-hjkmnp-tv-zA-HJKMNP-TV-Z]{25}$/u;
/**
* [UUID](https://en.wikipedia.org/wiki/Universally_unique_identifier) regex.
*
* Hint: Following [RFC 9562](https://www.rfc-editor.org/rfc/rfc9562), the version must be 1 to 8 and the variant must be `8`, `9`, `a` or `b`. The Nil and Max UUIDs follow neither rule but are valid as special cases.
*/
const UUID_REGEX = /^(?:[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}|0{8}-0{4}-0{4}-0{4}-0{12}|f{8}-f{4}-f{4}-f{4}-f{12})$/iu;

//#endregion
//#region src/actions/base64/base64.ts
/* @__NO_SIDE_EFFECTS__ */
function base64(message$1) {
	return {
		kind: "validation",
		type: "base64",
		reference: base64,
		async: false,
		expects: null,
		requirement: BASE64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Base64", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bic/bic.ts
/* @__NO_SIDE_EFFECTS__ */
function bic(message$1) {
	return {
		kind: "validation",
		type: "bic",
		reference: bic,
		async: false,
		expects: null,
		requirement: BIC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "BIC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/brand/brand.ts
/**
* Creates a brand transformation action.
*
* @param name The brand name.
*
* @returns A brand action.
*/
/* @__NO_SIDE_EFFECTS__ */
function brand(name) {
	return {
		kind: "transformation",
		type: "brand",
		reference: brand,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bytes/bytes.ts
/* @__NO_SIDE_EFFECTS__ */
function bytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "bytes",
		reference: bytes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 !== this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/check.ts
/* @__NO_SIDE_EFFECTS__ */
function check(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: check,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/checkAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: checkAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItems.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItems(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItems,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) for (let index = 0; index < dataset.value.length; index++) {
				const item = dataset.value[index];
				if (!this.requirement(item, index, dataset.value)) {
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItemsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItemsAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItemsAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed) {
				const requirementResults = await Promise.all(dataset.value.map(this.requirement));
				for (let index = 0; index < dataset.value.length; index++) if (!requirementResults[index]) {
					const item = dataset.value[index];
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/codePoints/codePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function codePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "code_points",
		reference: codePoints,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/creditCard/creditCard.ts
/**
* Credit card regex.
*/
const CREDIT_CARD_REGEX = /^(?:\d{13,19}|\d{4}(?: \d{3,6}){2,4}|\d{4}(?:-\d{3,6}){2,4})$/u;
/**
* Sanitize regex.
*/
const SANITIZE_REGEX = /[- ]/gu;
/**
* Provider regex list.
*/
const PROVIDER_REGEX_LIST = (/* unused pure expression or super */ null && ([
	/^3[47]\d{13}$/u,
	/^3(?:0[0-5]|[68]\d)\d{11,13}$/u,
	/^6(?:011|4[4-9]\d|5\d{2})\d{12,15}$/u,
	/^(?:2131|1800|35\d{3})\d{11}$/u,
	/^(?:5[1-5]\d{2}|222\d|22[3-9]\d|2[3-6]\d{2}|27[01]\d|2720)\d{12}$/u,
	/^(?:6[27]\d{14,17}|81\d{14,17})$/u,
	/^4\d{12}(?:\d{3,6})?$/u
]));
/* @__NO_SIDE_EFFECTS__ */
function creditCard(message$1) {
	return {
		kind: "validation",
		type: "credit_card",
		reference: creditCard,
		async: false,
		expects: null,
		requirement(input) {
			let sanitized;
			return CREDIT_CARD_REGEX.test(input) && (sanitized = input.replace(SANITIZE_REGEX, "")) && PROVIDER_REGEX_LIST.some((regex$1) => regex$1.test(sanitized)) && /* @__PURE__ */ _isLuhnAlgo(sanitized);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "credit card", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/cuid2/cuid2.ts
/* @__NO_SIDE_EFFECTS__ */
function cuid2(message$1) {
	return {
		kind: "validation",
		type: "cuid2",
		reference: cuid2,
		async: false,
		expects: null,
		requirement: CUID2_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Cuid2", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/decimal/decimal.ts
/* @__NO_SIDE_EFFECTS__ */
function decimal(message$1) {
	return {
		kind: "validation",
		type: "decimal",
		reference: decimal,
		async: false,
		expects: null,
		requirement: DECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "decimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/description/description.ts
/**
* Creates a description metadata action.
*
* @param description_ The description text.
*
* @returns A description action.
*/
/* @__NO_SIDE_EFFECTS__ */
function description(description_) {
	return {
		kind: "metadata",
		type: "description",
		reference: description,
		description: description_
	};
}

//#endregion
//#region src/actions/digits/digits.ts
/* @__NO_SIDE_EFFECTS__ */
function digits(message$1) {
	return {
		kind: "validation",
		type: "digits",
		reference: digits,
		async: false,
		expects: null,
		requirement: DIGITS_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "digits", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/domain/domain.ts
/* @__NO_SIDE_EFFECTS__ */
function domain(message$1) {
	return {
		kind: "validation",
		type: "domain",
		reference: domain,
		expects: null,
		async: false,
		requirement: DOMAIN_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "domain", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/email/email.ts
/* @__NO_SIDE_EFFECTS__ */
function email(message$1) {
	return {
		kind: "validation",
		type: "email",
		reference: email,
		expects: null,
		async: false,
		requirement: EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/emoji/emoji.ts
/* @__NO_SIDE_EFFECTS__ */
function emoji(message$1) {
	return {
		kind: "validation",
		type: "emoji",
		reference: emoji,
		async: false,
		expects: null,
		requirement: EMOJI_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "emoji", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/empty/empty.ts
/* @__NO_SIDE_EFFECTS__ */
function empty(message$1) {
	return {
		kind: "validation",
		type: "empty",
		reference: empty,
		async: false,
		expects: "0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > 0) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/endsWith/endsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function endsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "ends_with",
		reference: endsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.endsWith(this.requirement)) _addIssue(this, "end", dataset, config$1, { received: `"${dataset.value.slice(-this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/entries/entries.ts
/* @__NO_SIDE_EFFECTS__ */
function entries(requirement, message$1) {
	return {
		kind: "validation",
		type: "entries",
		reference: entries,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count !== this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/everyItem/everyItem.ts
/* @__NO_SIDE_EFFECTS__ */
function everyItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "every_item",
		reference: everyItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.every(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/examples/examples.ts
/**
* Creates an examples metadata action.
*
* @param examples_ The examples.
*
* @returns An examples action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function examples(examples_) {
	return {
		kind: "metadata",
		type: "examples",
		reference: examples,
		examples: examples_
	};
}

//#endregion
//#region src/actions/excludes/excludes.ts
/* @__NO_SIDE_EFFECTS__ */
function excludes(requirement, message$1) {
	const received = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "excludes",
		reference: excludes,
		async: false,
		expects: `!${received}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/filterItems/filterItems.ts
/* @__NO_SIDE_EFFECTS__ */
function filterItems(operation) {
	return {
		kind: "transformation",
		type: "filter_items",
		reference: filterItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.filter(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/findItem/findItem.ts
/* @__NO_SIDE_EFFECTS__ */
function findItem(operation) {
	return {
		kind: "transformation",
		type: "find_item",
		reference: findItem,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.find(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/finite/finite.ts
/* @__NO_SIDE_EFFECTS__ */
function finite(message$1) {
	return {
		kind: "validation",
		type: "finite",
		reference: finite,
		async: false,
		expects: null,
		requirement: Number.isFinite,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "finite", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/flavor/flavor.ts
/**
* Creates a flavor transformation action.
*
* @param name The flavor name.
*
* @returns A flavor action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function flavor(name) {
	return {
		kind: "transformation",
		type: "flavor",
		reference: flavor,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/graphemes/graphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function graphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "graphemes",
		reference: graphemes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/gtValue/gtValue.ts
/* @__NO_SIDE_EFFECTS__ */
function gtValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "gt_value",
		reference: gtValue,
		async: false,
		expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value > this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/guard/guard.ts
/* @__NO_SIDE_EFFECTS__ */
function guard(requirement, message$1) {
	return {
		kind: "transformation",
		type: "guard",
		reference: guard,
		async: false,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) {
				_addIssue(this, "input", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hash/hash.ts
/**
* Hash lengths object.
*/
const HASH_LENGTHS = {
	md4: 32,
	md5: 32,
	sha1: 40,
	sha256: 64,
	sha384: 96,
	sha512: 128,
	ripemd128: 32,
	ripemd160: 40,
	tiger128: 32,
	tiger160: 40,
	tiger192: 48,
	crc32: 8,
	crc32b: 8,
	adler32: 8
};
/* @__NO_SIDE_EFFECTS__ */
function hash(types, message$1) {
	return {
		kind: "validation",
		type: "hash",
		reference: hash,
		expects: null,
		async: false,
		requirement: RegExp(types.map((type) => `^[a-fA-F0-9]{${HASH_LENGTHS[type]}}$`).join("|"), "u"),
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hash", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexadecimal/hexadecimal.ts
/* @__NO_SIDE_EFFECTS__ */
function hexadecimal(message$1) {
	return {
		kind: "validation",
		type: "hexadecimal",
		reference: hexadecimal,
		async: false,
		expects: null,
		requirement: HEXADECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hexadecimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexColor/hexColor.ts
/* @__NO_SIDE_EFFECTS__ */
function hexColor(message$1) {
	return {
		kind: "validation",
		type: "hex_color",
		reference: hexColor,
		async: false,
		expects: null,
		requirement: HEX_COLOR_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hex color", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/imei/imei.ts
/* @__NO_SIDE_EFFECTS__ */
function imei(message$1) {
	return {
		kind: "validation",
		type: "imei",
		reference: imei,
		async: false,
		expects: null,
		requirement(input) {
			return IMEI_REGEX.test(input) && /* @__PURE__ */ _isLuhnAlgo(input);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "IMEI", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/includes/includes.ts
/* @__NO_SIDE_EFFECTS__ */
function includes(requirement, message$1) {
	const expects = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "includes",
		reference: includes,
		async: false,
		expects,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received: `!${expects}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/integer/integer.ts
/* @__NO_SIDE_EFFECTS__ */
function integer(message$1) {
	return {
		kind: "validation",
		type: "integer",
		reference: integer,
		async: false,
		expects: null,
		requirement: Number.isInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ip/ip.ts
/* @__NO_SIDE_EFFECTS__ */
function ip(message$1) {
	return {
		kind: "validation",
		type: "ip",
		reference: ip,
		async: false,
		expects: null,
		requirement: IP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IP", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv4/ipv4.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv4(message$1) {
	return {
		kind: "validation",
		type: "ipv4",
		reference: ipv4,
		async: false,
		expects: null,
		requirement: IPV4_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv4", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv6/ipv6.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv6(message$1) {
	return {
		kind: "validation",
		type: "ipv6",
		reference: ipv6,
		async: false,
		expects: null,
		requirement: IPV6_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv6", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn10.ts
/**
* [Validates an ISBN-10](https://en.wikipedia.org/wiki/ISBN#ISBN-10_check_digits).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-10, `false` otherwise.
*
* @internal
*/
function _isIsbn10(input) {
	let sum = 0;
	for (let i = 0; i < 10; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode === 88) sum += 10 * (10 - i);
		else if (charCode >= 48 && charCode <= 57) sum += (charCode - 48) * (10 - i);
		else return false;
	}
	return sum % 11 === 0;
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn13.ts
/**
* [Validates an ISBN-13](https://en.wikipedia.org/wiki/ISBN#ISBN-13_check_digit_calculation).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-13, `false` otherwise.
*
* @internal
*/
function _isIsbn13(input) {
	let sum = 0;
	for (let i = 0; i < 13; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode < 48 || charCode > 57) return false;
		sum += (charCode - 48) * (i % 2 === 0 ? 1 : 3);
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/actions/isbn/isbn.ts
/**
* ISBN separator regex.
*/
const ISBN_SEPARATOR_REGEX = /[- ]/gu;
/**
* ISBN-10 detection regex.
*/
const ISBN_10_DETECTION_REGEX = /^\d{9}[\dX]$/u;
/**
* ISBN-13 detection regex (978 or 979 prefix).
*/
const ISBN_13_DETECTION_REGEX = /^97[89]\d{10}$/u;
/* @__NO_SIDE_EFFECTS__ */
function isbn(message$1) {
	return {
		kind: "validation",
		type: "isbn",
		reference: isbn,
		async: false,
		expects: null,
		requirement(input) {
			const replacedInput = input.replace(ISBN_SEPARATOR_REGEX, "");
			if (ISBN_10_DETECTION_REGEX.test(replacedInput)) return _isIsbn10(replacedInput);
			else if (ISBN_13_DETECTION_REGEX.test(replacedInput)) return _isIsbn13(replacedInput);
			return false;
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "ISBN", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isrc/isrc.ts
/* @__NO_SIDE_EFFECTS__ */
function isrc(message$1) {
	return {
		kind: "validation",
		type: "isrc",
		reference: isrc,
		async: false,
		expects: null,
		requirement: ISRC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ISRC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDate/isoDate.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDate(message$1) {
	return {
		kind: "validation",
		type: "iso_date",
		reference: isoDate,
		async: false,
		expects: null,
		requirement: ISO_DATE_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTime/isoDateTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTime(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time",
		reference: isoDateTime,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTimeSecond/isoDateTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time_second",
		reference: isoDateTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTime/isoTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTime(message$1) {
	return {
		kind: "validation",
		type: "iso_time",
		reference: isoTime,
		async: false,
		expects: null,
		requirement: ISO_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimeSecond/isoTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_time_second",
		reference: isoTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimestamp/isoTimestamp.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimestamp(message$1) {
	return {
		kind: "validation",
		type: "iso_timestamp",
		reference: isoTimestamp,
		async: false,
		expects: null,
		requirement: ISO_TIMESTAMP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "timestamp", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoWeek/isoWeek.ts
/* @__NO_SIDE_EFFECTS__ */
function isoWeek(message$1) {
	return {
		kind: "validation",
		type: "iso_week",
		reference: isoWeek,
		async: false,
		expects: null,
		requirement: ISO_WEEK_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "week", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/jwsCompact/jwsCompact.ts
/* @__NO_SIDE_EFFECTS__ */
function jwsCompact(message$1) {
	return {
		kind: "validation",
		type: "jws_compact",
		reference: jwsCompact,
		async: false,
		expects: null,
		requirement: JWS_COMPACT_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "JWS compact", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ksuid/ksuid.ts
/* @__NO_SIDE_EFFECTS__ */
function ksuid(message$1) {
	return {
		kind: "validation",
		type: "ksuid",
		reference: ksuid,
		async: false,
		expects: null,
		requirement: KSUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "KSUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/length/length.ts
/* @__NO_SIDE_EFFECTS__ */
function length(requirement, message$1) {
	return {
		kind: "validation",
		type: "length",
		reference: length,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length !== this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ltValue/ltValue.ts
/* @__NO_SIDE_EFFECTS__ */
function ltValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "lt_value",
		reference: ltValue,
		async: false,
		expects: `<${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value < this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac/mac.ts
/* @__NO_SIDE_EFFECTS__ */
function mac(message$1) {
	return {
		kind: "validation",
		type: "mac",
		reference: mac,
		async: false,
		expects: null,
		requirement: MAC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac48/mac48.ts
/* @__NO_SIDE_EFFECTS__ */
function mac48(message$1) {
	return {
		kind: "validation",
		type: "mac48",
		reference: mac48,
		async: false,
		expects: null,
		requirement: MAC48_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "48-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac64/mac64.ts
/* @__NO_SIDE_EFFECTS__ */
function mac64(message$1) {
	return {
		kind: "validation",
		type: "mac64",
		reference: mac64,
		async: false,
		expects: null,
		requirement: MAC64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "64-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mapItems/mapItems.ts
/* @__NO_SIDE_EFFECTS__ */
function mapItems(operation) {
	return {
		kind: "transformation",
		type: "map_items",
		reference: mapItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.map(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxBytes/maxBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_bytes",
		reference: maxBytes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 > this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxCodePoints/maxCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function maxCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_code_points",
		reference: maxCodePoints,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxEntries/maxEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function maxEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_entries",
		reference: maxEntries,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count > this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxGraphemes/maxGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_graphemes",
		reference: maxGraphemes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxLength/maxLength.ts
/* @__NO_SIDE_EFFECTS__ */
function maxLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_length",
		reference: maxLength,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxSize/maxSize.ts
/* @__NO_SIDE_EFFECTS__ */
function maxSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_size",
		reference: maxSize,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size > this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxValue/maxValue.ts
/* @__NO_SIDE_EFFECTS__ */
function maxValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_value",
		reference: maxValue,
		async: false,
		expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxWords/maxWords.ts
/* @__NO_SIDE_EFFECTS__ */
function maxWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "max_words",
		reference: maxWords,
		async: false,
		expects: `<=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count > this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/metadata/metadata.ts
/**
* Creates a custom metadata action.
*
* @param metadata_ The metadata object.
*
* @returns A metadata action.
*/
/* @__NO_SIDE_EFFECTS__ */
function metadata(metadata_) {
	return {
		kind: "metadata",
		type: "metadata",
		reference: metadata,
		metadata: metadata_
	};
}

//#endregion
//#region src/actions/mimeType/mimeType.ts
/* @__NO_SIDE_EFFECTS__ */
function mimeType(requirement, message$1) {
	return {
		kind: "validation",
		type: "mime_type",
		reference: mimeType,
		async: false,
		expects: /* @__PURE__ */ _joinExpects(requirement.map((option) => `"${option}"`), "|"),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.includes(dataset.value.type)) _addIssue(this, "MIME type", dataset, config$1, { received: `"${dataset.value.type}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minBytes/minBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function minBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_bytes",
		reference: minBytes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 < this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minCodePoints/minCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function minCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_code_points",
		reference: minCodePoints,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minEntries/minEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function minEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_entries",
		reference: minEntries,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count < this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minGraphemes/minGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function minGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_graphemes",
		reference: minGraphemes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minLength/minLength.ts
/* @__NO_SIDE_EFFECTS__ */
function minLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_length",
		reference: minLength,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length < this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minSize/minSize.ts
/* @__NO_SIDE_EFFECTS__ */
function minSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_size",
		reference: minSize,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size < this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minValue/minValue.ts
/* @__NO_SIDE_EFFECTS__ */
function minValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_value",
		reference: minValue,
		async: false,
		expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minWords/minWords.ts
/* @__NO_SIDE_EFFECTS__ */
function minWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "min_words",
		reference: minWords,
		async: false,
		expects: `>=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count < this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/multipleOf/multipleOf.ts
/* @__NO_SIDE_EFFECTS__ */
function multipleOf(requirement, message$1) {
	return {
		kind: "validation",
		type: "multiple_of",
		reference: multipleOf,
		async: false,
		expects: `%${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value % this.requirement != 0) _addIssue(this, "multiple", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nanoid/nanoid.ts
/* @__NO_SIDE_EFFECTS__ */
function nanoid(message$1) {
	return {
		kind: "validation",
		type: "nanoid",
		reference: nanoid,
		async: false,
		expects: null,
		requirement: NANO_ID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Nano ID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonEmpty/nonEmpty.ts
/* @__NO_SIDE_EFFECTS__ */
function nonEmpty(message$1) {
	return {
		kind: "validation",
		type: "non_empty",
		reference: nonEmpty,
		async: false,
		expects: "!0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonTrimmed/nonTrimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function nonTrimmed(message$1) {
	return {
		kind: "validation",
		type: "non_trimmed",
		reference: nonTrimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value === dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/normalize/normalize.ts
/* @__NO_SIDE_EFFECTS__ */
function normalize(form) {
	return {
		kind: "transformation",
		type: "normalize",
		reference: normalize,
		async: false,
		form,
		"~run"(dataset) {
			dataset.value = dataset.value.normalize(this.form);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notBytes/notBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function notBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_bytes",
		reference: notBytes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 === this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notCodePoints/notCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function notCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_code_points",
		reference: notCodePoints,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notEntries/notEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function notEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_entries",
		reference: notEntries,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count === this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notGraphemes/notGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function notGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_graphemes",
		reference: notGraphemes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notLength/notLength.ts
/* @__NO_SIDE_EFFECTS__ */
function notLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_length",
		reference: notLength,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notSize/notSize.ts
/* @__NO_SIDE_EFFECTS__ */
function notSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_size",
		reference: notSize,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size === this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValue/notValue.ts
/* @__NO_SIDE_EFFECTS__ */
function notValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_value",
		reference: notValue,
		async: false,
		expects: requirement instanceof Date ? `!${requirement.toJSON()}` : `!${/* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && /* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValues/notValues.ts
/* @__NO_SIDE_EFFECTS__ */
function notValues(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_values",
		reference: notValues,
		async: false,
		expects: `!${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notWords/notWords.ts
/* @__NO_SIDE_EFFECTS__ */
function notWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "not_words",
		reference: notWords,
		async: false,
		expects: `!${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count === this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/octal/octal.ts
/* @__NO_SIDE_EFFECTS__ */
function octal(message$1) {
	return {
		kind: "validation",
		type: "octal",
		reference: octal,
		async: false,
		expects: null,
		requirement: OCTAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "octal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseBoolean/parseBoolean.ts
const TRUTHY = (/* unused pure expression or super */ null && ([
	true,
	1,
	"true",
	"1",
	"yes",
	"y",
	"on",
	"enabled"
]));
const FALSY = (/* unused pure expression or super */ null && ([
	false,
	0,
	"false",
	"0",
	"no",
	"n",
	"off",
	"disabled"
]));
/* @__NO_SIDE_EFFECTS__ */
function parseBoolean(config$1, message$1) {
	const normalize$1 = (v) => typeof v === "string" ? v.toLowerCase() : v;
	const truthyRaw = config$1?.truthy ?? TRUTHY;
	const falsyRaw = config$1?.falsy ?? FALSY;
	const truthy = config$1?.truthy ? config$1.truthy.map(normalize$1) : TRUTHY;
	const falsy = config$1?.falsy ? config$1.falsy.map(normalize$1) : FALSY;
	return {
		kind: "transformation",
		type: "parse_boolean",
		reference: parseBoolean,
		expects: /* @__PURE__ */ _joinExpects([...truthyRaw, ...falsyRaw].map(_stringify), "|"),
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			const input = normalize$1(dataset.value);
			if (truthy.includes(input)) dataset.value = true;
			else if (falsy.includes(input)) dataset.value = false;
			else {
				_addIssue(this, "boolean", dataset, config$2);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseJson/parseJson.ts
/* @__NO_SIDE_EFFECTS__ */
function parseJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "parse_json",
		reference: parseJson,
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				dataset.value = JSON.parse(dataset.value, this.config?.reviver);
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/utils/_isPartiallyTyped/_isPartiallyTyped.ts
/**
* Checks if a dataset is partially typed.
*
* @param dataset The dataset to check.
* @param paths The paths to check.
*
* @returns Whether it is partially typed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isPartiallyTyped(dataset, paths) {
	if (dataset.issues) for (const path of paths) for (const issue of dataset.issues) {
		let typed = false;
		const bound = Math.min(path.length, issue.path?.length ?? 0);
		for (let index = 0; index < bound; index++) if (path[index] !== issue.path[index].key && (path[index] !== "$" || issue.path[index].type !== "array")) {
			typed = true;
			break;
		}
		if (!typed) return false;
	}
	return true;
}

//#endregion
//#region src/actions/partialCheck/partialCheck.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheck(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheck,
		async: false,
		expects: null,
		paths,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/partialCheckAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheckAsync(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheckAsync,
		async: true,
		expects: null,
		paths,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheck.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheck(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheck,
		async: false,
		expects: null,
		"~run"(dataset, config$1) {
			action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheckAsync.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheckAsync(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheckAsync,
		async: true,
		expects: null,
		async "~run"(dataset, config$1) {
			await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransform.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransform(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransform,
		async: false,
		"~run"(dataset, config$1) {
			const output = action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransformAsync.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransformAsync(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransformAsync,
		async: true,
		async "~run"(dataset, config$1) {
			const output = await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/readonly/readonly.ts
/* @__NO_SIDE_EFFECTS__ */
function readonly() {
	return {
		kind: "transformation",
		type: "readonly",
		reference: readonly,
		async: false,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/reduceItems/reduceItems.ts
/* @__NO_SIDE_EFFECTS__ */
function reduceItems(operation, initial) {
	return {
		kind: "transformation",
		type: "reduce_items",
		reference: reduceItems,
		async: false,
		operation,
		initial,
		"~run"(dataset) {
			dataset.value = dataset.value.reduce(this.operation, this.initial);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/regex/regex.ts
/* @__NO_SIDE_EFFECTS__ */
function regex(requirement, message$1) {
	return {
		kind: "validation",
		type: "regex",
		reference: regex,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returns.ts
/* @__NO_SIDE_EFFECTS__ */
function returns(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returns,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const returnsDataset = this.schema["~run"]({ value: func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returnsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function returnsAsync(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returnsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args_) => {
				const returnsDataset = await this.schema["~run"]({ value: await func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rfcEmail/rfcEmail.ts
/* @__NO_SIDE_EFFECTS__ */
function rfcEmail(message$1) {
	return {
		kind: "validation",
		type: "rfc_email",
		reference: rfcEmail,
		expects: null,
		async: false,
		requirement: RFC_EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/safeInteger/safeInteger.ts
/* @__NO_SIDE_EFFECTS__ */
function safeInteger(message$1) {
	return {
		kind: "validation",
		type: "safe_integer",
		reference: safeInteger,
		async: false,
		expects: null,
		requirement: Number.isSafeInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "safe integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/size/size.ts
/* @__NO_SIDE_EFFECTS__ */
function size(requirement, message$1) {
	return {
		kind: "validation",
		type: "size",
		reference: size,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size !== this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/slug/slug.ts
/* @__NO_SIDE_EFFECTS__ */
function slug(message$1) {
	return {
		kind: "validation",
		type: "slug",
		reference: slug,
		async: false,
		expects: null,
		requirement: SLUG_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "slug", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/someItem/someItem.ts
/* @__NO_SIDE_EFFECTS__ */
function someItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "some_item",
		reference: someItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.some(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/sortItems/sortItems.ts
/* @__NO_SIDE_EFFECTS__ */
function sortItems(operation) {
	return {
		kind: "transformation",
		type: "sort_items",
		reference: sortItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.sort(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/startsWith/startsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function startsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "starts_with",
		reference: startsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.startsWith(this.requirement)) _addIssue(this, "start", dataset, config$1, { received: `"${dataset.value.slice(0, this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/stringifyJson/stringifyJson.ts
/* @__NO_SIDE_EFFECTS__ */
function stringifyJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "stringify_json",
		reference: stringifyJson,
		message: message$1,
		config: config$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				const output = JSON.stringify(dataset.value, this.config?.replacer, this.config?.space);
				if (output === void 0) {
					_addIssue(this, "JSON", dataset, config$2);
					dataset.typed = false;
				} else dataset.value = output;
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/title/title.ts
/**
* Creates a title metadata action.
*
* @param title_ The title text.
*
* @returns A title action.
*/
/* @__NO_SIDE_EFFECTS__ */
function title(title_) {
	return {
		kind: "metadata",
		type: "title",
		reference: title,
		title: title_
	};
}

//#endregion
//#region src/actions/toBigint/toBigint.ts
/* @__NO_SIDE_EFFECTS__ */
function toBigint(message$1) {
	return {
		kind: "transformation",
		type: "to_bigint",
		reference: toBigint,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = BigInt(dataset.value);
			} catch {
				_addIssue(this, "bigint", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toBoolean/toBoolean.ts
/**
* Creates a to boolean transformation action.
*
* @returns A to boolean action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toBoolean() {
	return {
		kind: "transformation",
		type: "to_boolean",
		reference: toBoolean,
		async: false,
		"~run"(dataset) {
			dataset.value = Boolean(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toCamelCase/toCamelCase.ts
/**
* Creates a to camel case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2Name`).
*
* @returns A to camel case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toCamelCase() {
	return {
		kind: "transformation",
		type: "to_camel_case",
		reference: toCamelCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", false, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toDate/toDate.ts
/* @__NO_SIDE_EFFECTS__ */
function toDate(message$1) {
	return {
		kind: "transformation",
		type: "to_date",
		reference: toDate,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = new Date(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "date", dataset, config$1, { received: "\"Invalid Date\"" });
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "date", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toKebabCase/toKebabCase.ts
/**
* Creates a to kebab case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse-url-value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2-name`).
*
* @returns A to kebab case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toKebabCase() {
	return {
		kind: "transformation",
		type: "to_kebab_case",
		reference: toKebabCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "-", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toLowerCase/toLowerCase.ts
/**
* Creates a to lower case transformation action.
*
* @returns A to lower case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toLowerCase() {
	return {
		kind: "transformation",
		type: "to_lower_case",
		reference: toLowerCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toLowerCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMaxValue/toMaxValue.ts
/**
* Creates a to max value transformation action.
*
* @param requirement The maximum value.
*
* @returns A to max value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMaxValue(requirement) {
	return {
		kind: "transformation",
		type: "to_max_value",
		reference: toMaxValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value > this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMinValue/toMinValue.ts
/**
* Creates a to min value transformation action.
*
* @param requirement The minimum value.
*
* @returns A to min value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMinValue(requirement) {
	return {
		kind: "transformation",
		type: "to_min_value",
		reference: toMinValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value < this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toNumber/toNumber.ts
/* @__NO_SIDE_EFFECTS__ */
function toNumber(message$1) {
	return {
		kind: "transformation",
		type: "to_number",
		reference: toNumber,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = Number(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "number", dataset, config$1);
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "number", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toPascalCase/toPascalCase.ts
/**
* Creates a to pascal case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `ParseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `Item2Name`).
*
* @returns A to pascal case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toPascalCase() {
	return {
		kind: "transformation",
		type: "to_pascal_case",
		reference: toPascalCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", true, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toSnakeCase/toSnakeCase.ts
/**
* Creates a to snake case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse_url_value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2_name`).
*
* @returns A to snake case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toSnakeCase() {
	return {
		kind: "transformation",
		type: "to_snake_case",
		reference: toSnakeCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "_", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toString/toString.ts
/* @__NO_SIDE_EFFECTS__ */
function toString(message$1) {
	return {
		kind: "transformation",
		type: "to_string",
		reference: toString,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = String(dataset.value);
			} catch {
				_addIssue(this, "string", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toUpperCase/toUpperCase.ts
/**
* Creates a to upper case transformation action.
*
* @returns A to upper case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toUpperCase() {
	return {
		kind: "transformation",
		type: "to_upper_case",
		reference: toUpperCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toUpperCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transform.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transform(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transformAsync.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transformAsync(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transformAsync,
		async: true,
		operation,
		async "~run"(dataset) {
			dataset.value = await this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trim/trim.ts
/**
* Creates a trim transformation action.
*
* @returns A trim action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trim() {
	return {
		kind: "transformation",
		type: "trim",
		reference: trim,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trim();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimEnd/trimEnd.ts
/**
* Creates a trim end transformation action.
*
* @returns A trim end action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimEnd() {
	return {
		kind: "transformation",
		type: "trim_end",
		reference: trimEnd,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimEnd();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimmed/trimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function trimmed(message$1) {
	return {
		kind: "validation",
		type: "trimmed",
		reference: trimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value !== dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimStart/trimStart.ts
/**
* Creates a trim start transformation action.
*
* @returns A trim start action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimStart() {
	return {
		kind: "transformation",
		type: "trim_start",
		reference: trimStart,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimStart();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ulid/ulid.ts
/* @__NO_SIDE_EFFECTS__ */
function ulid(message$1) {
	return {
		kind: "validation",
		type: "ulid",
		reference: ulid,
		async: false,
		expects: null,
		requirement: ULID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ULID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/url/url.ts
/* @__NO_SIDE_EFFECTS__ */
function url(message$1) {
	return {
		kind: "validation",
		type: "url",
		reference: url,
		async: false,
		expects: null,
		requirement(input) {
			try {
				if (URL.canParse) return URL.canParse(input);
				new URL(input);
				return true;
			} catch {
				return false;
			}
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "URL", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/uuid/uuid.ts
/* @__NO_SIDE_EFFECTS__ */
function uuid(message$1) {
	return {
		kind: "validation",
		type: "uuid",
		reference: uuid,
		async: false,
		expects: null,
		requirement: UUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "UUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/value/value.ts
/* @__NO_SIDE_EFFECTS__ */
function value(requirement, message$1) {
	return {
		kind: "validation",
		type: "value",
		reference: value,
		async: false,
		expects: requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !/* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/values/values.ts
/* @__NO_SIDE_EFFECTS__ */
function values(requirement, message$1) {
	return {
		kind: "validation",
		type: "values",
		reference: values,
		async: false,
		expects: `${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/words/words.ts
/* @__NO_SIDE_EFFECTS__ */
function words(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "words",
		reference: words,
		async: false,
		expects: `${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count !== this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/const.ts
const ABORT_EARLY_CONFIG = { abortEarly: true };

//#endregion
//#region src/methods/assert/assert.ts
/**
* Checks if the input matches the schema. As this is an assertion function, it
* can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*/
function assert(schema, input) {
	const issues = schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
	if (issues) throw new ValiError(issues);
}

//#endregion
//#region src/methods/cache/_LruCache.ts
/**
* Efficient LRU cache using Map iteration order.
*/
var _LruCache = class {
	constructor(config$1) {
		this.refCount = 0;
		this.maxSize = config$1?.maxSize ?? 1e3;
		this.maxAge = config$1?.maxAge ?? Infinity;
		this.hasMaxAge = isFinite(this.maxAge);
	}
	/**
	* Stringifies an unknown input to a cache key component.
	*
	* @param input The unknown input.
	*
	* @returns A cache key component.
	*/
	stringify(input) {
		const type = typeof input;
		if (type === "string") return JSON.stringify(input);
		if (type === "number" || type === "boolean") return `${input}`;
		if (type === "bigint") return `${input}n`;
		if (type === "object" || type === "function") {
			if (input) {
				this.refIds ?? (this.refIds = /* @__PURE__ */ new WeakMap());
				let id = this.refIds.get(input);
				if (!id) {
					id = ++this.refCount;
					this.refIds.set(input, id);
				}
				return `#${id}`;
			}
			return "null";
		}
		return type;
	}
	/**
	* Creates a cache key from input and config.
	*
	* @param input The input value.
	* @param config The parse configuration.
	*
	* @returns The cache key.
	*/
	key(input, config$1 = {}) {
		return `${this.stringify(input)}|${this.stringify(config$1.lang)}|${this.stringify(config$1.message)}|${this.stringify(config$1.abortEarly)}|${this.stringify(config$1.abortPipeEarly)}`;
	}
	/**
	* Gets a value from the cache by key.
	*
	* @param key The cache key.
	*
	* @returns The cached value.
	*/
	get(key) {
		if (!this.store) return void 0;
		const entry = this.store.get(key);
		if (!entry) return void 0;
		if (this.hasMaxAge && Date.now() - entry[1] > this.maxAge) {
			this.store.delete(key);
			return;
		}
		this.store.delete(key);
		this.store.set(key, entry);
		return entry[0];
	}
	/**
	* Sets a value in the cache by key.
	*
	* @param key The cache key.
	* @param value The cached value.
	*/
	set(key, value$1) {
		this.store ?? (this.store = /* @__PURE__ */ new Map());
		this.store.delete(key);
		const timestamp = this.hasMaxAge ? Date.now() : 0;
		this.store.set(key, [value$1, timestamp]);
		if (this.store.size > this.maxSize) this.store.delete(this.store.keys().next().value);
	}
	/**
	* Clears all entries from the cache.
	*/
	clear() {
		this.store?.clear();
	}
};

//#endregion
//#region src/methods/cache/cache.ts
/* @__NO_SIDE_EFFECTS__ */
function cache(schema, config$1) {
	return _standardSchema({
		...schema,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		"~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			let outputDataset = this.cache.get(key);
			if (!outputDataset) this.cache.set(key, outputDataset = schema["~run"](dataset, runConfig));
			return /* @__PURE__ */ _cloneDataset(outputDataset);
		}
	});
}

//#endregion
//#region src/methods/cache/cacheAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function cacheAsync(schema, config$1) {
	let activeRuns;
	return _standardSchema({
		...schema,
		async: true,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		async "~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			const cached = this.cache.get(key);
			if (cached) return /* @__PURE__ */ _cloneDataset(cached);
			let promise$1 = activeRuns?.get(key);
			if (!promise$1) {
				activeRuns ?? (activeRuns = /* @__PURE__ */ new Map());
				promise$1 = Promise.resolve(schema["~run"](dataset, runConfig));
				activeRuns.set(key, promise$1);
			}
			try {
				const outputDataset = await promise$1;
				this.cache.set(key, outputDataset);
				return /* @__PURE__ */ _cloneDataset(outputDataset);
			} finally {
				activeRuns?.delete(key);
			}
		}
	});
}

//#endregion
//#region src/methods/config/config.ts
/**
* Changes the local configuration of a schema.
*
* @param schema The schema to configure.
* @param config The parse configuration.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function config(schema, config$1) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config_) {
			return schema["~run"](dataset, {
				...config_,
				...config$1
			});
		}
	});
}

//#endregion
//#region src/methods/getFallback/getFallback.ts
/**
* Returns the fallback value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The output dataset if available.
* @param config The config if available.
*
* @returns The fallback value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallback(schema, dataset, config$1) {
	return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}

//#endregion
//#region src/methods/fallback/fallback.ts
/**
* Returns a fallback value as output if the input does not match the schema.
*
* @param schema The schema to catch.
* @param fallback The fallback value.
*
* @returns The passed schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function fallback(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		"~run"(dataset, config$1) {
			const outputDataset = schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/fallback/fallbackAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function fallbackAsync(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		async: true,
		async "~run"(dataset, config$1) {
			const outputDataset = await schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: await /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/flatten/flatten.ts
/* @__NO_SIDE_EFFECTS__ */
function flatten(issues) {
	const flatErrors = {};
	for (const issue of issues) if (issue.path) {
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath !== null) {
			if (!flatErrors.nested) flatErrors.nested = {};
			if (Object.prototype.hasOwnProperty.call(flatErrors.nested, dotPath)) flatErrors.nested[dotPath].push(issue.message);
			else flatErrors.nested[dotPath] = [issue.message];
		} else if (flatErrors.other) flatErrors.other.push(issue.message);
		else flatErrors.other = [issue.message];
	} else if (flatErrors.root) flatErrors.root.push(issue.message);
	else flatErrors.root = [issue.message];
	return flatErrors;
}

//#endregion
//#region src/methods/forward/forward.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forward(action, path) {
	return {
		...action,
		"~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/forward/forwardAsync.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forwardAsync(action, path) {
	return {
		...action,
		async: true,
		async "~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = await action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/getDefault/getDefault.ts
/**
* Returns the default value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The input dataset if available.
* @param config The config if available.
*
* @returns The default value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefault(schema, dataset, config$1) {
	return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}

//#endregion
//#region src/methods/getDefaults/getDefaults.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefaults(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getDefaults(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getDefaults);
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDefaults/getDefaultsAsync.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getDefaultsAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getDefaultsAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getDefaultsAsync));
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDescription/getDescription.ts
/**
* Returns the description of the schema.
*
* If multiple descriptions are defined, the last one of the highest level is
* returned. If no description is defined, `undefined` is returned.
*
* @param schema The schema to get the description from.
*
* @returns The description, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getDescription(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "description");
}

//#endregion
//#region src/methods/getExamples/getExamples.ts
/**
* Returns the examples of a schema.
*
* If multiple examples are defined, it concatenates them using depth-first
* search. If no examples are defined, an empty array is returned.
*
* @param schema The schema to get the examples from.
*
* @returns The examples, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getExamples(schema) {
	const examples$1 = [];
	function depthFirstCollect(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstCollect(item);
			else if (item.kind === "metadata" && item.type === "examples") for (const example of item.examples) examples$1.push(example);
		}
	}
	depthFirstCollect(schema);
	return examples$1;
}

//#endregion
//#region src/methods/getFallbacks/getFallbacks.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallbacks(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getFallbacks(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getFallbacks);
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getFallbacks/getFallbacksAsync.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getFallbacksAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getFallbacksAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getFallbacksAsync));
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getMetadata/getMetadata.ts
/**
* Returns the metadata of a schema.
*
* If multiple metadata are defined, it shallowly merges them using depth-first
* search. If no metadata is defined, an empty object is returned.
*
* @param schema Schema to get the metadata from.
*
* @returns The metadata, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getMetadata(schema) {
	const result = {};
	function depthFirstMerge(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstMerge(item);
			else if (item.kind === "metadata" && item.type === "metadata") Object.assign(result, item.metadata);
		}
	}
	depthFirstMerge(schema);
	return result;
}

//#endregion
//#region src/methods/getTitle/getTitle.ts
/**
* Returns the title of the schema.
*
* If multiple titles are defined, the last one of the highest level is
* returned. If no title is defined, `undefined` is returned.
*
* @param schema The schema to get the title from.
*
* @returns The title, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getTitle(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "title");
}

//#endregion
//#region src/methods/is/is.ts
/**
* Checks if the input matches the schema. By using a type predicate, this
* function can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*
* @returns Whether the input matches the schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function is(schema, input) {
	return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}

//#endregion
//#region src/schemas/any/any.ts
/**
* Creates an any schema.
*
* Hint: This schema function exists only for completeness and is not
* recommended in practice. Instead, `unknown` should be used to accept
* unknown data.
*
* @returns An any schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function any() {
	return _standardSchema({
		kind: "schema",
		type: "any",
		reference: any,
		expects: "any",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/array.ts
/* @__NO_SIDE_EFFECTS__ */
function array(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: array,
		expects: "Array",
		async: false,
		item,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/arrayAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function arrayAsync(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: arrayAsync,
		expects: "Array",
		async: true,
		item,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(input.map((value$1) => this.item["~run"]({ value: value$1 }, config$1)));
				for (let key = 0; key < itemDatasets.length; key++) {
					const itemDataset = itemDatasets[key];
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: input[key]
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/bigint/bigint.ts
/* @__NO_SIDE_EFFECTS__ */
function bigint(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "bigint",
		reference: bigint,
		expects: "bigint",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "bigint") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/blob/blob.ts
/* @__NO_SIDE_EFFECTS__ */
function blob(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "blob",
		reference: blob,
		expects: "Blob",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Blob) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/boolean/boolean.ts
/* @__NO_SIDE_EFFECTS__ */
function boolean(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "boolean",
		reference: boolean,
		expects: "boolean",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "boolean") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/custom.ts
/* @__NO_SIDE_EFFECTS__ */
function custom(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: custom,
		expects: "unknown",
		async: false,
		check: check$1,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/customAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function customAsync(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: customAsync,
		expects: "unknown",
		async: true,
		check: check$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (await this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/date/date.ts
/* @__NO_SIDE_EFFECTS__ */
function date(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "date",
		reference: date,
		expects: "Date",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Date) if (!isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1, { received: "\"Invalid Date\"" });
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/enum/enum.ts
/* @__NO_SIDE_EFFECTS__ */
function enum_(enum__, message$1) {
	const options = [];
	for (const key in enum__) if (`${+key}` !== key || typeof enum__[key] !== "string" || !Object.is(enum__[enum__[key]], +key)) options.push(enum__[key]);
	return _standardSchema({
		kind: "schema",
		type: "enum",
		reference: enum_,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		enum: enum__,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptional,
		expects: wrapped.expects,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptionalAsync,
		expects: wrapped.expects,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/file/file.ts
/* @__NO_SIDE_EFFECTS__ */
function file(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "file",
		reference: file,
		expects: "File",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof File) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/function/function.ts
/* @__NO_SIDE_EFFECTS__ */
function function_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "function",
		reference: function_,
		expects: "Function",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "function") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/instance/instance.ts
/* @__NO_SIDE_EFFECTS__ */
function instance(class_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "instance",
		reference: instance,
		expects: class_.name,
		async: false,
		class: class_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof this.class) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/utils/_merge/_merge.ts
/**
* Merges two values into one single output.
*
* @param value1 First value.
* @param value2 Second value.
*
* @returns The merge dataset.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _merge(value1, value2) {
	if (typeof value1 === typeof value2) {
		if (/* @__PURE__ */ _isSameValueZero(value1, value2) || value1 instanceof Date && value2 instanceof Date && /* @__PURE__ */ _isSameValueZero(+value1, +value2)) return { value: value1 };
		if (value1 && value2 && value1.constructor === Object && value2.constructor === Object) {
			const nextValue = {
				...value1,
				...value2
			};
			for (const key in value2) if (Object.prototype.hasOwnProperty.call(value1, key) && Object.prototype.hasOwnProperty.call(value2, key)) {
				const dataset = /* @__PURE__ */ _merge(value1[key], value2[key]);
				if (dataset.issue) return dataset;
				nextValue[key] = dataset.value;
			}
			return { value: nextValue };
		}
		if (Array.isArray(value1) && Array.isArray(value2)) {
			if (value1.length === value2.length) {
				const nextValue = [...value1];
				for (let index = 0; index < value1.length; index++) {
					const dataset = /* @__PURE__ */ _merge(value1[index], value2[index]);
					if (dataset.issue) return dataset;
					nextValue[index] = dataset.value;
				}
				return { value: nextValue };
			}
		}
	}
	return { issue: true };
}

//#endregion
//#region src/schemas/intersect/intersect.ts
/* @__NO_SIDE_EFFECTS__ */
function intersect(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersect,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				for (const schema of this.options) {
					const optionDataset = schema["~run"]({ value: input }, config$1);
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/intersectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function intersectAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersectAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				const optionDatasets = await Promise.all(this.options.map((schema) => schema["~run"]({ value: input }, config$1)));
				for (const optionDataset of optionDatasets) {
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazy.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazy(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazy,
		expects: "unknown",
		async: false,
		getter,
		"~run"(dataset, config$1) {
			return this.getter(dataset.value)["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazyAsync.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazyAsync(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazyAsync,
		expects: "unknown",
		async: true,
		getter,
		async "~run"(dataset, config$1) {
			return (await this.getter(dataset.value))["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/literal/literal.ts
/* @__NO_SIDE_EFFECTS__ */
function literal(literal_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "literal",
		reference: literal,
		expects: /* @__PURE__ */ _stringify(literal_),
		async: false,
		literal: literal_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObject.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/map.ts
/* @__NO_SIDE_EFFECTS__ */
function map(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: map,
		expects: "Map",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				for (const [inputKey, inputValue] of input) {
					const keyDataset = this.key["~run"]({ value: inputKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/mapAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function mapAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: mapAsync,
		expects: "Map",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				const datasets = await Promise.all([...input].map(([inputKey, inputValue]) => Promise.all([
					inputKey,
					inputValue,
					this.key["~run"]({ value: inputKey }, config$1),
					this.value["~run"]({ value: inputValue }, config$1)
				])));
				for (const [inputKey, inputValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nan/nan.ts
/* @__NO_SIDE_EFFECTS__ */
function nan(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "nan",
		reference: nan,
		expects: "NaN",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (Number.isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/never/never.ts
/* @__NO_SIDE_EFFECTS__ */
function never(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "never",
		reference: never,
		expects: "never",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			_addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullable(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullable,
		expects: "!null",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullableAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullableAsync,
		expects: "!null",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullish(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullish,
		expects: "(!null & !undefined)",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullishAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullishAsync,
		expects: "(!null & !undefined)",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptional(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptional,
		expects: "!undefined",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptionalAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptionalAsync,
		expects: "!undefined",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/null/null.ts
/* @__NO_SIDE_EFFECTS__ */
function null_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "null",
		reference: null_,
		expects: "null",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === null) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nullable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullable,
		expects: `(${wrapped.expects} | null)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullableAsync,
		expects: `(${wrapped.expects} | null)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nullish(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullish,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullishAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullishAsync,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/number/number.ts
/* @__NO_SIDE_EFFECTS__ */
function number(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "number",
		reference: number,
		expects: "number",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/object.ts
/* @__NO_SIDE_EFFECTS__ */
function object(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: object,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/objectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: objectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRest(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRest,
		expects: "Object",
		async: false,
		entries: entries$1,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) {
						const valueDataset = this.rest["~run"]({ value: input[key] }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: input[key]
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRestAsync(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRestAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				})), Promise.all(Object.entries(input).filter(([key]) => /* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)).map(async ([key, value$1]) => [
					key,
					value$1,
					await this.rest["~run"]({ value: value$1 }, config$1)
				]))]);
				for (const [key, value$1, valueSchema, valueDataset] of normalDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, valueDataset] of restDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/optional/optional.ts
/* @__NO_SIDE_EFFECTS__ */
function optional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optional,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/optional/optionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function optionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optionalAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/picklist/picklist.ts
/* @__NO_SIDE_EFFECTS__ */
function picklist(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "picklist",
		reference: picklist,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/promise/promise.ts
/* @__NO_SIDE_EFFECTS__ */
function promise(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "promise",
		reference: promise,
		expects: "Promise",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Promise) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/record.ts
/* @__NO_SIDE_EFFECTS__ */
function record(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: record,
		expects: "Object",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
					const entryValue = input[entryKey];
					const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/recordAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function recordAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: recordAsync,
		expects: "Object",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const datasets = await Promise.all(Object.entries(input).filter(([key$1]) => /* @__PURE__ */ _isValidObjectKey(input, key$1)).map(([entryKey, entryValue]) => Promise.all([
					entryKey,
					entryValue,
					this.key["~run"]({ value: entryKey }, config$1),
					this.value["~run"]({ value: entryValue }, config$1)
				])));
				for (const [entryKey, entryValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/set.ts
/* @__NO_SIDE_EFFECTS__ */
function set(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: set,
		expects: "Set",
		async: false,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				for (const inputValue of input) {
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/setAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function setAsync(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: setAsync,
		expects: "Set",
		async: true,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				const valueDatasets = await Promise.all([...input].map(async (inputValue) => [inputValue, await this.value["~run"]({ value: inputValue }, config$1)]));
				for (const [inputValue, valueDataset] of valueDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObject.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/string/string.ts
/* @__NO_SIDE_EFFECTS__ */
function string(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "string",
		reference: string,
		expects: "string",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "string") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/symbol/symbol.ts
/* @__NO_SIDE_EFFECTS__ */
function symbol(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "symbol",
		reference: symbol,
		expects: "symbol",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "symbol") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tuple.ts
/* @__NO_SIDE_EFFECTS__ */
function tuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRest(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRest,
		expects: "Array",
		async: false,
		items,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.rest["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRestAsync(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRestAsync,
		expects: "Array",
		async: true,
		items,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				})), Promise.all(input.slice(this.items.length).map(async (value$1, key) => {
					return [
						key + this.items.length,
						value$1,
						await this.rest["~run"]({ value: value$1 }, config$1)
					];
				}))]);
				for (const [key, value$1, itemDataset] of normalDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, itemDataset] of restDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefined/undefined.ts
/* @__NO_SIDE_EFFECTS__ */
function undefined_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "undefined",
		reference: undefined_,
		expects: "undefined",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedable.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedable,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedableAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/union/utils/_subIssues/_subIssues.ts
/**
* Returns the sub issues of the provided datasets for the union issue.
*
* @param datasets The datasets.
*
* @returns The sub issues.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _subIssues(datasets) {
	let issues;
	if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
	else issues = dataset.issues;
	return issues;
}

//#endregion
//#region src/schemas/union/union.ts
/* @__NO_SIDE_EFFECTS__ */
function union(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: union,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/union/unionAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function unionAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: unionAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = await schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/unknown/unknown.ts
/**
* Creates a unknown schema.
*
* @returns A unknown schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unknown() {
	return _standardSchema({
		kind: "schema",
		type: "unknown",
		reference: unknown,
		expects: "unknown",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variant.ts
/* @__NO_SIDE_EFFECTS__ */
function variant(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variant,
		expects: "Object",
		async: false,
		key,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variantAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function variantAsync(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variantAsync,
		expects: "Object",
		async: true,
		key,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = async (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") await parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? (await discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG)).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = await schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				await parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/void/void.ts
/* @__NO_SIDE_EFFECTS__ */
function void_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "void",
		reference: void_,
		expects: "void",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/keyof/keyof.ts
/* @__NO_SIDE_EFFECTS__ */
function keyof(schema, message$1) {
	return /* @__PURE__ */ picklist(Object.keys(schema.entries), message$1);
}

//#endregion
//#region src/methods/message/message.ts
/**
* Changes the local message configuration of a schema.
*
* @param schema The schema to configure.
* @param message_ The error message.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function message(schema, message_) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config$1) {
			return schema["~run"](dataset, {
				...config$1,
				message: message_
			});
		}
	});
}

//#endregion
//#region src/methods/omit/omit.ts
/**
* Creates a modified copy of an object schema that does not contain the
* selected entries.
*
* @param schema The schema to omit from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function omit(schema, keys) {
	const entries$1 = { ...schema.entries };
	for (const key of keys) delete entries$1[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/parse/parse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
function parse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parse/parseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
async function parseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parser/parser.ts
/* @__NO_SIDE_EFFECTS__ */
function parser(schema, config$1) {
	const func = (input) => parse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/parser/parserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function parserAsync(schema, config$1) {
	const func = (input) => parseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/partial/partial.ts
/* @__NO_SIDE_EFFECTS__ */
function partial(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optional(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/partial/partialAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialAsync(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optionalAsync(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pick/pick.ts
/**
* Creates a modified copy of an object schema that contains only the selected
* entries.
*
* @param schema The schema to pick from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function pick(schema, keys) {
	const entries$1 = {};
	for (const key of keys) entries$1[key] = schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pipe/pipe.ts
/* @__NO_SIDE_EFFECTS__ */
function pipe(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		"~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/pipe/pipeAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function pipeAsync(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		async: true,
		async "~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = await item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/required/required.ts
/* @__NO_SIDE_EFFECTS__ */
function required(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptional(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/required/requiredAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function requiredAsync(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptionalAsync(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/safeParse/safeParse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
function safeParse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParse/safeParseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
async function safeParseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParser/safeParser.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParser(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/safeParser/safeParserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParserAsync(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/summarize/summarize.ts
/**
* Summarize the error messages of issues in a pretty-printable multi-line string.
*
* @param issues The list of issues.
*
* @returns A summary of the issues.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function summarize(issues) {
	let summary = "";
	for (const issue of issues) {
		if (summary) summary += "\n";
		summary += `× ${issue.message}`;
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath) summary += `\n  → at ${dotPath}`;
	}
	return summary;
}

//#endregion
//#region src/methods/unwrap/unwrap.ts
/**
* Unwraps the wrapped schema.
*
* @param schema The schema to be unwrapped.
*
* @returns The unwrapped schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unwrap(schema) {
	return schema.wrapped;
}

//#endregion


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(6769);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
