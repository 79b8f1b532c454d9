name: Keyed Shard
type: wardToken
icon: crystal-shine
system:
  description: >-
    A splinter of altar stone that bears a coven’s mark. It is a strong token: wards know its bearer, and
    it adds 2 pips as the focus of a weave that allows it.
  strong: true
  aid:
    pips: 2
