import { type Form, FORMS, shortArt, type Technique, TECHNIQUES } from '#shared/arts'

type Short<Art extends string> = Art extends `${infer First}${infer Second}${string}`
  ? `${First}${Second}`
  : never
export type ShortTechnique = Short<Technique>

/** A Technique and a Form as the books shorten them: "CrIg". */
export type ArtsPair = `${ShortTechnique}${Short<Form>}`

export const artsOfPair = (pair: ArtsPair): { technique: Technique; form: Form } => ({
  technique: TECHNIQUES.find((art) => pair.startsWith(shortArt(art))) as Technique,
  form: FORMS.find((art) => pair.endsWith(shortArt(art))) as Form,
})
