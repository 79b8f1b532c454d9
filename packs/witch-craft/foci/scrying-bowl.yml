name: Scrying Bowl
type: focus
icon: cauldron
system:
  description: >-
    As a focus it takes 3 off a Sense roll’s target number. A strong token laid in it can serve as the
    focus instead.
  aid:
    ease: 3
    skill: sense
  takesTokens: true
