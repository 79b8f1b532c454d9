_id: weaverBacklash00
name: Backlash
icon: lightning-storm
description: Roll 3d6 and add twice the weaver’s residue tier. The result lasts as many seconds as the HT roll missed by.
formula: 3d6
results:
  - range: [3, 7]
    name: Stray essence
    description: Sparks crawl over your skin and your hair lifts. It is plain to see, and does no harm.
  - range: 8
    name: Drowsy
    description: The weave takes your wakefulness with it.
    flags: { triweave: { condition: drowsy } }
  - range: 9
    name: Drunk
    description: The ground tilts and your tongue thickens.
    flags: { triweave: { condition: drunk } }
  - range: 10
    name: Euphoria
    description: Loose essence floods you, and nothing seems to matter.
    flags: { triweave: { condition: euphoria } }
  - range: 11
    name: Nausea
    description: Your stomach turns over.
    flags: { triweave: { condition: nausea } }
  - range: [12, 13]
    name: Moderate pain
    description: The threads snap back across your hands.
    flags: { triweave: { condition: moderatePain } }
  - range: [14, 15]
    name: Severe pain
    description: Fire runs up the nerves of both arms.
    flags: { triweave: { condition: severePain } }
  - range: 16
    name: Terrible pain
    description: Every bone rings like struck iron.
    flags: { triweave: { condition: terriblePain } }
  - range: 17
    name: Daze
    description: You stare after the pattern and forget where you are.
    flags: { triweave: { condition: daze } }
  - range: [18, 19]
    name: Agony
    description: The spell unravels inside you.
    flags: { triweave: { condition: agony } }
  - range: [20, 21]
    name: Choking
    description: The word lodges in your throat.
    flags: { triweave: { condition: choking } }
  - range: [22, 24]
    name: Ecstasy
    description: You see the whole weave of the world, and cannot look away.
    flags: { triweave: { condition: ecstasy } }
