import { contendersOn } from "../render/boards.js";
import { phaseLine } from "../render/words/phases.js";
import type { Scoreboard } from "../report/scoreboard.js";
import { phaseOf } from "../credits/seasons.js";
import type { Row, TeamRow } from "../report/standings.js";
import type { Lens } from "./model.js";

/** The players, or where the config shows teams only, the teams. */
export const contendersIn = (scoreboard: Scoreboard, top: number): readonly (Row | TeamRow)[] =>
  contendersOn({ id: "", rows: scoreboard.rows({ top }), teams: scoreboard.teamRows({ top }) });

/** Where the lens's season stands, if its period is one. */
export const phaseIn = ({ period: { season }, context }: Lens): string | undefined =>
  season && phaseLine({ season, phase: phaseOf(season, context, context.now) });
