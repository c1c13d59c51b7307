import type { World } from '#rules/engine/ruleset'
import { type Character, nameOf } from '#rules/engine/state'
import { FORMS, TECHNIQUES } from '#shared/arts'
import type { LabPurpose, LabView } from '#shared/contract/laboratory'
import { BREAKTHROUGH_NAMES, LAB_SCORES, type LabScore } from '#shared/lab'
import { formatSeason } from '#shared/season'
import type { Total } from '#shared/total'
import type { Block } from '#shared/views/sheet'
import { capitalised, signed } from '#shared/words'
import { ITEM_SPECIALITIES, type LabTask, labTotal, SPELL_SPECIALITIES } from './lab-total'
import {
  faultsIn,
  figuresOf,
  labOf,
  modifiersOf,
  type LabEntry,
  pointsOf,
  traitLabel,
  userSizeIn,
} from './labs'

export const labView = (world: World, { id, lab }: LabEntry): LabView => {
  const { state, rules } = world
  const userSize = userSizeIn(world, lab, state.characters.get(lab.owner ?? ''))
  const { scores, occupied, room, specializations } = figuresOf(lab, rules, userSize)
  return {
    id,
    lab,
    owner: lab.owner ? nameOf(state, lab.owner) : null,
    scores,
    occupied,
    room,
    reputationXp: 5 * Math.abs(scores.aesthetics.value),
    specializations: [...specializations.values()],
    traits: lab.traits.map((trait) => {
      const item = rules.catalogue.named('labTraits', trait.name)
      const modifiers = modifiersOf(trait, item, userSize)
        .flatMap((some) => Object.entries(some))
        .filter(([, value]) => value)
      return {
        label: traitLabel(trait),
        sort: item ? `${capitalised(item.size)} ${capitalised(item.kind)}` : '',
        line: item?.line ?? '',
        gives: [
          ...modifiers.map(([score, value]) => `${LAB_SCORES[score as LabScore]} ${signed(value)}`),
          ...pointsOf(trait, item).map(({ on, points }) => `${on} ${signed(points)}`),
          ...(item?.halvesAesthetics ? ['Aesthetics halved'] : []),
          ...(trait.concerns ?? []),
        ].join(', '),
      }
    }),
    warnings: faultsIn(lab, rules),
  }
}

const PURPOSES: Record<LabPurpose, Pick<LabTask, 'tags' | 'specialities'>> = {
  any: {},
  inventing: { tags: ['inventing'], specialities: SPELL_SPECIALITIES },
  text: { tags: ['inventing', 'labText', 'othersText'], specialities: SPELL_SPECIALITIES },
  item: { tags: ['items'], specialities: ITEM_SPECIALITIES },
}

/** A row for each Technique, with a Lab Total for each Form. */
export const labTotals = (world: World, who: Character, purpose: LabPurpose, focus = false): Total[][] =>
  TECHNIQUES.map((technique) =>
    FORMS.map((form) => labTotal(world, who, { technique, form, focus, ...PURPOSES[purpose] })),
  )

export const labBlocks = (world: World, who: Character): Block[] => {
  const { state, opens } = world
  const placed = labOf(state, who)
  const view = placed.id ? labView(world, placed) : undefined
  const specializations = view?.specializations.map(({ label, value }) => `${label} ${signed(value)}`) ?? []
  return [
    {
      title: view?.lab.name ?? 'Laboratory',
      rows: view
        ? [
            ...Object.values(view.scores).map((score) => [score.label, score]),
            ...(specializations.length ? [['Specializations', specializations.join(', ')]] : []),
            ...(view.traits.length
              ? [['Virtues and Flaws', view.traits.map(({ label }) => label).join(', ')]]
              : []),
          ]
        : [],
    },
    {
      title: 'Original research',
      headings: ['Toward', 'Breakthrough', 'Points'],
      rows: [...who.research.values()].map(({ title, size, points, needed }) => [
        title,
        BREAKTHROUGH_NAMES[size],
        `${points} of ${needed}`,
      ]),
    },
    {
      title: 'Fixed Arcane Connections',
      headings: ['To', 'Since'],
      rows: [...who.connections.values()].map(({ to, fixed }) => [to, formatSeason(fixed, opens)]),
    },
  ].map((block) => ({ ...block, ownTab: true }))
}
