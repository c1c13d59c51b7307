import type { RollView } from '#shared/contract/casting'
import type { Roll } from '#shared/dice'
import type { Values } from '../../ui/form/values'

/** A roll's fields, less those that the packs in force leave no use for. One that holds something stays. */
export const offered = (
  { fields, extras }: RollView,
  values: Values,
  rolls: readonly Roll[] = [],
): Pick<RollView, 'fields' | 'extras'> => {
  const die = rolls[0]?.kind
  const bears: Record<string, boolean> = {
    confidence: !extras.some(({ key }) => key === 'atStake'),
    takeFive: die === 'simple',
    wound: Boolean(values.who) && rolls.some(({ purpose }) => purpose === 'severity.1'),
    material: values.method === 'fatiguing' || values.method === 'effortless',
    flavouredPawns: Boolean(values.flavouredLot),
    atStake: die !== 'simple' && die !== 'quality',
    givenUp: rolls.some(({ kind, faces }) => kind === 'botch' && faces.includes(0)),
  }
  const shown = ({ key }: { key: string }): boolean => (bears[key] ?? true) || Boolean(values[key])
  return { fields: fields.filter(shown), extras: extras.filter(shown) }
}
