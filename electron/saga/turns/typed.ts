import { byTheRules, readyOffers, titleOf } from '#import/activities'
import type { World } from '#rules/engine/ruleset'
import { characterIn } from '#rules/engine/state'
import { mainVerbs } from '#rules/game/seasons/offers'
import type { Activity } from '#shared/activities'
import type { Incoming } from '#shared/contract/turns'
import { Refusal } from '#shared/refusal'
import { Spell } from '#shared/spell'
import type { Offer } from '#shared/views/seasons'
import { folded, listed } from '#shared/words'
import { bookingsIn } from '../bookings'
import type { Saga } from '../saga'

export type Words = NonNullable<Incoming['words']>

/** Whether the words join another's work, which must then be placed first. */
export const joinsAnother = ({ activity }: Words): boolean =>
  /^(?:assist|help|learn|(?:is |be |get )?(?:taught|trained))/.test(folded(activity))

export const wordsTitle = (words: Words): string => titleOf({ ...words, name: '' })

/** What the words of an order mean: as in an imported log, or else as in a cell of the grid. Undefined if they name no rule. */
export const activityIn = (saga: Saga, world: World, id: string, words: Words): Activity | undefined => {
  const who = characterIn(world.state, id)
  const others = bookingsIn(saga, world.season)
  const activity = words.activity
    .slice(0, 200)
    .replace(/^(?:will|wants to|is going to) /i, '')
    .replace(/^(?:be|get) (?=taught|trained)/i, '')
    .replace(/^help(?:s|ing)?\b/i, 'assist')
  const ruled = byTheRules(world, who, { ...words, activity, name: who.name }, others)
  if (ruled) return ruled.activity
  const text = folded(`${activity} ${words.subject}`).replace(/^(learns? .*) from /, '$1 by ')
  const [verb = ''] = text.split(' ')
  if (![...mainVerbs(world), 'learn'].some((one) => verb === one || verb === `${one}s`)) return undefined
  const offers = readyOffers({ ...world, who, text, others })
  const spell = verb.startsWith('invent')
    ? Spell.safeParse(world.rules.catalogue.named('spells', text.slice(verb.length + 1))).data
    : undefined
  const isMeant = ({ joins, activity }: Offer): boolean =>
    joins !== null || (activity.kind === 'invent' && activity.spell.name === spell?.name)
  const sure = offers.length === 1 ? offers[0] : offers.find(isMeant)
  if (sure) return sure.activity
  // A spell that is beyond him is not offered, and its plan says why.
  if (spell) return { kind: 'invent', who: id, spell, assistants: [] }
  if (!offers.length) return undefined
  const titles = offers.slice(0, 3).map(({ title }) => `“${title}”`)
  throw new Refusal(`“${wordsTitle(words)}” could mean several things, such as ${listed(titles)}. Say which.`)
}
