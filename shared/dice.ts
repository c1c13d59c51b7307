import { z } from 'zod'
import { Refusal } from './refusal'

/** All are ten-sided but `d6`: any number of six-sided dice, summed. */
export const DieKind = z.enum(['simple', 'stress', 'quality', 'botch', 'd6'])
export type DieKind = z.infer<typeof DieKind>

/** The faces as thrown, 0 to 9. A stress die of "1, 4" is a doubled 4. */
export const Faces = z.array(z.int().min(0).max(9)).max(100)
export type Faces = z.infer<typeof Faces>

/** An entry's dice, by what each was thrown for. */
export const Dice = z.record(z.string().max(100), Faces)
export type Dice = z.infer<typeof Dice>

export const Seed = z.string().min(1).max(100)

/** A throw that an entry needs. Its faces are empty while it is only planned. */
export const Roll = z.object({
  purpose: z.string(),
  label: z.string(),
  kind: DieKind,
  faces: Faces,
  typed: z.boolean(),
})
export type Roll = z.infer<typeof Roll>

export const formatFaces = (faces: Faces): string => faces.join(', ')

/** Reads "7", "1, 4" or "1 1 10". The face marked 10 on some dice is the 0. */
export const parseFaces = (text: string): Faces => {
  const parts = text.split(/[\s,;]+/).filter(Boolean)
  if (!parts.length || parts.some((part) => !/^(\d|10)$/.test(part)))
    throw new Refusal(`"${text}" is not a throw. Type the faces, 0 to 9, such as "7" or "1, 4".`)
  return parts.map((part) => Number(part) % 10)
}

/** What is wrong with these faces as one die of this kind, if anything. */
export const faultIn = (faces: Faces, kind: DieKind): string | undefined => {
  if (kind === 'botch') return undefined
  if (kind === 'd6')
    return faces.every((face) => face >= 1 && face <= 6) ? undefined : 'These dice show 1 to 6.'
  if (kind === 'simple') return faces.length === 1 ? undefined : 'A simple die has one face.'
  if (faces.slice(0, -1).some((face) => face !== 1)) return 'Only a 1 is thrown again.'
  if (!faces.length || faces.at(-1) === 1) return 'A 1 is thrown again: add the next face, as in "1, 4".'
  return undefined
}
