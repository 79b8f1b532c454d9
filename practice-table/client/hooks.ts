type Listener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[]> = {};
let lastId = 0;

function on(hook: string, fn: Listener, { once = false } = {}): number {
  if (hook === "renderChatMessage")
    throw new Error("renderChatMessage is deprecated: use renderChatMessageHTML.");
  events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
  return lastId;
}

function off(hook: string, listener: Listener | number): void {
  events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
}

/** A listener is never awaited, and one that throws stops nothing. */
function run(hook: string, { id, fn, once }: Registration, args: unknown[]): unknown {
  if (once) off(hook, id);
  try {
    return Reflect.apply(fn, undefined, args);
  } catch (error) {
    console.error(`Error thrown in a function hooked to ${hook}:`, error);
    return undefined;
  }
}

export const Hooks = {
  events,
  on,
  off,
  once: (hook: string, fn: Listener): number => on(hook, fn, { once: true }),

  /** Stops at the first listener that returns false. */
  call: (hook: string, ...args: unknown[]): boolean =>
    (events[hook] ?? []).every((registration) => run(hook, registration, args) !== false),

  callAll(hook: string, ...args: unknown[]): true {
    for (const registration of events[hook] ?? []) run(hook, registration, args);
    return true;
  },
};
