name: Deep Well
type: technique
icon: well
system:
  description: >-
    Long practice at holding more than is comfortable. Each technique point in it, up to 5, adds 25 to your
    Vis capacity.
  kind: passive
  mastery: Control
  level: 2
  maxPoints: 5
  traits:
    visCapacity: 25
