name: Explosion
type: modifier
icon: bright-explosion
system:
  description: It bursts where it lands and catches those nearby. More levels carry the blast further.
  percent: 50
  levelled: true
