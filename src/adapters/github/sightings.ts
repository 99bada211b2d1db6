import { type Actor, type Person, type RecordSource, SOMEONE } from "../../ledger/records.js";
import type { Seconds } from "../../support/time.js";

export interface Account {
  readonly id: number | undefined;
  readonly login: string;
  /** "User", "Bot", "Mannequin" and so on. */
  readonly type: string;
}

export type FreshSource = Exclude<RecordSource, "stored">;

/** Turns accounts into ids, and collects the people among them. */
export class Sightings {
  readonly people = new Map<number, Person>();

  constructor(
    private readonly source: FreshSource,
    private readonly seenAt: Seconds,
  ) {}

  /** Null for anyone but a known person. */
  idOf(account: Account | null): number | null {
    // REST shows every deleted account as the user "ghost".
    if (account?.type !== "User" || account.id === undefined || account.login === "ghost") return null;
    this.people.set(account.id, { id: account.id, login: account.login, seenAt: this.seenAt, source: this.source });
    return account.id;
  }

  idsOf(accounts: readonly (Account | null)[]): number[] {
    return [...new Set(accounts.flatMap((account) => this.idOf(account) ?? []))].sort((a, b) => a - b);
  }

  actorOf(account: Account | null): Actor {
    return account?.type === "Bot" ? null : (this.idOf(account) ?? SOMEONE);
  }
}
