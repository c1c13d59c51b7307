import { makeGrogs } from '#rules/house-rules/amurgsval/grog-maker'
import { WEIRD_GROGS, weirdGrogs } from '#rules/house-rules/amurgsval/weird-grogs'
import { requireRule } from '#rules/house-rules/required'
import type { amurgsval } from '#shared/contract/amurgsval'
import type { Parsed } from '#shared/contract/index'
import { counted } from '#shared/words'
import { admit, giveUsualRoutines } from '../off-stage/folk'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

const made = (saga: Saga, { grogs, at }: Parsed<'amurgsval.grogs'>): ReturnType<typeof makeGrogs> => {
  const world = saga.at(at)
  requireRule(world.state, WEIRD_GROGS, weirdGrogs.title)
  return makeGrogs(world, grogs)
}

export const amurgsvalHandlers: Handlers<typeof amurgsval> = {
  'amurgsval.grogs': (saga, wanted) => made(saga, wanted).map(({ view }) => view),
  'amurgsval.addGrogs': (saga, wanted) => {
    const season = wanted.at ?? saga.info.current
    const people = made(saga, wanted).map(({ arrival }) => ({
      id: admit(saga, arrival, season),
      subjects: arrival.subjects,
    }))
    giveUsualRoutines(saga, people, season)
    return {
      label: `add ${counted(people.length, 'weird grog')}`,
      value: { ids: people.map(({ id }) => id) },
    }
  },
}
