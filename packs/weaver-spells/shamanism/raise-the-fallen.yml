name: Raise the Fallen
type: spell
icon: raise-zombie
system:
  description: >-
    You kneel by a dead warrior and refuse to accept it. The body gets up with all its old skill and
    none of its old opinions.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Breaking the Cycle, discipline: Shamanism, subAspect: Undeath }
  base:
    name: Ally (Constant)
    flat: 20
  modifiers:
    - { name: Summonable, percent: 100 }
    - { name: Minion, percent: 50 }
  talent: 3
  steppingStones:
    - Grave Rot
  delivery:
    kind: direct
    range: 0
    lasting: true
  effects:
    - {
        kind: prose,
        text: "A corpse rises as an NPC built on as many points as you, which the GM provides. It obeys you until the spell ends.",
      }
