export const MAX_BODY_BYTES = 8 * 1024;
/** The largest is the `hello` of a screen that holds every seat of a hall. */
export const MAX_FRAME_BYTES = 16 * 1024;
