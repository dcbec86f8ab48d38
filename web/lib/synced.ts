/** Progress that the browser keeps, and that the room remembers for the player's other devices. */
import { api } from "./api.ts";
import { PROGRESS_ITEMS_KEPT } from "./constants.gen.ts";
import { type Stored, stored } from "./stored.ts";

interface Remembered<T> {
  items: Record<string, { version: number; value: T }>;
}

type Items<T> = Partial<Record<string, T>>;

/** So many of the largest items fit in a request. */
const ITEMS_AT_A_TIME = 50;

/** Items by name. Of two copies of an item, the one with the higher version is kept. */
export class Synced<T> {
  readonly #local: Stored<Items<T>>;
  readonly #path: string;

  constructor(topic: string, private versionOf: (item: T) => number) {
    this.#local = stored<Items<T>>(topic, {});
    this.#path = `/api/me/progress/${topic}`;
  }

  get value(): Items<T> {
    return this.#local.value;
  }

  update(name: string, change: (item: T | undefined) => T): void {
    this.#local.update((items) => this.#newest({ ...items, [name]: change(items[name]) }));
    this.#send([name]).catch(() => {}); // The next `sync` makes up for it.
  }

  /** Takes in what the room has, and sends what it lacks. */
  async sync(): Promise<void> {
    const remembered = await api<Remembered<T>>(this.#path);
    this.#takeIn(remembered);
    const newer = Object.keys(this.value).filter((name) =>
      this.#version(name) > (remembered.items[name]?.version ?? 0)
    );
    while (newer.length > 0) await this.#send(newer.splice(0, ITEMS_AT_A_TIME));
  }

  async #send(names: string[]): Promise<void> {
    const items = names.map((
      name,
    ) => [name, { version: this.#version(name), value: this.value[name] }]);
    const body = { items: Object.fromEntries(items) };
    this.#takeIn(await api(`${this.#path}?only_sent=true`, { body }));
  }

  #takeIn({ items }: Remembered<T>): void {
    this.#local.refresh();
    const newer = Object.entries(items)
      .filter(([name, { version }]) => version > this.#version(name))
      .map(([name, { value }]) => [name, value]);
    if (newer.length === 0) return;
    this.#local.update((all) => this.#newest({ ...all, ...Object.fromEntries(newer) }));
  }

  /** No more than the room keeps, or the rest would be sent again at every visit. */
  #newest(items: Items<T>): Items<T> {
    const all = Object.entries(items) as [string, T][];
    if (all.length <= PROGRESS_ITEMS_KEPT) return items;
    all.sort(([, a], [, b]) => this.versionOf(a) - this.versionOf(b));
    return Object.fromEntries(all.slice(-PROGRESS_ITEMS_KEPT));
  }

  #version(name: string): number {
    const item = this.value[name];
    return item ? this.versionOf(item) : 0;
  }
}
