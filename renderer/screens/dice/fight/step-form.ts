import type { RollView } from '#shared/contract/casting'
import { type Field, fieldsOf } from '#shared/fields'
import { SIDE_NAMES, Step } from '#shared/topics/fights'
import type { FighterView, FightView, PartyView } from '#shared/views/fights'
import { asValues, tidied, type Values } from '../../../ui/form/values'
import { only } from '../roller'

/** A step as its form holds it. The handler checks it, and words the refusal. */
export type Draft = Values & { kind: Step['kind']; who?: string }

export interface StepForm {
  /** What is asked before the dice. */
  main: Field[]
  /** What is folded away after them. */
  more: Field[]
}

export const fightersOf = ({ parties }: FightView): FighterView[] => parties.flatMap(({ members }) => members)

const partyOf = ({ parties }: FightView, id: unknown): PartyView | undefined =>
  parties.find(({ members }) => members.some((one) => one.id === id))

const among = (field: Field, options: Field['options'], initial?: unknown): Field => ({
  ...field,
  ...{ type: 'choice', options, initial: initial ?? field.initial },
})

/** The other sides first. Each begins with its number, so that one key picks it. */
const targetsFor = (view: FightView, step: Draft): Field['options'] => {
  const own = partyOf(view, step.who)
  const isFriend = ({ side }: PartyView): number => Number(side === own?.side)
  return view.parties
    .filter((party) => party !== own && (party.standing || party.id === step.target))
    .sort((a, b) => isFriend(a) - isFriend(b) || a.side.localeCompare(b.side) || a.number - b.number)
    .map((party) => ({
      value: party.id,
      label: isFriend(party)
        ? `${party.name} (${SIDE_NAMES[party.side].toLowerCase()})`
        : `${party.number} · ${party.name}`,
    }))
}

/** Fields that pick a person, made to pick among those who are in the fight. */
const amongFighters = (view: FightView, fields: readonly Field[]): Field[] => {
  const options = fightersOf(view)
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }))
  return fields.map((field) =>
    field.type === 'person' && field.key !== 'communion' ? among(field, options) : field,
  )
}

/** A guided roll's fields, less those that the fight answers. */
export const rollFields = (view: FightView, { fields, extras }: RollView): Field[] =>
  amongFighters(view, [...fields, ...extras]).filter(
    ({ key }) => !['who', 'place', 'aura', 'realm'].includes(key),
  )

export const formOf = (view: FightView, step: Draft): StepForm => {
  const schema = Step.options.find(({ shape }) => shape.kind.value === step.kind)
  const fields = schema ? amongFighters(view, fieldsOf(schema)) : []
  const party = partyOf(view, step.who)
  const fighter = party?.members.find(({ id }) => id === step.who)
  const other = partyOf(view, step.target) ?? view.parties.find((one) => one !== party)
  const { certamen } = view.fight
  const weapons = (fighter?.weapons ?? []).map(({ name }) => ({ value: name, label: name }))
  const chosen = (key: string, options: Field['options']): Field[] =>
    only(fields, key).map((field) => among(field, options, step[key]))

  // A house rule's field takes the place of one with its key. The old editions have no Confidence Points to spend.
  const replaced = view.extras.some(({ key }) => ['reroll', 'stake', 'atStake'].includes(key))
  const effort = (key: string, label: string): Field[] =>
    only(fields, key).map((field) => ({
      ...field,
      label,
      fields: [...field.fields.filter((one) => !replaced || one.key !== 'confidence'), ...view.extras],
    }))
  const efforts = [
    ...effort('attacker', `${party?.name}’s attack`),
    ...effort('defender', `${other?.name}’s defence`),
  ]

  switch (step.kind) {
    case 'attack': {
      const range = fighter?.weapons.find(({ name }) => name === step.weapon)?.range
      return {
        main: [
          ...chosen('target', targetsFor(view, step)),
          ...(weapons.length > 1 ? chosen('weapon', weapons) : []),
          ...only(fields, 'manoeuvre', Boolean(range ?? step.distance) && 'distance'),
          ...only(fields, Boolean(party?.bonus) && 'bonusTo').map((field) => ({
            ...field,
            initial: party?.bonus?.to,
          })),
        ],
        more: [...efforts, ...only(fields, 'wound')],
      }
    }
    case 'weaken': {
      const arts = (['technique', 'form'] as const).map((value) => ({
        value,
        label: certamen?.[value] ?? '',
      }))
      return {
        main: [
          ...chosen('attackWith', arts),
          ...chosen('defendWith', arts).map((field) => ({ ...field, label: `${other?.name} defends with` })),
        ],
        more: [...efforts, ...only(fields, 'levels')],
      }
    }
    case 'disengage':
      return { main: [], more: effort('defender', `${party?.name}’s defence`) }
    case 'stance':
      return {
        main: certamen
          ? only(fields, 'initiative', 'attack', 'defence')
          : fields.flatMap((field) => (field.key === 'weapon' ? chosen('weapon', weapons) : field)),
        more: [],
      }
    default:
      return { main: fields, more: [] }
  }
}

/** What the form of a new step starts with. */
export const draftOf = (view: FightView, kind: Step['kind'], who?: string, roll = 'casting'): Draft => {
  const party = partyOf(view, who)
  const fighter = party?.members.find(({ id }) => id === who)
  const rival = view.parties.find((one) => one !== party)
  const { certamen } = view.fight
  const starts: Partial<Record<Step['kind'], Values>> = {
    attack: {
      target: party?.target,
      weapon: fighter?.stance.weapon,
      manoeuvre: party?.held ? 'escape' : 'strike',
    },
    power: { target: party?.target },
    roll: {
      roll,
      values: {
        who,
        ...(roll === 'casting' && { ...certamen, store: who, target: certamen ? rival?.id : party?.target }),
      },
    },
    stance: { ...fighter?.stance },
    group: { members: party?.members.map(({ id }) => id).filter((id) => id !== who), leader: party?.leader },
    weaken: {
      attackWith: party?.attacksWith,
      defendWith: rival?.attacksWith === 'form' ? 'technique' : 'form',
    },
  }
  return { kind, who, ...starts[kind] }
}

/** The step as the handler takes it, or null while a field that it needs is empty. */
export const stepOf = (view: FightView, draft: Draft, rolls: readonly RollView[] = []): Step | null => {
  const roll = rolls.find(({ id }) => id === draft.roll)
  if (draft.kind === 'roll' && !roll) return null
  const { main, more } = formOf(view, draft)
  const fields = roll ? rollFields(view, roll) : [...main, ...more]
  const values = tidied(fields, roll ? asValues(draft.values) : draft)
  if (fields.some(({ key, required }) => required && values[key] === undefined)) return null
  return (roll ? { ...draft, values } : values) as Step
}
