name: Cleansing Smoke
type: spell
icon: incense
system:
  description: >-
    You blow a ribbon of juniper smoke that winds across the field to one who suffers. It goes in white
    and comes out black, with their venom, pain and blindness in it.
  discipline: Shamanism
  profile: shamanism
  aspects:
    - { name: The Cycle, discipline: Shamanism, subAspect: Metamorphosis }
  base:
    name: Healing
    flat: 30
  modifiers:
    - { name: Cure Affliction, percent: 60 }
    - { name: Ranged, percent: 40 }
  delivery:
    kind: direct
    range: 100
  effects:
    - { kind: heal, amount: 2d }
    - { kind: cure, condition: poisoned }
    - { kind: cure, condition: nausea }
    - { kind: cure, condition: blind }
    - { kind: cure, condition: moderatePain }
    - { kind: cure, condition: severePain }
    - { kind: cure, condition: terriblePain }
