/** How a table is read. The organiser can change it. */
export interface Layout {
  /** The columns that hold the names. */
  readonly picked: readonly number[];
  /** Each of their cells is a person, instead of each row. */
  readonly onePerCell: boolean;
}

export interface NameList extends Layout {
  /** Each one's heading, or else its first cell. A plain list has none. */
  readonly columns: readonly string[];
  readonly rows: readonly { readonly cells: readonly string[]; readonly isPerson: boolean }[];
}
