import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import type { PendingView } from "../../views/gm.js";
import type { RequestError } from "../net/request.js";
import { useTable } from "./table.js";
import type { TypeAhead } from "./useTypeAhead.js";

type Given = Readonly<Record<string, string | null>>;

export interface Answering {
  /** In the order that they were first asked, so that a new one never comes between two that are being typed. */
  readonly questions: PendingView["questions"];
  readonly typed: Readonly<Record<string, string>>;
  /** What is typed and not yet sent. */
  readonly filledIn: Given;
  readonly error?: RequestError;
  isRefused(key: string): boolean;
  /** Sends what is filled in, but for a die that was refused: that would hold back the others. */
  enter(): void;
  isSent(key: string): boolean;
  type(key: string, text: string): void;
  send(answers: Given, rest?: "app" | "defaults"): void;
}

/**
 * The GM's answers to a waiting action. Enter moves on to the next die at once, without waiting for the server,
 * so a run of dice reaches the same people at any speed. Each die's box in `form` is named by its question's key.
 */
export function useAnswers(
  pending: PendingView,
  ahead: TypeAhead,
  form: RefObject<HTMLFormElement | null>,
): Answering {
  const { change, isBusy } = useTable();
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const [sent, setSent] = useState<readonly string[]>([]);
  const [error, setError] = useState<RequestError>();
  const [refused, setRefused] = useState<readonly unknown[]>([]);
  const [order, setOrder] = useState<readonly string[]>([]);
  const lastSent = useRef(-1);

  const fresh = pending.questions.map(({ key }) => key).filter((key) => !order.includes(key));
  if (fresh.length) setOrder([...order, ...fresh]);
  const questions = order.flatMap((key) => pending.questions.filter((question) => question.key === key));
  const open = questions
    .filter(({ key, kind }) => kind === "roll" && !sent.includes(key))
    .map(({ key }) => key);

  const type = (key: string, text: string): void => {
    setTyped((before) => ({ ...before, [key]: text }));
    setRefused((before) => before.filter((each) => each !== key));
  };
  const send: Answering["send"] = (answers, rest) => {
    const keys = Object.keys(answers);
    if (keys.length) lastSent.current = Math.max(...keys.map((key) => order.indexOf(key)));
    // A complaint about one die stays while the others are typed.
    setError((shown) =>
      questions.some(({ key }) => key === shown?.path[0] && !keys.includes(key)) ? shown : undefined,
    );
    setSent((before) => [...before, ...keys]);
    change((api) => api.answers.$post({ json: { pending: pending.id, answers, rest } }))
      // The same question comes again, if a die before it is changed.
      .then(() => {
        for (const key of keys) type(key, "");
      })
      .catch((thrown: RequestError) => {
        setError(thrown);
        setRefused((before) => [...before, thrown.path[0]]);
      })
      .finally(() => setSent((before) => before.filter((key) => !keys.includes(key))));
  };

  useLayoutEffect(() => {
    const active = document.activeElement;
    const isTyping = active?.matches("textarea, input:not([type=radio], [type=checkbox], [readonly])");
    const isOnButton = active?.matches("button") && form.current?.contains(active);
    if (!ahead.text && (isTyping || isOnButton)) return;
    // One that was passed over, or refused, waits until the server has asked all that it is going to.
    const next = open.find((key) => order.indexOf(key) > lastSent.current) ?? (isBusy ? undefined : open[0]);
    const box = next && form.current?.elements.namedItem(next);
    if (!next || !(box instanceof HTMLInputElement)) {
      if (!isBusy && !ahead.text) form.current?.querySelector<HTMLElement>("li button")?.focus();
      return;
    }
    box.focus();
    box.select();
    if (!ahead.text) return;
    const [die = "", ...later] = ahead.text.split("\n");
    ahead.shift();
    type(next, die);
    if (later.length) send({ [next]: die });
  });

  const filledIn: Given = Object.fromEntries(
    open.flatMap((key) => (typed[key]?.trim() ? [[key, typed[key]]] : [])),
  );
  const isRefused = (key: string): boolean => refused.includes(key);
  const enter = (): void => {
    const ready = Object.entries(filledIn).filter(([key]) => !isRefused(key));
    if (ready.length) send(Object.fromEntries(ready));
  };
  return {
    questions,
    typed,
    filledIn,
    error,
    isSent: (key) => sent.includes(key),
    isRefused,
    type,
    enter,
    send,
  };
}
