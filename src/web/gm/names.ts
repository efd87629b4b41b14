const words = (list: string): string[] => list.split(" ");

const GIVEN = words(
  "Abel Ada Agnes Alban Amara Ansel Beatrix Bram Casimir Cora Dorcas Edda Elias Enoch Esme Farid Greta Hester Ida Ilse Imre Isaac Jonas Judith Kezia Lazar Lenore Mabel Marek Mirela Nadia Noor Odile Osric Petra Rafe Ruth Sabine Silas Tamsin Tobias Una Vesna Wilkin Yusuf Zillah",
);
const STARTS = words(
  "Ash Black Bram Cold Crow Dun Fen Gall Harrow Hollow Lark Marl Mor Nettle Pen Rook Sedge Thorn Wick Winter",
);
const ENDS = words("by combe cott croft fell ford grave hurst ley lock mere shaw stow wick wood");

function oneOf(items: readonly string[]): string {
  return items[Math.floor(Math.random() * items.length)] ?? "";
}

/** For the stranger whom the players have just stopped to talk to. */
export function anyName(): string {
  return `${oneOf(GIVEN)} ${oneOf(STARTS)}${oneOf(ENDS)}`;
}
