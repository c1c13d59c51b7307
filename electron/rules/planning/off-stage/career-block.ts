import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { TABLES } from '#rules/game/tables'
import { grouped, sumOf } from '#shared/collections'
import type { Career } from '#shared/topics/off-stage'
import type { Block } from '#shared/views/sheet'
import { counted } from '#shared/words'

export const CAREER = 'life'

export const careerOf = (who: Character): Career | undefined => who.career.get(CAREER)

/** Where the yearly points of an off-stage magus went. */
export const careerBlock = ({ rules }: World, who: Character): Block => {
  const title = `Years off stage${rules.tables.abilityCost === TABLES.abilityCost ? '' : ' (5th edition stand-in)'}`
  const career = careerOf(who)
  if (!career || career.until === career.from) return { title, rows: [] }
  const { from, until, points, spent, works } = career
  const seasons = sumOf(works, (work) => work.seasons)
  const parts = [
    term('Arts', spent.arts),
    term('Abilities', spent.abilities),
    term('Spell levels', spent.spells),
    term(`${counted(seasons, 'season')} in the laboratory`, spent.laboratory),
  ]
  const used = total('Points spent', parts)
  const made = [...grouped(works, ({ what }) => what)].map(([what, alike]) => [
    `${what} (${alike.length > 3 ? `from ${alike[0]?.year}` : alike.map(({ year }) => year).join(', ')})`,
    alike[0]?.kind === 'twilight'
      ? ''
      : counted(
          sumOf(alike, (work) => work.seasons),
          'season',
        ),
  ])
  return {
    title,
    rows: [
      [
        `Points for ${counted(until - from, 'year')}, up to ${until}`,
        used.value === points ? used : `${points}`,
      ],
      ...parts.map(({ label, value }) => [label, `${value}`]),
      ...made,
    ],
  }
}
