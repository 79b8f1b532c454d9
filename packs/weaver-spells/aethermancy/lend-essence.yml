name: Lend Essence
type: spell
icon: heart-battery
system:
  description: >-
    You clasp another weaver’s wrist and prime their reserve from your own. A little more follows it in
    from the air, as water follows a siphon.
  discipline: Aethermancy
  aspects:
    - { name: Essence, discipline: Aethermancy, subAspect: Alter }
  base:
    name: Healing
    flat: 30
  modifiers:
    - { name: Restores Energy, percent: 0 }
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: restore, pool: er, amount: 1d+1 }
