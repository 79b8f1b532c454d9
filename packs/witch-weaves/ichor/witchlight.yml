name: Witchlight
type: weave
icon: candle-light
system:
  description: |-
    The first weave an initiate learns. It is so slight that keeping it up costs no action.

    _The numbers are Triweave’s own: the source text gives none._
  rolls:
    - skill: alter
      difficulty: veryEasy
  targets: none
  keptUp: free
  effects:
    - kind: prose
      text: A green flame lights ten metres around the witch.
