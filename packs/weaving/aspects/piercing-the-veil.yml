name: Piercing the Veil
type: aspect
icon: spectre
system:
  description: Speaks with spirits, calls them across, and walks a little way into their country.
  discipline: Shamanism
  subAspects: [Spirit Conversing, Spirit Summoning, Traversing the Veil]
