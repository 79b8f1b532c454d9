name: Striking ST
type: advantage
icon: biceps
system:
  description: Strength that counts only for blows. Every two levels add about a point of damage.
  perLevel: 5
