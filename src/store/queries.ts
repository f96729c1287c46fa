/**
 * The tables whose last entry is older than a date, in SQL that both databases read. It hops from code to code along
 * the primary key, and so never scans the logs.
 */
export function unchangedSinceQuery(table: string, date: string): string {
  return `WITH RECURSIVE codes (code) AS (
      SELECT min(code) FROM ${table}
      UNION ALL
      SELECT (SELECT min(code) FROM ${table} WHERE code > codes.code) FROM codes WHERE code IS NOT NULL
    )
    SELECT code FROM codes
    WHERE (SELECT at FROM ${table} WHERE code = codes.code ORDER BY version DESC LIMIT 1) < ${date}`;
}
