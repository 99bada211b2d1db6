// Format 1, which is only read.
import * as v from "valibot";
import { ERASES_NOTHING } from "../../ledger/fields.js";
import { allPulls, erase, type Ledger } from "../../ledger/ledger.js";
import { COPILOT } from "../../ledger/logins.js";
import { bindings, hashes, HostSchema, readChecked } from "../index-file.js";
import { ACCOUNTS_PATH, INDEX_PATH, PACK_FOLDER } from "../paths.js";
import { readJson, type Files } from "../stored-file.js";
import type { Stored } from "../stored.js";
import { OldIndexSchema, storedFromOld } from "./index-file.js";
import { ROW_READERS } from "./rows.js";

const PACK_PATHS = Array.from({ length: 32 }, (_, index) => `${PACK_FOLDER}/${index}.json`);

const IndexSchema = v.object({ home: HostSchema, ...OldIndexSchema.entries });
const AccountsSchema = v.object({ pins: bindings, ignored: hashes, only: hashes });

export function readState(files: Files): Stored {
  const index = readJson(INDEX_PATH, files.get(INDEX_PATH), IndexSchema);
  const { pins, ignored, only } = readChecked(files, ACCOUNTS_PATH, AccountsSchema, index.checksums.accounts);
  const { state, ownPaths, ...stored } = storedFromOld(files, index, {
    version: 1,
    rows: ROW_READERS,
    details: [],
    host: index.home,
    logins: { bindings: new Map(pins), ignored, only },
    teamMembers: new Map(),
    busy: [],
  });
  return {
    ...stored,
    state: { ...state, ledger: withoutCopilot(state.ledger) },
    // Packed copies may hold erased people and are never written again, so the first save deletes them.
    ownPaths: "packs" in index.checksums ? [...ownPaths, ...PACK_PATHS] : ownPaths,
  };
}

/** GraphQL lists Copilot as a user among assignees, and this format stored it as a person. */
function withoutCopilot(ledger: Ledger): Ledger {
  const hasTakenPart = (id: number) =>
    allPulls(ledger).some(({ author, reviews }) => author === id || reviews.some((review) => review.author === id));
  const copilot = [...ledger.people.values()].find(({ id, login }) => COPILOT.test(login) && !hasTakenPart(id));
  return copilot ? erase(ledger, { ...ERASES_NOTHING, erasesAccount: (id) => id === copilot.id }) : ledger;
}
