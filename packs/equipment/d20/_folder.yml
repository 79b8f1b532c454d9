name: d20
