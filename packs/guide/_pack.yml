label: Triweave Guide
type: JournalEntry
