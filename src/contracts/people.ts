/** The parts of a person's export. */
export type RecordKind =
  | 'leads'
  | 'accounts'
  | 'orders'
  | 'prizes'
  | 'chatMessages'
  | 'registrations'
  | 'feedback'
  | 'unsentMessages'
  | 'keptMail';
export type PersonalRecords = Partial<Record<RecordKind, object[]>>;
