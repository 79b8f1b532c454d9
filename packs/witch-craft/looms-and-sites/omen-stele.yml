name: Omen Stele
type: site
icon: rune-stone
system:
  description: >-
    A standing loom cut with old readings. It is a prepared locus, and as a focus it takes 3 off a Sense
    roll’s target number.
  aid:
    ease: 3
    skill: sense
  body: 18
