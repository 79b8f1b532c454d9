name: Thaumatology
type: gurpsSkill
icon: book-aura
system:
  description: >-
    The theory of weaving. It prepares, learns and invents spells, and one point in it gives a default
    in every Aspect.
  attribute: iq
  difficulty: veryHard
