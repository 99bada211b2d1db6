import { reportHtml } from "../../render/html/report.js";
import { reportText } from "../../render/words/comparison.js";
import { Filters } from "../filters.js";
import { useHere } from "../here.js";
import { Heading } from "../parts.js";

export function ReportView() {
  const words = reportText(useHere().report);
  return (
    <>
      <Heading title={words.title} lead={words.lead}>
        <Filters />
        <button
          onClick={() => {
            window.print();
          }}
        >
          Print
        </button>
      </Heading>
      {/* It is the page that `podium report` writes, with every name escaped. */}
      <div dangerouslySetInnerHTML={{ __html: reportHtml(words) }} />
    </>
  );
}
