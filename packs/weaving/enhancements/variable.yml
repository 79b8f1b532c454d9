name: Variable
type: modifier
icon: settings-knobs
system:
  description: You may use it at less than full strength.
  percent: 5
