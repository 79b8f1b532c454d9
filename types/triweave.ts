import type { TriweaveHooks } from "../src/casting/hooks.ts";
import type { numberField } from "../src/data/fields.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface SystemNameConfig {
    name: "triweave";
  }

  interface FlagConfig {
    ChatMessage: { triweave: { welcome?: boolean } };
  }

  interface SettingConfig {
    [key: `triweave.${string}`]: string | boolean | ReturnType<typeof numberField>;
  }

  namespace Hooks {
    interface HookConfig extends TriweaveHooks {
      /** Dice So Nice's hook, as Crucible uses it. */
      diceSoNiceReady: (dice: { setMessageUpdateHideSelector?(selector: string): void }) => void;
    }
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      /** No declarations have `user`. Crucible authorises by it, in models/message-rest.mjs. */
      "triweave.step": (
        data: unknown,
        context?: { timeout?: number; user?: User.Implementation },
      ) => Promise<unknown>;
    }
  }
}
