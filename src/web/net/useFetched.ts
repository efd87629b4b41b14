import { useEffect, useEffectEvent, useState } from "react";
import { useOutlived } from "./contact.js";
import { answerTo, type Call, type RequestError } from "./request.js";

export interface Fetched<Answer> {
  readonly data?: Answer;
  readonly error?: RequestError;
}

/**
 * Makes a call, and again once `version` has changed (as JSON) and then stayed still for `delay` milliseconds.
 * The last answer stays until the next comes.
 */
export function useFetched<Answer>(
  call: (() => Call<Answer>) | null,
  version: unknown = null,
  delay = 0,
): Fetched<Answer> {
  const [fetched, setFetched] = useState<Fetched<Answer>>({});
  const isBack = useOutlived(fetched.error);
  // A call that failed for want of the host is made again once that is back.
  const asked = call && JSON.stringify([version, isBack]);
  const ask = useEffectEvent(() => call && answerTo(call()));
  useEffect(() => {
    if (asked === null) return;
    let isWanted = true;
    const timer = setTimeout(() => {
      ask()?.then(
        (data) => isWanted && setFetched({ data }),
        (error) => isWanted && setFetched({ error }),
      );
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [asked, delay]);
  return fetched;
}
