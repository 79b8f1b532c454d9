name: Bone-Tally
type: wardToken
icon: prayer-beads
system:
  description: >-
    A braid of notched beads, given as a sign or as tribute. It is a weak token: the wards that it is
    keyed to know its bearer, and it does nothing more.
