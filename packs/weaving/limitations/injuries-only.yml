name: Injuries Only
type: modifier
icon: bandage-roll
system:
  description: Healing closes wounds but does nothing for sickness.
  percent: -20
