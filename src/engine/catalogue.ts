/** Stored data names its kind by id. A catalogue, filled as modules load, leads back from the id. */
export class Catalogue<Kind extends { readonly id: string }> {
  private readonly kinds = new Map<string, Kind>();

  constructor(private readonly noun: string) {}

  add<Added extends Kind>(kind: Added): Added {
    if (this.kinds.has(kind.id)) throw new Error(`Two kinds of ${this.noun} are called ${kind.id}.`);
    this.kinds.set(kind.id, kind);
    return kind;
  }

  get(id: string): Kind {
    const kind = this.kinds.get(id);
    if (!kind) throw new Error(`No kind of ${this.noun} is called ${id}.`);
    return kind;
  }

  all(): Kind[] {
    return [...this.kinds.values()];
  }
}
