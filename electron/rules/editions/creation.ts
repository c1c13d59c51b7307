import { adjusted, term } from '#rules/engine/total'
import type { Training } from '#rules/game/apprentices/training'
import { xpFor } from '#rules/game/characters/scores'
import { extremes, free, gauntlet, house, personality } from '#rules/game/creation/checks'
import { CREATION } from '#rules/game/creation/fifth'
import { HERMETIC_ARTS } from '#rules/game/creation/groups'
import { LIFE, pools, reckonFor } from '#rules/game/creation/pools'
import type { Creation, Life, Making, Pool } from '#rules/game/creation/procedure'
import { isArt } from '#shared/arts'
import { listed } from '#shared/words'
import { OLD_SCALE, SCALE } from './old-scale'
import { traitPoints } from './traits'

/** The 5th edition's xp for Abilities, at a fifth. Half of its apprenticeship goes to the Arts. */
export const OLD_LIFE: Life = {
  ...LIFE,
  childhoodXp: LIFE.childhoodXp / SCALE,
  laterLifeXp: LIFE.laterLifeXp / SCALE,
  apprenticeshipXp: LIFE.apprenticeshipXp / 2 / SCALE,
}

const LEAST = { Latin: 4, 'Scribe Latin': 3, 'Magic Theory': 3, 'Parma Magica': 1 }

/** An apprentice is raised to what the builder gives. */
export const OLD_TRAINING: Partial<Training> = {
  newMagus: LEAST,
  artsXp: ({ tables }) => tables.oldApprenticeship.arts,
}

const apprenticeship = (making: Making, pool: Pool): Pool[] => {
  const { rules } = making.world
  const rows = Object.entries(LEAST).map(([name, score]) => ({
    name: rules.procedures.abilityFor(name),
    xp: xpFor(rules, name, score),
  }))
  const arts = term('Fifteen years', rules.tables.oldApprenticeship.arts)
  return [
    {
      ...pool,
      among: pool.among?.filter((group) => group !== HERMETIC_ARTS) ?? null,
      hint: 'For Abilities. Supernatural ones need their Virtue.',
      packages: [{ label: 'Recommended minimum', rows }],
    },
    {
      id: 'arts',
      step: 'apprenticeship',
      label: 'Arts',
      allowed: reckonFor(making, 'apprenticeshipArts', 'Arts', arts),
      among: [HERMETIC_ARTS],
      hint: 'For the fifteen Arts.',
      buys: 'xp',
    },
  ]
}

const oldPools = (making: Making): Pool[] => {
  const named = (subject: string): string =>
    isArt(subject) ? subject : making.world.rules.procedures.abilityFor(subject)
  return pools(making).flatMap((fifth): Pool | Pool[] => {
    const among = fifth.among?.map(named) ?? null
    const pool: Pool = {
      ...fifth,
      among,
      hint: fifth.among && among ? fifth.hint.replace(listed(fifth.among), listed(among)) : fifth.hint,
      packages: fifth.packages?.map(({ label, rows }) => ({
        label,
        rows: rows.map(({ name, xp }) => ({ name: named(name), xp })),
      })),
    }
    if (pool.id === 'apprenticeship') return apprenticeship(making, pool)
    if (pool.id === 'after') {
      const hint = `Each point is 1 xp in an Art or one level of a spell. 1 xp in an Ability takes ${SCALE}.`
      return { ...pool, abilityPrice: SCALE, hint }
    }
    return pool.id.startsWith('virtue') ? { ...pool, allowed: adjusted(pool.allowed, [OLD_SCALE]) } : pool
  })
}

const LINES: Record<string, string> = {
  grog: 'A guard, servant or other bit part, with 3 points of Virtues at most.',
}

export const OLD_CREATION: Partial<Creation> = {
  templates: Object.fromEntries(
    Object.entries(CREATION.templates)
      .filter(([, { virtuesPerFlaw }]) => virtuesPerFlaw === 1)
      .map(([id, template]) => [id, { ...template, line: LINES[id] ?? template.line }]),
  ),
  traitPoints,
  life: OLD_LIFE,
  pools: oldPools,
  nativeLanguage: CREATION.nativeLanguage / SCALE,
  checks: [house, free, extremes, gauntlet, personality],
}
