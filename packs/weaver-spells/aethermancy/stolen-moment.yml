name: Stolen Moment
type: spell
icon: pocket-watch
system:
  description: >-
    You slip half a heartbeat ahead of everyone else. For ten seconds you are already moving when the
    trouble starts.
  discipline: Aethermancy
  aspects:
    - { name: Time, discipline: Aethermancy, subAspect: Temporal Perception }
  base:
    name: Combat Reflexes
    flat: 15
  modifiers:
    - { name: Reduced Duration (1/6), percent: -15 }
  basic: true
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: bonus, "on": self, bonus: evade, amount: "2", seconds: 10 }
    - { kind: bonus, "on": self, bonus: initiative, amount: "1", seconds: 10 }
