import { BadInput, within } from "../errors.js";
import { counted } from "../words.js";
import { readFace } from "./notation.js";
import type { Choice, DiceSource, Roll } from "./source.js";

/** Faces written down beforehand, used in order. Choices and flavour come from `rest`. */
export class ListedDice implements DiceSource {
  private used = 0;

  constructor(
    private readonly faces: readonly unknown[],
    private readonly rest: DiceSource,
  ) {}

  heeds(offer: string): boolean {
    return this.rest.heeds?.(offer) ?? false;
  }

  face({ label, sides }: Roll): number {
    const index = this.used++;
    if (index >= this.faces.length) {
      const given = counted(this.faces.length, "face is", "faces are");
      throw new BadInput(`Too few dice: ${given} listed, and a d${sides} is still needed (${label}).`, [
        "dice",
      ]);
    }
    return within(["dice", index], () => readFace(this.faces[index], sides));
  }

  choose(choice: Choice, who: number | null): string {
    return this.rest.choose(choice, who);
  }

  flavour(count: number): number {
    return this.rest.flavour(count);
  }

  assertAllUsed(): void {
    if (this.used === this.faces.length) return;
    throw new BadInput(`Too many dice: ${this.faces.length} listed, and the step rolled ${this.used}.`, [
      "dice",
    ]);
  }
}
