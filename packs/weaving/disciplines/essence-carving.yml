name: Essence Carving
type: discipline
icon: rune-stone
system:
  description: >-
    Spells cut into stone, steel or skin. Each takes a day to carve and then waits for its trigger.
    Carving is at −2 without a point in Symbol Drawing.
  profile: carving
