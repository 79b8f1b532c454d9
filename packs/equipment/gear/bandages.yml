name: Bandages
type: gear
icon: bandage-roll
system:
  description: Clean linen, for when the magic has run out.
  quantity: 5
