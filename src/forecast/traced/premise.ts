/** A place in a tree, from which all that follows can be cut off. */
export interface Twig {
  readonly branches: unknown[];
  readonly key: number;
}

export function prune(twigs: readonly Twig[]): void {
  for (const { branches, key } of twigs) branches[key] = undefined;
}

/** Something that has been so in every state yet, which trees therefore do not branch on. */
export class Premise {
  holds = true;
  /** The branches that have been grown on the strength of it, and the last run to rely on it. */
  readonly twigs: Twig[] = [];
  lastReliedOnBy = 0;
}
