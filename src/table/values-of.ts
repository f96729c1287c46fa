import type * as v from 'valibot';

/** The type of an object whose fields have these schemas. */
export type ValuesOf<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;
