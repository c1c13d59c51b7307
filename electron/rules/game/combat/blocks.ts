import { FORMS } from '#shared/arts'
import { formatSeason } from '#shared/season'
import type { Total } from '#shared/total'
import { BODY_BLOCKS } from '#shared/views/combat'
import type { Block } from '#shared/views/sheet'
import type { World } from '#rules/engine/ruleset'
import { artsOpened, POINTS_COST, progress } from '#rules/game/characters/scores'
import type { Character } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { fightingOf, formBonus, magicResistance, soakOf } from './combat'
import { carried, encumbranceOf, gearName, loadOf } from './equipment'
import { outlookOf } from './recovery'
import { woundName } from './wounds'

type Drawn = (world: World, who: Character) => Block

const combat: Drawn = (world, who) => {
  const ways = fightingOf(world, who)
  const soak = soakOf(world, who)
  return {
    title: BODY_BLOCKS.combat,
    headings: ['Weapon', 'Initiative', 'Attack', 'Defence', 'Damage', 'Soak'],
    rows: ways.map(({ name, initiative, attack = '', defence, damage = '', range }) => [
      range ? `${name}, ${range} paces` : name,
      ...[initiative, attack, defence, damage, soak],
    ]),
    signed: true,
    ownTab: true,
  }
}

const equipment: Drawn = (world, who) => {
  const { burden, encumbrance } = encumbranceOf(world, who)
  const { negativeLoads } = world.rules.notation
  const written = (sum: Total): Total =>
    negativeLoads
      ? total(
          sum.label,
          sum.terms.map(({ label, value, tag }) => term(label, -value, tag)),
        )
      : sum
  const rows: Block['rows'] = [
    ...carried(world, who).map((held) => [gearName(held), written(loadOf(world, who, held))]),
    ...[...who.equipment.values()]
      .filter(({ stowed }) => stowed)
      .map((gear) => [gearName(gear), 'not carried']),
  ]
  return {
    title: BODY_BLOCKS.equipment,
    headings: ['Item', 'Load'],
    rows: rows.length
      ? [
          ...rows,
          [negativeLoads ? 'Total Load' : 'Burden', written(burden)],
          [encumbrance.label, written(encumbrance)],
        ]
      : [],
    ownTab: true,
  }
}

const resistance: Drawn = (world, who) => {
  const totals = FORMS.flatMap((form) => magicResistance(world, who, form) ?? [])
  const [any] = totals
  const table = artsOpened(who)
    ? {
        headings: ['Against', ...FORMS.map((form) => form.slice(0, 2))],
        rows: [
          ['Resistance', ...totals],
          ['Form bonus to Soak', ...FORMS.map((form) => formBonus(world, who, form))],
        ],
      }
    : { rows: any ? [['Against all Forms', { ...any, label: 'Magic Resistance' }]] : [] }
  return { title: BODY_BLOCKS.resistance, ...table, ownTab: true }
}

const wounds: Drawn = ({ opens }, who) => ({
  title: BODY_BLOCKS.wounds,
  headings: ['Wound', 'Cause', 'Since', 'Recovery'],
  rows: [...who.wounds.values()].map((wound) => [
    woundName(wound.severity),
    wound.cause,
    formatSeason(wound.since, opens),
    outlookOf(wound),
  ]),
  ownTab: true,
})

const reputations: Drawn = (_, who) => ({
  title: BODY_BLOCKS.reputations,
  headings: ['Known as', 'Among', 'Score'],
  rows: [...who.reputations.values()].map(({ content, type, points }) => {
    const { score, extra } = progress(points, POINTS_COST)
    return [content, type, extra ? `${score} (${extra})` : `${score}`]
  }),
  ownTab: true,
})

const gained: Drawn = ({ opens }, who) => ({
  title: 'Gained in play',
  headings: ['Virtue or Flaw', 'How', 'When'],
  rows: [...who.gained.values()].map(({ name, how, season }) => [name, how, formatSeason(season, opens)]),
})

export const blocks = (world: World, who: Character): Block[] =>
  [combat, wounds, resistance, equipment, reputations, gained].map((drawn) => drawn(world, who))
