import { resolve } from 'node:path'
import { peek } from '#db/open'
import { Store } from '#db/store'
import { convert } from '#rules/editions/convert'
import { type Editing, topicsOf } from '#rules/editions/topics'
import type { World } from '#rules/engine/ruleset'
import { isAlive } from '#rules/engine/state'
import { inOrder } from '#rules/game/characters/roster'
import { POINTS_COST, pointsIn } from '#rules/game/characters/scores'
import { ownKindOf } from '#rules/house-rules/own/index'
import type { editions, Topic } from '#shared/contract/editions'
import { fieldsOf } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import { SagaFile } from '../saga-file'
import { convertRows } from '../upgrade/file'
import type { Handlers } from './handler'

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
        const [from, to] = [old.at(), saga.at(at)]
        const living = inOrder(from.state.characters.values()).filter(isAlive)
        return {
          saga: name,
          people: living.map((who) => ({ profile: old.profile(who.id), ...convert(from, who, to, older) })),
        }
      },
      convertRows,
    )
  },
}
