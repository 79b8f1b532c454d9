name: Way of the Crab
type: technique
icon: crab
system:
  description: >-
    You keep a shell of Vis just under the skin. Each technique point in it, up to 3, adds 2 to your Vis
    defence.
  kind: passive
  mastery: Control
  level: 2
  maxPoints: 3
  traits:
    visDefence: 2
