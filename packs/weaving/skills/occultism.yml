name: Occultism
type: gurpsSkill
icon: candle-skull
system:
  description: Lore of ghosts and old rites. It can support Piercing the Veil.
  attribute: iq
  difficulty: average
