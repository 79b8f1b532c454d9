name: Side Effect
type: modifier
icon: knocked-out-stars
system:
  description: >-
    An attack also stuns, or does what a modifier such as Nauseated names. The starter spells allow no
    second roll against it.
  percent: 50
