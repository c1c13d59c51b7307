import { create, templateView } from '#rules/game/creation/create'
import { Build } from '#shared/build'
import { Profile } from '#shared/character'
import type { creation } from '#shared/contract/creation'
import { PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import type { Handlers } from './handler'
import { addPerson } from './people'

const DRAFT = 'builder'

export const creationHandlers: Handlers<typeof creation> = {
  'builder.open': (saga, { at }) => {
    const { templates } = saga.at(at).rules.creation
    const kept = Build.safeParse(saga.store.draft(DRAFT)).data
    return {
      templates: Object.entries(templates).map(([id, template]) => templateView(id, template)),
      build: kept && Object.hasOwn(templates, kept.template) ? kept : null,
    }
  },
  'builder.keep': ({ saga }, { build }) => {
    saga.store.keepDraft(DRAFT, build ?? {})
    return null
  },
  'builder.preview': (saga, { build, at }) => create(saga.at(at), build).preview,
  'builder.finish': (saga, { build, at: season = saga.info.current }) => {
    if (!build.name) throw new Refusal('Give the character a name, under Concept.')
    const { sheet } = create(saga.at(season), build)
    const id = addPerson(saga, Profile.parse(build), sheet, { season, phase: PHASE.opening })
    return { label: `add ${build.name}`, value: { id } }
  },
}
