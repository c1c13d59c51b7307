import { z } from 'zod'
import { templateView } from '#rules/game/creation/create'
import { createAged } from '#rules/game/creation/years-aged'
import { Build } from '#shared/build'
import { Profile } from '#shared/character'
import type { creation, HalfBuilt } from '#shared/contract/creation'
import { PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import type { Saga } from '../saga'
import type { Handlers } from './handler'
import { addPerson } from './people'

const DRAFT = 'builder'
const Kept = z.array(z.object({ key: z.string(), build: Build }).nullable().catch(null)).catch([])

const halfBuilt = ({ store }: Saga): HalfBuilt[] =>
  Kept.parse(store.draft(DRAFT)).filter((one) => one !== null)

export const creationHandlers: Handlers<typeof creation> = {
  'builder.open': (saga, { at }) => {
    const { templates } = saga.at(at).rules.creation
    const builds = halfBuilt(saga).filter(({ build }) => Object.hasOwn(templates, build.template))
    return {
      templates: Object.entries(templates).map(([id, template]) => templateView(id, template)),
      build: builds[0]?.build ?? null,
      builds,
    }
  },
  'builder.keep': ({ saga }, { build, key }) => {
    const others = halfBuilt(saga).filter((one) => one.key !== key)
    saga.store.keepDraft(DRAFT, build ? [{ key, build }, ...others] : others)
    return null
  },
  'builder.preview': (saga, { build, at }) => createAged(saga.at(at), build).preview,
  'builder.finish': (saga, { build, at: season = saga.info.current }) => {
    if (!build.name) throw new Refusal('Give the character a name, under Concept.')
    const { sheet } = createAged(saga.at(season), build)
    const id = addPerson(saga, Profile.parse(build), sheet, { season, phase: PHASE.opening })
    return { label: `add ${build.name}`, value: { id } }
  },
}
