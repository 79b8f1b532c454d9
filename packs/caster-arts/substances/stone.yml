name: Stone
type: substance
icon: stone-block
system:
  description: Slow, patient and hard to get through. While it is your preferred substance, you have +1 Vis defence.
  traits:
    visDefence: 1
