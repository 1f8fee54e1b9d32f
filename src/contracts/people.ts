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

/** The part of an exported account that the back office reads. */
export interface AccountRecord {
  enrolments: { product: string }[];
}
