/** The build replaces it with a hash of the code that works a table out from its log. */
export const BUILD_ID = 'source';
