name: Affects Insubstantial
type: modifier
icon: ghost
system:
  description: It works on spirits and other bodiless things as well as on solid ones.
  percent: 20
