import { comparisonCsv } from "../render/csv.js";
import { reportPage } from "../render/html/report.js";
import { comparisonJson } from "../render/json.js";
import { reportForTerminal } from "../render/terminal/report.js";
import type { Report } from "../report/report.js";
import { builtFile, writePage } from "../update/dashboard.js";
import { open, type OpenOptions } from "./open.js";
import { printJson, warnIfUnread } from "./reading.js";
import { paint, print } from "./terminal.js";

interface ReportOptions extends OpenOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly out?: string;
}

export async function showReport(options: ReportOptions): Promise<void> {
  const { report } = await open(options);
  if (options.out !== undefined) {
    writeReport(options.out, report);
    print(`Wrote ${options.out}. Open it in a browser to read or print it.`);
  } else if (options.json) printJson(comparisonJson(report));
  else print(options.csv ? comparisonCsv(report.comparison) : reportForTerminal(report, paint));
  warnIfUnread(report.flow);
}

export function writeReport(path: string, report: Report): void {
  writePage("the report", path, reportPage(report, builtFile("style.css")));
}
