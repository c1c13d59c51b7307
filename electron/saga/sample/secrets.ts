import type { Hideable } from '#shared/topics/secrets'
import { markSecret } from '../exports/marks'
import type { Saga } from '../saga'

/** The sample's troupe, with the characters that each plays. */
const TROUPE = {
  Green: ['Esclarmonda', 'Sancha'],
  Blue: ['Odalric', 'Vidal'],
  Red: ['Ferran', 'Azalais de Montgrenier'],
}

/** Gives the sample its players and its secrets, once its years are played. */
export const keepSecrets = (saga: Saga): void => {
  const idOf = (name: string): string | undefined =>
    [...saga.profiles].find(([, one]) => one.name === name)?.[0]
  const mark = (what: Hideable['what'], id: string | undefined, knownTo = '', trait?: string): void => {
    if (id) markSecret(saga, { what, id, trait, knownTo })
  }
  for (const [player, names] of Object.entries(TROUPE))
    for (const id of names.flatMap((name) => idOf(name) ?? []))
      saga.setProfile(id, { ...saga.profile(id), player })
  mark('trait', idOf('Vidal'), 'Blue', 'Dark Secret')
  mark('notes', idOf('Father Benezet'))
  mark(
    'book',
    [...saga.at().state.books].find(([, { title }]) => title === 'Notes of a Quaesitor')?.[0],
    'Blue',
  )
  const reminder = saga.journal.heads
    .filter(({ kind }) => kind === 'reminder')
    .find((head) => saga.journal.whole(head).account.summary.includes('izard'))
  mark('entry', reminder && `${reminder.id}`)
}
