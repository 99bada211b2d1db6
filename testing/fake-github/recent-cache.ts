/** Remembers the values of the keys that were used last. */
export class RecentCache<Value> {
  readonly #values = new Map<string, Value>();

  constructor(private readonly capacity: number) {}

  get(key: string, compute: () => Value): Value {
    const value = this.#values.get(key) ?? compute();
    // A map keeps its keys in the order of insertion, so the first is the one used longest ago.
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > this.capacity) this.#values.delete(this.#values.keys().next().value ?? "");
    return value;
  }
}
