name: Ally (Constant)
type: advantage
icon: three-friends
system:
  description: >-
    A companion about as capable as you, who is there whenever needed. Add Summonable to call it by a
    spell.
  flat: 20
