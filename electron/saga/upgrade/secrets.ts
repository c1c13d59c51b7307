import { namedBy } from '#rules/engine/named'
import { type Secret, secretKey } from '#shared/topics/secrets'
import { folded } from '#shared/words'
import type { Archive } from '../archive-schema'
import { samePlayer } from '../players'
import { storyMarker } from '../timeline/story-marker'
import type { Conversion } from './conversion'

/** Format 1 knew players, secret Virtues and what a story mentions by name, and kept no former names. */
export const idsForSecrets = ({ profiles, undated, entries }: Archive): Conversion => {
  const add = (list: string, key: string, value: unknown): void =>
    void undated.push({ id: `${list} ${key}`, list, key, value } as Archive['undated'][number])
  const players: string[] = []
  const placeOf = (name: string): number => {
    if (!players.some((one) => samePlayer(one, name))) add('players', `p${players.push(name)}`, { name })
    return players.findIndex((one) => samePlayer(one, name))
  }
  for (const profile of profiles.toSorted((a, b) => (a.id < b.id ? -1 : 1)))
    profile.player &&= players[placeOf(profile.player)] ?? ''

  const effects = entries.toSorted((a, b) => a.id - b.id).flatMap((entry) => entry.effects)
  const stem = (name = ''): string => folded(name.replace(/\s*[(:].*/, ''))
  for (const row of undated.filter(({ list }) => list === 'secrecy').sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const mark = row.value as Secret
    mark.knownTo &&= `p${placeOf(mark.knownTo) + 1}`
    if (mark.what !== 'trait') continue
    const held = effects.flatMap((one) =>
      one.op === 'hold' && one.who === mark.id && one.put.list === 'traits' && one.put.value
        ? { key: one.put.key, name: one.put.value.name }
        : [],
    )
    const taken = new Set(undated.map(({ id }) => id))
    const { key } =
      held.findLast(({ name }) => name === mark.trait) ??
      held.findLast(({ name }) => stem(name) === stem(mark.trait)) ??
      {}
    const rekeyed = secretKey({ ...mark, key })
    if (rekeyed !== row.key && taken.has(`secrecy ${rekeyed}`)) continue
    Object.assign(row, { id: `secrecy ${rekeyed}`, key: rekeyed, value: { ...mark, key } })
  }

  const names = new Map([
    ...profiles.map(({ id, name }) => [id, name] as const),
    ...effects.map(namedBy).filter((one) => one !== undefined),
  ])
  const marked = storyMarker(names)
  return {
    entry(entry) {
      const { input, account } = entry
      const first = input.kind === 'sheet' && /^(.+) joins the saga$/.exec(account.summary)?.[1]
      if (first && names.has(input.who) && first !== names.get(input.who))
        add('formerNames', input.who, [first])
      entry.input = marked(input)
    },
  }
}
