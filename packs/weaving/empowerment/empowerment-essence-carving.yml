name: Empowerment (Essence Carving)
type: empowerment
icon: crystal-shine
system:
  description: >-
    Your capacity for Essence Carving. It is worth 4 points and 2 more a level; you can know spells
    whose full price is no more than that, and prepare one more from a scroll.
  discipline: Essence Carving
