import { type Form, FORMS } from '#shared/arts'
import type { SpellItem } from '#shared/catalogue'
import { ANIMAL } from './animal'
import { AQUAM } from './aquam'
import { AURAM } from './auram'
import { CORPUS } from './corpus'
import { HERBAM } from './herbam'
import { IGNEM } from './ignem'
import { IMAGINEM } from './imaginem'
import { MENTEM } from './mentem'
import type { SpellRow } from './row'
import { TERRAM } from './terram'
import { VIM } from './vim'

const BY_FORM: Record<Form, readonly SpellRow[]> = {
  Animal: ANIMAL,
  Aquam: AQUAM,
  Auram: AURAM,
  Corpus: CORPUS,
  Herbam: HERBAM,
  Ignem: IGNEM,
  Imaginem: IMAGINEM,
  Mentem: MENTEM,
  Terram: TERRAM,
  Vim: VIM,
}

export const SPELLS: readonly SpellItem[] = FORMS.flatMap((form) =>
  BY_FORM[form].map(([name, technique, level, range, duration, target, base, line, more]) => ({
    name,
    technique,
    form,
    level: level === 'General' ? undefined : level,
    requisites: [],
    range,
    duration,
    target,
    ritual: false,
    base: base ?? undefined,
    line,
    ...more,
  })),
)
