/** An answer in short: `201`, or `404 unknown-table`. */
export const codeOf = ({ status, body }) => `${status} ${body.error?.code ?? ''}`.trim();
