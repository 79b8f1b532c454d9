name: Resist Stun
type: counterPower
icon: psychic-waves
system:
  description: >-
    Roll Control against 15 to stop a side effect marked as stun, on its card or afterwards from your
    sheet.
  against: stun
