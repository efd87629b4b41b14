import { useEffect, useState } from "react";
import type { Progress } from "../../../../forecast/plan.js";
import type { Report } from "../../../../views/forecasts.js";
import { useTable } from "../../../gm/table.js";
import { RequestError } from "../../../net/request.js";
import type { CampaignApi } from "../../../net/routes.js";
import { inEditorsWords } from "../faults.js";

/** Only long enough for the changes of one keystroke to land together. A glance is cheap. */
const PAUSE_MS = 20;
/** What is half typed makes no sense yet, so a complaint waits. */
const PATIENCE_MS = 300;

type Asked = Parameters<CampaignApi["forecast"]["$post"]>[0]["json"];

/** An inquiry that the server is working on. */
export interface Job<Answer> {
  /** The latest, which stays until there is a better one. */
  readonly answer?: Answer;
  /** The answer is to an earlier inquiry. */
  readonly isStale: boolean;
  readonly state: "working" | "stopped" | "done";
  readonly progress?: Progress;
  readonly error?: RequestError;
  stop(): void;
  resume(): void;
}

async function* reportsOn<Answer>(
  api: CampaignApi,
  json: Asked,
  signal: AbortSignal,
): AsyncGenerator<Report<Answer>> {
  const { body } = await api.forecast.$post({ json }, { init: { signal } });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** Asks again whenever the inquiry or the campaign changes, and cancels what it asked before. */
export function useJob<Answer>(inquiry: Asked | null): Job<Answer> {
  const { api, view } = useTable();
  const asked = inquiry && JSON.stringify([inquiry, view.position]);
  const [found, setFound] = useState<{ asked: string; answer: Answer }>();
  const [news, setNews] = useState<{
    asked: string;
    progress?: Progress;
    error?: RequestError;
    isOver?: boolean;
  }>();
  const [stoppedAt, stopAt] = useState<string | null>(null);
  const isStopped = stoppedAt === asked;
  useEffect(() => {
    if (!asked || isStopped) return;
    const cancel = new AbortController();
    const follow = async (): Promise<void> => {
      for await (const report of reportsOn<Answer>(api, JSON.parse(asked)[0], cancel.signal)) {
        if ("error" in report) throw new RequestError(report.error, 400, report.path);
        if ("progress" in report) setNews({ asked, ...report });
        else setFound({ asked, answer: report.answer });
        if ("answer" in report && !report.rough) return setNews({ asked, isOver: true });
      }
      throw new Error();
    };
    const fail = (thrown: unknown): void => {
      const error =
        thrown instanceof RequestError
          ? new RequestError(inEditorsWords(thrown), thrown.status, thrown.path)
          : new RequestError("The forecast broke off. Is Lychgate still running?", 0);
      if (!cancel.signal.aborted)
        timer = setTimeout(() => setNews({ asked, error, isOver: true }), PATIENCE_MS);
    };
    let timer = setTimeout(() => follow().catch(fail), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      cancel.abort();
      setNews(undefined);
    };
  }, [api, asked, isStopped]);
  const latest = news?.asked === asked ? news : undefined;
  return {
    answer: asked ? found?.answer : undefined,
    isStale: found?.asked !== asked,
    state: !asked || latest?.isOver ? "done" : isStopped ? "stopped" : "working",
    progress: latest?.progress,
    error: latest?.error,
    stop: () => stopAt(asked),
    resume: () => stopAt(null),
  };
}
