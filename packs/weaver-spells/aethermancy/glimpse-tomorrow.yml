name: Glimpse Tomorrow
type: spell
icon: crystal-eye
system:
  description: >-
    You lean out over the edge of today. What you see is brief, true for now, and seldom the part that
    you wanted.
  discipline: Aethermancy
  aspects:
    - { name: Time, discipline: Aethermancy, subAspect: Temporal Perception }
  base:
    name: Precognition
    flat: 25
  modifiers:
    - { name: Reliable, percent: 5, levels: 4 }
  delivery:
    kind: direct
    range: 0
  effects:
    - {
        kind: prose,
        "on": self,
        text: "Name a person, place or plan, and roll IQ+4. On a success the GM shows you one moment of its likeliest future.",
      }
