name: Bone Talons
type: spell
icon: grasping-claws
system:
  description: >-
    Your finger bones keep growing, out through the tips and into hooks. They last for one raking blow
    and then drop off like milk teeth.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: Breaking the Cycle, discipline: Shamanism, subAspect: Mutation }
  base:
    name: Innate Attack (Cutting)
    perLevel: 7
    levels: 2
  modifiers:
    - { name: Melee Attack (Reach C), percent: -30 }
  basic: true
  delivery:
    kind: attack
    range: 0
  effects:
    - { kind: damage, amount: 2d, damageType: cutting }
