name: Scour Residue
type: spell
icon: magic-broom
system:
  description: >-
    You comb your fingers through another weaver’s shadow and draw out the tar of old spells. Some of it
    always stays under your own nails.
  discipline: Aethermancy
  aspects:
    - { name: Essence, discipline: Aethermancy, subAspect: Alter }
  base:
    name: Healing
    flat: 30
  modifiers:
    - { name: Cure Affliction, percent: 60 }
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: drain, pool: residue, amount: 3d }
