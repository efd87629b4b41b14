const [LIST, RECORD, END] = [{}, {}, {}];

/** Files items by plain data, which it walks without making a string of it. Anything else counts by identity. */
export class Trie<Item> {
  item: Item | undefined = undefined;
  /** Most nodes have only the one child. */
  private firstKey: unknown = END;
  private first: Trie<Item> | undefined = undefined;
  private others: Map<unknown, Trie<Item>> | undefined = undefined;

  /** The node for a piece of data. `meet` is shown each object in it that is not plain. */
  at(data: unknown, meet?: (instance: object) => void): Trie<Item> {
    if (typeof data !== "object" || data === null) return this.child(data);
    if (Array.isArray(data)) {
      let node = this.child(LIST);
      for (let index = 0; index < data.length; index++) node = node.at(data[index], meet);
      return node.child(END);
    }
    if (Object.getPrototypeOf(data) !== Object.prototype) {
      meet?.(data);
      return this.child(data);
    }
    let node = this.child(RECORD);
    for (const key in data) node = node.child(key).at((data as Record<string, unknown>)[key], meet);
    return node.child(END);
  }

  child(key: unknown): Trie<Item> {
    if (this.first === undefined) {
      this.firstKey = key;
      this.first = new Trie();
    }
    if (this.firstKey === key) return this.first;
    this.others ??= new Map();
    let node = this.others.get(key);
    if (!node) {
      node = new Trie();
      this.others.set(key, node);
    }
    return node;
  }
}
