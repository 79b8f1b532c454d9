name: Absorb/Dissipate Energy
type: counterPower
icon: magic-shield
system:
  description: >-
    When energy damage reaches you, roll Control against 15 plus the damage. On a success you take none
    of it. The card that deals the damage offers the roll.
  against: energy
