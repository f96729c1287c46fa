/** How a table is read. The organiser can change it. */
export interface Layout {
  /** The columns that hold the names. */
  readonly picked: readonly number[];
  /** Each of their cells is a person, instead of each row. */
  readonly onePerCell: boolean;
}

export interface Row {
  readonly cells: readonly string[];
  /** In a table, the cells before they were tidied: `6°A` is a class, and no numbered `A`. */
  readonly typed?: readonly string[];
  readonly isPerson: boolean;
}

export interface NameList extends Layout {
  /** Each one's heading, or else its first cell. A plain list has none. */
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** Whether `columns` are headings. */
  readonly isHeaded?: boolean;
}
