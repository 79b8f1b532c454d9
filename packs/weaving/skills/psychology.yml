name: Psychology
type: gurpsSkill
icon: brainstorm
system:
  description: Why people do what they do. It can support Mindshaping.
  attribute: iq
  difficulty: hard
