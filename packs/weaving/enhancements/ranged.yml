name: Ranged
type: modifier
icon: high-shot
system:
  description: Something that needs a touch reaches 100 yards instead.
  percent: 40
