import { icon } from "../icon.ts";

/** The fields of `system.bonus`. Defences count in steps; the rest in points, or pips in D6. */
export const BONUSES = [
  "rolls",
  "casting",
  "attack",
  "damage",
  "mind",
  "body",
  "evade",
  "initiative",
  "armour",
  "visDefence",
] as const;
export type Bonus = (typeof BONUSES)[number];

export interface Condition {
  img: string;
  bonuses?: Partial<Record<Bonus, number>>;
  preventsActing?: true;
}

/** Foundry's status effects. The rules read the status itself, so the token HUD's toggle works too. */
export const CONDITIONS = {
  dead: { img: icon("death-skull"), preventsActing: true },
  unconscious: { img: icon("knocked-out-stars"), preventsActing: true },
  staggered: { img: icon("knockout"), preventsActing: true, bonuses: { evade: -8 } },
  stunned: { img: icon("star-swirl"), bonuses: { rolls: -3 } },
  silenced: { img: icon("silenced") },
  bound: { img: icon("manacles"), bonuses: { evade: -4 } },
  blind: { img: icon("sight-disabled"), bonuses: { attack: -6, evade: -4 } },
  prone: { img: icon("falling"), bonuses: { attack: -3, evade: -3 } },
  invisible: { img: icon("invisible") },
  flying: { img: icon("feathered-wing") },
  burning: { img: icon("flame") },
  poisoned: { img: icon("poison-bottle"), bonuses: { rolls: -2 } },
  frightened: { img: icon("screaming"), bonuses: { rolls: -2 } },
  charmed: { img: icon("charm") },
  asleep: { img: icon("night-sleep"), preventsActing: true },
  drowsy: { img: icon("sleepy"), bonuses: { rolls: -2 } },
  drunk: { img: icon("beer-stein"), bonuses: { rolls: -2 } },
  euphoria: { img: icon("sun-radiations"), bonuses: { rolls: -3 } },
  nausea: { img: icon("vomiting"), bonuses: { rolls: -2 } },
  moderatePain: { img: icon("broken-bone"), bonuses: { rolls: -2 } },
  severePain: { img: icon("bleeding-wound"), bonuses: { rolls: -4 } },
  terriblePain: { img: icon("pierced-body"), bonuses: { rolls: -6 } },
  daze: { img: icon("spiral-bloom"), preventsActing: true },
  agony: { img: icon("terror"), preventsActing: true },
  choking: { img: icon("lungs"), preventsActing: true },
  ecstasy: { img: icon("psychic-waves"), preventsActing: true },
  noise: { img: icon("resonance"), bonuses: { casting: -3 } },
  offMeter: { img: icon("metronome"), bonuses: { casting: -6 } },
  forcePoint: { img: icon("embrassed-energy") },
} satisfies Record<string, Condition>;
export type Status = keyof typeof CONDITIONS;

const isStatus = (id: string): id is Status => Object.hasOwn(CONDITIONS, id);

export const STATUSES = Object.keys(CONDITIONS).filter(isStatus);

export const conditionOf = (id: string): Condition | undefined => (isStatus(id) ? CONDITIONS[id] : undefined);
