import type { GameEvent } from "../../../engine/events.js";
import { isRecord } from "../../../engine/json.js";
import type { Around, Reshaping } from "../reshaping.js";

/** By table, each row's lowest roll and the hash of its sentence in format 1. */
const FORMAT_1_ROWS = {
  "d20.confusion": `1:148pexb 11:vkuok3 21:p90t53 51:1m24i5 71:zm7n8l`,
  "d20.corruption": `1:1cuo6uk 2:1592p0j 3:f9x6ul 4:acckyj 5:1t96wuo 6:ak2s2f 7:9n0b4i 8:151c1tt
    9:1hqoejy 10:vva5uj`,
  "d20.depravity": `1:4mcadl 2:qudfs1 3:9qq36s 4:dlzrdf 5:9m2wul 6:ys9f77 7:15s2ct7 8:bghekz
    9:12n010v 10:1hs4v9r`,
  "site.targets": `1:1hzbvs9 2:1h0m7yz 3:1kn8ln8 4:rb5mhu 5:14ovh8k 6:k1d7rm 7:12fcf8q 8:z6sgd8
    9:14orpqp 10:k19g9r 11:wxaybq 12:vd0di4 13:g5lfha 14:1s3u2xu 15:1rre2fu 16:1joa4w3
    17:462zrt 18:5rep0e 19:1p1uard 20:1po9td9`,
  "site.effects": `1:1f32i6u 11:g7ebmv 16:1blcr9s 17:7cy2g0 18:1iyt4bo 19:1in2bmo 20:1vt9dvl`,
  "true20.disorders": `1:kkr07m 2:6841hi 3:5aprzs 4:d90c7v 5:17bar5b 7:17vjjoe 8:kfy3rt 9:13itc1v
    12:omudb0 14:15p2tlr 16:1lp541j 18:1xthk5f 19:184fki 20:cygsmg`,
  "true20.prefixes": `1:jluha0 2:25trfc 3:w6l7l4 4:1ui13z6 5:e0gdg7 6:xdri11 7:9ngx1t 8:2rk4zx
    9:1oivchr 10:15twvgo 11:esdc2d 12:1wybl6i 13:1tzg9re 14:1esh1qa 15:ti3win 16:sdx413
    17:1jj8rbi 18:16zfrxl 19:1wz5ygw 20:1ol12zp 21:16rzcrj 22:g729jj 23:1ked52t 24:1xss1m2
    25:a46aze 26:1qp9fpp 27:1sm67ev 28:1mjrg7d 29:1q5floz 30:1i971zk 31:16trh5i 32:8hl6uu
    33:1xmsk52 34:1xmddfi 35:1e9g4if 36:2zatsx 37:wgx638 38:lakvk5 39:1wi2ofy 40:1tm8jwf
    41:1idr80f 42:1curx3a 43:opym3a 44:uytbxw 45:exk2d6 46:10bie93 47:y4ny6j 48:1rlr94w
    49:6zdroa 50:1ghuomc 51:awh9be 52:gd20dz 53:1szmpr7 54:tto74d 55:1tjqb47 56:19xbpv7
    57:1a00yg4 58:bpblfn 59:1twfrej 60:zuemim 61:ufvk2s 62:1x84imq 63:141viq9 64:1vth7js
    65:8zz05o 66:1w0d9a7 67:1hgnb37 68:1ct87hi 69:n4wuc0 70:x1tfo7 71:1tzvbxm 72:vugcup
    73:161ryka 74:1kt935h 75:w1kv5r 76:1oyvcxw 77:1j1mz8s 78:1ra4f1t 79:1xy89lk 80:1u3v8m4
    81:1ntoqje 82:4n61tq`,
  "powers.minor": `1:1msk19z 2:1d81rjp 3:bd43p8 4:1e2nzti 5:5si4h2 6:vfpamy`,
  "powers.moderate": `1:7su5en 2:phq7mk 3:nvv2lk 4:fg53sb 5:132fc99 6:1ympd9s`,
  "powers.major": `1:1oga0wg 2:154iej 3:j4yiuk 4:1sqbodf 5:dkwmqp 6:1ipex5z`,
};

function rowsSaying(sentence: string): string[] {
  const hash = [...sentence]
    .reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0)
    .toString(36);
  return Object.entries(FORMAT_1_ROWS).flatMap(([table, rows]) =>
    rows
      .split(/\s+/)
      .flatMap((row) => (row.endsWith(`:${hash}`) ? `${table}/${Number.parseInt(row, 10)}` : [])),
  );
}

type OldWordings = { readonly rows: Readonly<Record<string, string>> };

/** The whole row, each name in a list of them, or the title before a colon. */
function phrasesOf([original, wording]: [string, string]): [string, string][] {
  const title = (row: string): string | undefined => /^([^:.]{1,60})[:.] ./s.exec(row)?.[1];
  const names = /[.:]/.test(original) ? [] : original.split(", ");
  const parts: [string, string][] = names.map((name, at) => [name, wording.split(",")[at]?.trim() || name]);
  return [
    ...(names.length > 1 ? parts : []),
    [title(original) ?? "\0", title(wording) ?? title(original) ?? ""],
    [original, wording],
  ];
}

/** Format 1 reworded a line as it was shown. Now an event holds the words that were in force. */
function inWordsOfTheDay(event: GameEvent, { after }: Around): GameEvent {
  const rows = (after.parts.wordings as OldWordings | undefined)?.rows ?? {};
  const phrases = new Map(Object.entries(rows).flatMap(phrasesOf));
  const worded = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(worded) : (phrases.get(value as string) ?? value);
  if (!phrases.size || !isRecord(event.data)) return event;
  return {
    ...event,
    data: Object.fromEntries(Object.entries(event.data).map(([key, value]) => [key, worded(value)])),
  };
}

const NAMING_A_ROW =
  `d20.symptom.appeared d20.symptom.lifted d20.condition.confusion powers.change-gained powers.change-shed
  true20.disorderComing true20.disorderGained true20.disorderCured true20.disorderNamed table.rolled`.split(
    /\s+/,
  );

/** A reworded row was kept under its first sentence, and is now kept under its table's id and its roll. */
export const wordingsByRow: Reshaping = {
  parts: {
    wordings: ({ rows }: OldWordings) => ({
      rows: Object.fromEntries(
        Object.entries(rows).flatMap(([sentence, wording]) =>
          rowsSaying(sentence).map((row) => [row, wording]),
        ),
      ),
    }),
  },
  events: Object.fromEntries(NAMING_A_ROW.map((kind) => [kind, inWordsOfTheDay])),
};
