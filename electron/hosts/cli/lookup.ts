import type { SagaStatus } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { parseSeason, type Season } from '#shared/season'
import type { PersonRow } from '#shared/views/sheet'
import { folded, listed } from '#shared/words'

export const seasonTyped = (text: string | undefined, { yearOpens }: SagaStatus): Season | undefined => {
  if (text === undefined) return undefined
  const season = parseSeason(text, yearOpens)
  if (season === undefined) throw new Refusal(`"${text}" is not a season. Type one such as "Spring 1221".`)
  return season
}

/** Folding leaves the strokes of ł and ø, which collation sees through. */
const alike = (a: string, b: string): boolean => a.localeCompare(b, 'en', { sensitivity: 'base' }) === 0

/** A whole name wins over the start of one, and of namesakes the one who lives. `when` words the refusal. */
export const personNamed = <Person extends Pick<PersonRow, 'name' | 'alive'>>(
  typed: string,
  people: readonly Person[],
  when = 'in the saga',
): Person => {
  const wanted = folded(typed)
  const closest = [
    ({ name }: Person) => name === typed,
    ({ name }: Person) => wanted && alike(folded(name), wanted),
    ({ name }: Person) => wanted && alike(folded(name).slice(0, wanted.length), wanted),
  ]
    .map((fits) => people.filter(fits))
    .find((found) => found.length)
  if (!closest) throw new Refusal(`Nobody ${when} is called "${typed}".`)
  const names = [...new Set(closest.map(({ name }) => name))]
  if (names.length > 1) throw new Refusal(`"${typed}" fits ${listed(names)}. Type more of the name.`)
  const living = closest.filter(({ alive }) => alive)
  const [person, namesake] = living.length ? living : closest
  if (!person || namesake)
    throw new Refusal(`More than one person is called ${names[0]}. Rename one of them.`)
  return person
}
