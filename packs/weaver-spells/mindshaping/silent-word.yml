name: Silent Word
type: spell
icon: telepathy
system:
  description: >-
    You think a sentence and set it down gently behind a friend’s eyes. It arrives in your own voice,
    over any din and past any eavesdropper.
  discipline: Mindshaping
  aspects:
    - { name: Empathy, discipline: Mindshaping, subAspect: Connection }
  base:
    name: Telesend
    flat: 30
  delivery:
    kind: direct
    range: null
    lasting: true
  effects:
    - {
        kind: prose,
        text: You speak into the mind of one person whom you can see or know well. They cannot answer in kind.,
      }
