name: Quarterstaff
type: weapon
icon: bo
system:
  description: A walking stick that no gate guard objects to. The damage is for ST 10.
  damage: 1d6+2
  damageType: crushing
  style: gurps
  skill: Staff
