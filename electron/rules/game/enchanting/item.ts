import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { characterIn } from '#rules/engine/state'
import { sumOf } from '#shared/collections'
import { COVENANT } from '#shared/covenant'
import { editOf, withEdit } from '#shared/edits'
import type { Device, FoundDevice } from '#shared/enchantments'
import { Refusal } from '#shared/refusal'
import { capitalised, counted, listed } from '#shared/words'
import { bonusesNamed } from './bonuses'
import { addDevice, chargesAccount, chargesLeft, deviceIn, holderName, putDevice } from './devices'
import { instilled } from './powers'

const described = (
  world: World,
  found: FoundDevice,
): Omit<Device, 'holder' | 'parts'> & Pick<FoundDevice, 'parts'> => {
  const { state, rules } = world
  const { name, kind, shapes, maker, talismanOf, notes } = found
  const powers = found.powers.map(({ by, ...power }) =>
    instilled(rules, power, state.characters.get(by ?? '')),
  )
  const attunements = [
    ...bonusesNamed(world, found.attunements).map(({ name, bonus }) => ({ name, bonus })),
    ...(found.otherAttunements ?? []).map((one) => ({ ...one, typed: true })),
  ]
  const capacity = found.capacity ?? sumOf(powers, ({ pawns }) => pawns)
  const [latent] = bonusesNamed(world, found.quality ? [found.quality] : [])
  return {
    name,
    kind: talismanOf ? 'invested' : kind,
    shapes,
    maker,
    talismanOf,
    notes,
    powers,
    attunements,
    capacity,
    quality: latent && { for: latent.name, bonus: Math.min(latent.bonus, found.qualityLimit ?? Infinity) },
    ...(found.parts && { parts: found.parts }),
  }
}

/** An item is found, described anew, handed over, used, lost or recovered. */
export const item: EventRule<'item'> = (input, context, out) => {
  const { state, season } = context
  const { device: found, was, holder, used, lost, reason = '' } = input
  if (holder && holder !== COVENANT) characterIn(state, holder)
  const tell = (name: string, what: string, holders: (string | undefined)[]): void => {
    out.summary = `${name}: ${what}${reason && ` (${reason})`}`
    const people = [...new Set(holders)].flatMap((id) => state.characters.get(id ?? '') ?? [])
    for (const who of people.length ? people : [null]) out.line(who, name).details.push(capitalised(what))
  }
  if (!input.id) {
    if (!found) throw new Refusal('Choose an item, or describe a new one.')
    const id = addDevice(context, out, { ...described(context, found), holder: holder ?? COVENANT })
    out.tally(chargesAccount(id), found.charges ?? 0)
    return tell(found.name, `comes to ${holderName(state, holder ?? COVENANT)}`, [holder])
  }
  const [id, before] = deviceIn(state, input.id)
  const device =
    found && was
      ? withEdit(
          before,
          editOf(found, was, (one) => described(context, one)),
        )
      : { ...before, ...(found && described(context, found)) }
  const left = (!was || 'charges' in was ? found?.charges : undefined) ?? chargesLeft(state, id)
  const happened = [
    found && 'is described anew',
    used && `${counted(used, 'charge')} used`,
    lost === false && before.lost && 'is recovered',
    holder &&
      holder !== before.holder &&
      `passes from ${holderName(state, before.holder)} to ${holderName(state, holder)}`,
    lost && 'is lost',
  ].filter((words) => typeof words === 'string')
  if (used && used > left) out.warn(null, `${before.name} has ${counted(left, 'charge')} left.`)
  out.tally(chargesAccount(id), left - (used ?? 0) - chargesLeft(state, id))
  if (found || holder || lost !== undefined)
    putDevice(out, id, {
      ...device,
      holder: holder ?? before.holder,
      lost: lost === undefined ? before.lost : lost ? { season, how: reason } : undefined,
    })
  if (lost) out.news.push(`${before.name} was lost${reason && `: ${reason}`}.`)
  tell(device.name, listed(happened) || 'stays where it is', [before.holder, holder])
}
