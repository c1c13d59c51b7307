import { printedScripts } from '#rules/catalogue/houses-of-hermes-mystery-cults/scripts'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { hasTaken, keyOfTrait } from '#rules/game/characters/traits'
import { type Script, SCRIPT_PARTS, type ScriptPart } from '#shared/initiation'
import { once } from '#shared/once'
import type { Total } from '#shared/total'
import { folded, listed, signed } from '#shared/words'
import { isInnerVerditius } from './hubris'

/** What a Script's parts are worth, and the Scripts that are to be had. */

type Kind = ScriptPart['kind']

export const ORDEAL_BONUSES = { minorOrdeal: 3, mediumOrdeal: 6, majorOrdeal: 9 }
const USUAL: Record<Kind, number> = {
  ...ORDEAL_BONUSES,
  place: 3,
  quest: 3,
  uniqueQuest: 6,
  sacrifice: 3,
  wealth: 1,
  service: 1,
  mystagogue: 3,
  sympathy: 1,
  other: 0,
}
const ONCE_ONLY: readonly Kind[] = ['place', 'wealth', 'service', 'mystagogue']

export const scriptBonus = (parts: readonly ScriptPart[]): Total =>
  total(
    'Script bonus',
    parts.map(({ kind, bonus = USUAL[kind], what, gains = [], loses }, place) => {
      const told = what || listed([...gains, ...(loses ? [`loses ${loses}`] : [])])
      const label = kind === 'other' && told ? told : [SCRIPT_PARTS[kind], told].filter(Boolean).join(': ')
      const isSecond = ONCE_ONLY.includes(kind) && parts.findIndex((one) => one.kind === kind) < place
      return isSecond ? term(`${label} (only one counts)`, 0) : term(label, bonus)
    }),
  )

/** The greatest Ordeal among them, which is the one that eases later Initiations. */
export const ordealIn = (parts: readonly ScriptPart[]): number =>
  Math.max(0, ...parts.map(({ kind }) => (kind in ORDEAL_BONUSES ? USUAL[kind] : 0)))

/** A Verditius's first Inner Mystery has Hubris for its Minor Ordeal. */
const fitted = ({ rules }: World, who: Character, script: Script): Script => {
  const place = script.parts.findIndex(({ kind }) => kind === 'minorOrdeal')
  const isFirst = isInnerVerditius(rules, script.virtue) && !hasTaken(rules, who, 'hubris')
  return isFirst && place >= 0
    ? { ...script, parts: script.parts.with(place, { kind: 'minorOrdeal', gains: ['Hubris'] }) }
    : script
}

const printed = once(printedScripts)

/** Those of the saga's own people come first, and then those of the character's House. */
export const scriptsFor = (world: World, who: Character): { script: Script; detail: string }[] => {
  const own = [...world.state.characters.values()].flatMap(({ name, scripts }) =>
    [...scripts.values()].map((script) => ({ script, source: `as for ${name}` })),
  )
  const isHers = ({ lore = '' }: Script): boolean =>
    folded(lore).includes(folded(who.facts.house || '?') || '?')
  const books = printed()
    .toSorted((a, b) => Number(isHers(b)) - Number(isHers(a)))
    .map((script) => ({ script, source: script.lore ?? '' }))
  return [...own, ...books]
    .filter(({ script }) => keyOfTrait(world.rules, who, script.virtue) === undefined)
    .map(({ script, source }) => ({
      script: fitted(world, who, script),
      detail: `Script ${signed(scriptBonus(script.parts).value)}, ${source}`,
    }))
}
