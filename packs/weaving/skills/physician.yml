name: Physician
type: gurpsSkill
icon: medical-pack
system:
  description: Care of the sick and hurt. It can support healing spells.
  attribute: iq
  difficulty: hard
