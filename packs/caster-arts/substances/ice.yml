name: Ice
type: substance
icon: ice-cube
system:
  description: Its cold gets into the joints. Whoever is struck with it has −1 Evade for a round.
  effects:
    - kind: bonus
      bonus: evade
      amount: "-1"
      seconds: 6
