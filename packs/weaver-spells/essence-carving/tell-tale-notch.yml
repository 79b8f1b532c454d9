name: Tell-Tale Notch
type: spell
icon: ringing-bell
system:
  description: >-
    It looks like a slip of the chisel on a gatepost or a chest lid. When it is disturbed, it whispers
    the fact in your ear from any distance.
  discipline: Essence Carving
  profile: carving
  aspects:
    - { name: Utility, discipline: Essence Carving, subAspect: Unliving }
  base:
    name: Telesend
    flat: 30
  delivery:
    kind: direct
    range: 0
  effects:
    - { kind: prose, text: "The carver hears a short message of their own choosing, wherever they are." }
