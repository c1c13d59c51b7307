import { z } from 'zod'

/**
 * An entry may make several things of a sort, such as the books of a story. Each has a number, from which
 * its id is built. It keeps that number when others are moved or removed, and no later thing gets it.
 */

const Sort = z.enum(['books', 'lots', 'threads', 'wounds'])
export type Sort = z.infer<typeof Sort>

const Numeral = z.int().min(1).max(100_000)

/** For each sort, the numbers of the things as they are now listed, and then those of the removed ones. */
export const made = z.partialRecord(Sort, z.array(Numeral)).optional()
export type Made = z.infer<typeof made>

/** What a listed thing carries through a form or a script, to be known again however it was changed. */
export const NUMBERED = { number: Numeral.optional() }

/** The number of the thing that an input lists in this place. Until the list is changed, they count from 1. */
export const numberAt = (input: object | undefined, sort: Sort, place: number): number =>
  (input as { made?: Made } | undefined)?.made?.[sort]?.[place] ?? place + 1
