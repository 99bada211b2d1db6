import { discord } from "./discord.js";
import { json } from "./json.js";
import { slack } from "./slack.js";
import { teams } from "./teams.js";

export const FORMATTERS = { slack, teams, discord, json };

export type ChatService = keyof typeof FORMATTERS;
