label: Equipment
type: Item
