_id: weaverCritical00
name: Critical Failure
icon: burning-embers
description: Roll 3d6 after a critical failure to cast or invent a spell.
formula: 3d6
results:
  - range: 3
    name: The weave tears
    description: Raw essence pours through the gap and through you.
    flags:
      triweave:
        effects:
          - { kind: damage, amount: 2d, damageType: burning, divisor: 0 }
          - { kind: restore, pool: residue, amount: 2d }
  - range: 4
    name: Emptied
    description: The failed pattern drinks deep from your reserve before it closes.
    flags:
      triweave:
        effects:
          - { kind: drain, pool: er, amount: 3d }
  - range: 5
    name: Struck dumb
    description: The word takes your voice with it.
    flags:
      triweave:
        effects:
          - { kind: condition, condition: silenced, seconds: 60 }
  - range: 6
    name: Flash
    description: The spell goes off as white light, just behind your eyes.
    flags:
      triweave:
        effects:
          - { kind: condition, condition: blind, seconds: 10 }
  - range: 7
    name: Scorched
    description: The essence leaves by way of your fingertips.
    flags:
      triweave:
        effects:
          - { kind: damage, amount: 1d-2, damageType: burning, divisor: 0 }
  - range: 8
    name: Winded
    description: You hold the collapse back by main force.
    flags:
      triweave:
        effects:
          - { kind: drain, pool: fp, amount: 1d }
  - range: 9
    name: Leak
    description: Essence runs out of the broken pattern.
    flags:
      triweave:
        effects:
          - { kind: drain, pool: er, amount: 1d }
  - range: [10, 11]
    name: Fouled
    description: The spell curdles and clings to you.
    flags:
      triweave:
        effects:
          - { kind: restore, pool: residue, amount: 1d }
  - range: 12
    name: Thrown
    description: The pattern bursts and knocks you off your feet.
    flags:
      triweave:
        effects:
          - { kind: condition, condition: prone, seconds: 2 }
  - range: 13
    name: Tangled
    description: Loose threads snag whatever you weave next.
    flags:
      triweave:
        effects:
          - { kind: bonus, bonus: casting, amount: "-2", seconds: 600 }
  - range: 14
    name: Damp squib
    description: A bang, a stink and a cloud of coloured smoke tell everyone nearby what you tried.
  - range: 15
    name: Astray
    description: The spell works on the wrong person or thing, chosen by the GM.
  - range: 16
    name: Inside out
    description: The spell does the opposite of what you meant, as the GM sees it.
  - range: 17
    name: Snuffed
    description: The weave takes your senses as it goes.
    flags:
      triweave:
        effects:
          - { kind: condition, condition: unconscious, seconds: 60 }
  - range: 18
    name: Beacon
    description: The failure rings through the essence for miles, and something hungry turns towards it.
    flags:
      triweave:
        effects:
          - { kind: restore, pool: residue, amount: 3d }
