name: Vow Ring
type: focus
icon: ring
system:
  description: It remembers what its wearer has sworn. It adds a pip to one roll, and stacks with another focus.
  aid:
    pips: 1
    stacks: true
  body: 12
