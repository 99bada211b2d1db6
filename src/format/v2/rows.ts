// Format 2's rows are format 3's, without the fields that format 3 added.
import type { RowReaders } from "../shards.js";
import { ROW_READERS as LATER_READERS } from "../v3/rows.js";

export const ROW_READERS: RowReaders = LATER_READERS;
