name: Waystone
type: spell
icon: menhir
system:
  description: >-
    You carve a place so exactly that the stone believes it is there. At the trigger it corrects the
    mistake, along with everyone standing near.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Utility, discipline: Essence Carving, subAspect: Unliving }
  base:
    name: Warp
    flat: 100
  modifiers:
    - { name: Area Effect, percent: 50 }
    - { name: Reliable, percent: 5, levels: 4 }
  talent: 3
  steppingStones:
    - Tell-Tale Notch
  delivery:
    kind: direct
    range: 0
    area: 2
  effects:
    - {
        kind: prose,
        text: "The carver rolls IQ+4, at a penalty that the GM sets for distance. On a success, all within 2 yards arrive at the place named in the carving.",
      }
