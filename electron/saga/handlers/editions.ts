import { resolve } from 'node:path'
import { peek } from '#db/open'
import { Store } from '#db/store'
import { belongingsNotes, belongingsOf, entriesGiving, heldFrom } from '#rules/editions/belongings'
import { convert } from '#rules/editions/convert'
import { type Editing, topicsOf } from '#rules/editions/provenance'
import type { World } from '#rules/engine/ruleset'
import { type Character, isAlive } from '#rules/engine/state'
import { creatureOf, familiarOf, magusOf } from '#rules/game/characters/familiar'
import { inOrder } from '#rules/game/characters/roster'
import { POINTS_COST, pointsIn } from '#rules/game/characters/scores'
import { ownKindOf } from '#rules/house-rules/own/index'
import type { Belongings, Converted, editions, Topic } from '#shared/contract/editions'
import { PHASE } from '#shared/entry'
import { fieldsOf } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import type { Saga } from '../saga'
import { SagaFile } from '../saga-file'
import { convertRows } from '../upgrade/file'
import type { Handlers } from './handler'
import { addPerson } from './people'

/** Her rule of that kind about the same thing, if she has made one, or else a new one. */
const formFor = ({ state }: World, title: string, { kind, about = {}, start }: Editing): Partial<Topic> => {
  const own = ownKindOf(`own.${kind}`)
  if (!own) throw new Error(`There is no form "${kind}"`)
  const [rule, settings] =
    [...state.rules].find(
      ([id, settings]) =>
        ownKindOf(id) === own && Object.entries(about).every(([key, value]) => settings[key] === value),
    ) ?? []
  return {
    typed: settings ? own.says(own.settings.parse(settings), state) : null,
    form: {
      rule: rule ?? `own.${kind}`,
      hint: own.hint,
      fields: fieldsOf(own.settings),
      settings: settings ?? { title, ...about, ...start },
    },
  }
}

/** The living of a 4th edition saga. A familiar goes with its maga, and is a creature until it is bound again. */
const convertedFrom = (old: Saga, to: World, older: boolean): Converted[] => {
  const from = old.at()
  const converted = (who: Character): Omit<Converted, 'belongings'> => ({
    profile: old.profile(who.id),
    ...convert(from, who, to, older),
  })
  const familiarWith = (who: Character): Belongings['familiar'] => {
    const [bond, creature] = [familiarOf(from, who), creatureOf(from.state, who)]
    if (!bond || !creature) return undefined
    const { profile, sheet } = converted(creature)
    return {
      profile,
      sheet: { ...sheet, facts: { ...sheet.facts, kind: 'creature' } },
      bond,
      powers: bond.powers,
    }
  }
  const isCopied = (who: Character | undefined): boolean => who !== undefined && isAlive(who)
  return inOrder(from.state.characters.values())
    .filter((who) => isCopied(who) && !isCopied(magusOf(from.state, who)))
    .map((who) => {
      const { notes, ...rest } = converted(who)
      const belongings = {
        ...belongingsOf(from, who, to),
        familiar: familiarWith(who),
        portrait: old.undated('portraits').get(who.id),
        sigil: old.undated('sigils').get(who.id),
        secrets: old.undated('secrets').get(who.id),
      }
      return { ...rest, belongings, notes: [...notes, ...belongingsNotes(from, who)] }
    })
}

export const editionsHandlers: Handlers<typeof editions> = {
  'editions.topics': (saga, { at }) => {
    const world = saga.at(at)
    return topicsOf(world.rules).map(({ edit, ...topic }) => ({
      ...topic,
      typed: null,
      ...(typeof edit === 'string' ? { to: edit } : edit && formFor(world, topic.title, edit)),
    }))
  },
  'editions.twilightPoints': (_saga, figure) => pointsIn(figure, POINTS_COST),
  'editions.convert': ({ saga, surroundings }, { path, older, at }) => {
    if (saga.info.edition !== 5)
      throw new Refusal('Characters are converted into a 5th edition saga. Open one, and copy them there.')
    return peek(
      resolve(path),
      surroundings.migrations,
      (client) => {
        const old = new SagaFile(new Store(client), path)
        const { name, edition } = old.info
        if (edition !== 4) throw new Refusal(`${name} is not a 4th edition saga. Choose one that is.`)
        return { saga: name, people: convertedFrom(old, saga.at(at), older) }
      },
      convertRows,
    )
  },
  'editions.copy': (saga, { profile, sheet, belongings, at: season = saga.info.current }) => {
    const when = { season, phase: PHASE.opening }
    const { familiar, portrait, sigil, secrets } = belongings
    const id = addPerson(saga, profile, sheet, when, heldFrom(belongings, season))
    for (const event of entriesGiving(belongings, id)) saga.record(event, when)
    if (familiar) {
      const creature = addPerson(saga, familiar.profile, familiar.sheet, when)
      saga.record(
        { kind: 'familiar', who: id, familiar: { ...familiar.bond, creature }, powers: familiar.powers },
        when,
      )
    }
    if (portrait) saga.setUndated('portraits', id, portrait)
    if (sigil) saga.setUndated('sigils', id, sigil)
    if (secrets) saga.setUndated('secrets', id, secrets)
    return { label: `add ${profile.name}`, value: { id } }
  },
}
