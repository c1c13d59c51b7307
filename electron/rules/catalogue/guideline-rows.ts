import { FORMS } from '#shared/arts'
import type { GuidelineItem } from '#shared/catalogue'
import { type ArtsPair, artsOfPair, type ShortTechnique } from './arts-pair'

/** A row whose Arts end in "(Form)" stands for ten guidelines, each with its Form in its name. */
export type GuidelineRow = readonly [
  arts: ArtsPair | `${ShortTechnique}(Form)`,
  level: number | 'General',
  name: string,
  more?: Partial<Omit<GuidelineItem, 'name' | 'technique' | 'form' | 'level'>>,
]

export const WARD = { range: 'Touch', duration: 'Ring', target: 'Circle' } as const

export const guidelineItems = (rows: readonly GuidelineRow[]): GuidelineItem[] =>
  rows.flatMap(([arts, level, name, more]) =>
    (arts.endsWith('(Form)') ? FORMS.map((form) => arts.slice(0, 2) + form.slice(0, 2)) : [arts]).map(
      (pair) => {
        const { technique, form } = artsOfPair(pair as ArtsPair)
        return {
          name: name.replace('(Form)', form),
          technique,
          form,
          level: level === 'General' ? undefined : level,
          requisites: [],
          ritual: false,
          line: '',
          ...more,
        }
      },
    ),
  )
