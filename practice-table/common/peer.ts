type Methods<Api> = Record<keyof Api, (...args: never[]) => unknown>;

interface Envelope {
  id?: number;
  method?: string;
  args?: unknown[];
  result?: unknown;
  error?: string;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** One end of a socket: it calls the other end's methods, and answers calls to its own. */
export class Peer<Remote extends Methods<Remote>> {
  readonly #send: (text: string) => void;
  readonly #methods: object;
  readonly #pending = new Map<number, PromiseWithResolvers<unknown>>();
  #lastId = 0;
  #closed: Error | undefined;

  constructor(send: (text: string) => void, methods: object) {
    this.#send = send;
    this.#methods = methods;
  }

  call<Name extends keyof Remote>(
    method: Name,
    ...args: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>>;
  call(method: keyof Remote, ...args: unknown[]): Promise<unknown> {
    if (this.#closed) return Promise.reject(this.#closed);
    const reply = Promise.withResolvers();
    this.#pending.set(++this.#lastId, reply);
    this.#send(JSON.stringify({ id: this.#lastId, method, args }));
    return reply.promise;
  }

  notify<Name extends keyof Remote>(method: Name, ...args: Parameters<Remote[Name]>): void {
    this.#send(JSON.stringify({ method, args }));
  }

  async receive(text: string): Promise<void> {
    const { id, method, args = [], result, error }: Envelope = JSON.parse(text);
    if (method !== undefined) return this.#answer(method, args, id);
    const reply = this.#pending.get(id ?? 0);
    this.#pending.delete(id ?? 0);
    if (error === undefined) reply?.resolve(result);
    else reply?.reject(new Error(error));
  }

  close(reason: string): void {
    this.#closed = new Error(reason);
    for (const reply of this.#pending.values()) reply.reject(this.#closed);
    this.#pending.clear();
  }

  async #answer(method: string, args: unknown[], id: number | undefined): Promise<void> {
    try {
      const handler: unknown = Object.getOwnPropertyDescriptor(this.#methods, method)?.value;
      if (typeof handler !== "function") throw new Error(`There is no request named ${method}.`);
      const outcome: unknown = handler(...args);
      // A reply that is ready leaves at once, so that no later notice overtakes it.
      const result: unknown = outcome instanceof Promise ? await outcome : outcome;
      if (id !== undefined) this.#send(JSON.stringify({ id, result }));
    } catch (error) {
      if (id === undefined) throw error;
      this.#send(JSON.stringify({ id, error: messageOf(error) }));
    }
  }
}
