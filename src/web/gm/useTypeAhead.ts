import { useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { flushSync } from "react-dom";
import { listed } from "../../engine/words.js";
import { TYPED_IN } from "../ui/focus.js";
import { useTable } from "./table.js";

/** After this long with no key and no box for them, dice that were typed ahead are given up. */
const PATIENCE_MS = 800;

const TAKES_TEXT = `:is(${TYPED_IN}):not([readonly], [aria-busy=true] input)`;

/** Dice typed before their box has come. Each ends in a newline, but for one that is still being typed. */
export interface TypeAhead {
  readonly text: string;
  /** Removes the first die, once a box has it. */
  shift(): void;
}

/** Catches the digits and Enters that would be lost, or taken for shortcuts, while dice are or may be wanted. */
export function useTypeAhead(): TypeAhead {
  const { view, isBusy, tell } = useTable();
  const [text, setText] = useState("");
  const [isForDice, setForDice] = useState(false);
  const mayBeWanted = view.pending !== null || (isBusy && view.settings.dice !== "app");

  // Digits with no Enter, typed while no die was asked for, were the keys that tick characters.
  const areShortcuts = text !== "" && !isForDice && !view.pending;
  const release = (): void => {
    flushSync(() => setText(""));
    for (const key of text) flushSync(() => document.dispatchEvent(new KeyboardEvent("keydown", { key })));
  };
  const giveUp = useEffectEvent(() => {
    if (areShortcuts) return release();
    tell(`No die was wanted, so ${listed(text.split("\n").filter(Boolean))} went unused.`);
    setText("");
  });
  useEffect(() => {
    if (!text || isBusy) return;
    const timer = setTimeout(giveUp, areShortcuts ? 0 : PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [text, isBusy, areShortcuts]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    const isElsewhere =
      (target instanceof Element && target.matches(TAKES_TEXT)) || document.querySelector("dialog[open]");
    if (!event.isTrusted || isElsewhere || !(mayBeWanted || text)) return;
    const isDigit = /^\d$/.test(key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    const isMidDie = /\d$/.test(text);
    if (isDigit) setText(text + key);
    else if (isMidDie && key === "Enter") setText(`${text}\n`);
    else if (isMidDie && key === "Backspace") setText(text.slice(0, -1));
    else return void (areShortcuts && release());
    setForDice(view.pending !== null || key === "Enter" || (isForDice && text !== ""));
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  useLayoutEffect(() => {
    window.addEventListener("keydown", onKey, true);
    return () => window.removeEventListener("keydown", onKey, true);
  }, []);
  return { text, shift: () => setText(text.replace(/^\d*\n?/, "")) };
}
