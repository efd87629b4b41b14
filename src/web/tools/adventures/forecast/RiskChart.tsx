import { type ReactElement, useState } from "react";
import { type Measure, measureFor, riskChart } from "../../../../forecast/chart.js";
import type { Forecast } from "../../../../forecast/result.js";
import { Segmented } from "../../../ui/Segmented.js";

const MEASURES = [
  { id: "lost", label: "Lost", help: "The chance of having lost a character" },
  {
    id: "harms",
    label: "Harms",
    help: "Harmful results so far, on average: taint gained, a box ticked, an injury",
  },
] as const;

export function RiskChart({
  found,
  other,
}: {
  readonly found: Forecast;
  readonly other?: Forecast;
}): ReactElement {
  const [chosen, choose] = useState<Measure>();
  const measure = chosen ?? (other && measureFor(other) === "lost" ? "lost" : measureFor(found));
  return (
    <div className="risk-chart">
      <div className="row">
        <h3 className="grow">{measure === "lost" ? "Risk over time" : "Harm over time"}</h3>
        <Segmented label="Chart" options={MEASURES} value={measure} onChange={choose} />
      </div>
      {/* The chart escapes every name in it. */}
      <div dangerouslySetInnerHTML={{ __html: riskChart(found, measure, other) }} />
    </div>
  );
}
