name: Seer Ysolt
type: witch
icon: third-eye
system:
  notes: She keeps the coven’s omens and its birth-glyphs, and prepares true names for its effigies.
  coven: Ashen Braid
  role: seer
  attributes:
    dexterity: 6
    knowledge: 12
    mechanical: 6
    perception: 12
    strength: 6
    technical: 6
  forceSkills:
    control: 17
    sense: 24
    alter: 15
  skills:
    willpower: 18
    scholar: 21
    alchemy: 15
  otherSkills:
    - name: Search
      attribute: perception
      dice: 18
items:
  - from: witch-weaves/read-the-threads
  - from: witch-weaves/far-sight
  - from: witch-weaves/take-a-name
  - from: witch-weaves/false-face
  - from: witch-weaves/ward-web
  - from: witch-weaves/keepers-knot
  - from: witch-weaves/witchlight
  - from: witch-craft/detoxify
  - from: witch-craft/ritual-tools
  - from: witch-craft/scrying-bowl
  - from: witch-craft/omen-stele
  - from: witch-craft/keyed-shard
    system:
      keyedTo: Ashen Braid
  - name: Dagger
    type: weapon
    icon: plain-dagger
    system:
      description: A plain knife for work and for worse.
      damage: 3D+1
      style: d6
      skill: Melee combat
