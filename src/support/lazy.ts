import { once } from "es-toolkit";

export type Makers<Fields> = { readonly [Key in keyof Fields]: () => Fields[Key] };

/** Adds fields to `ready` that are each worked out when first read. Spreading the result would read them all. */
export function withLazy<Ready extends object, Lazy extends object>(ready: Ready, makers: Makers<Lazy>): Ready & Lazy {
  for (const [key, make] of Object.entries<() => unknown>(makers)) {
    Object.defineProperty(ready, key, { get: once(make), enumerable: true });
  }
  return ready as Ready & Lazy;
}
