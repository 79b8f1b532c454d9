label: Witch Lore
type: JournalEntry
folder: Witches
tint: witch
