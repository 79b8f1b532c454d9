name: Rune Crafter
type: gurpsTrait
icon: stone-tablet
system:
  description: >-
    You invent and modify spells far faster than other weavers, and at smaller penalties. Your work is
    more prone to quirks.
  points: 25
  rule: runeCrafter
